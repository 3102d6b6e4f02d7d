/** The options that most figures and views share: the rules of the game. */

import type { Rules, TieRule } from "../solver/types.js";
import { choice, whole } from "./options.js";

export const RULE_NAMES = ["players", "goal", "ties"] as const;

export const TIE_RULES = [
  "hurt-next",
  "help-next",
  "lowest",
  "random",
] as const satisfies TieRule[];

export const GOAL = choice(["avoid", "find"]);

/** The three rules, for a table that has this many players unless it is told otherwise. */
export function rules(players: number) {
  return { players: whole(players, { min: 2, max: 64 }), goal: GOAL, ties: choice(TIE_RULES) };
}

/** The rules among some options, and nothing else. */
export function rulesOf({ players, goal, ties }: Rules): Rules {
  return { players, goal, ties };
}

/** The seats that a plot shows together: all of them, unless that would be a blur. */
export function plottedSeats(players: number, most = 8): number[] {
  return players <= most ? Array.from({ length: players }, (_, seat) => seat) : [0, 1, players - 1];
}
