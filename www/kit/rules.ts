/** The options that most figures and views share: the rules of the game. */

import { stepsOf, writeOrder } from "../base/orders.js";
import type { Rules, TieRule } from "../solver/types.js";
import { choice, keyword, type Option, quoting, whole } from "./options.js";

export const RULE_NAMES = ["players", "goal", "ties"] as const;

export const TIE_RULES = [
  "hurt-next",
  "help-next",
  "lowest",
  "random",
] as const satisfies TieRule[];

export type NamedTies = (typeof TIE_RULES)[number];

const NAMED = choice(TIE_RULES);

/** A rule's name, or an order such as `hurt2-help3`. The solver checks the seats of an order. */
const TIES: Option<TieRule> = {
  ...NAMED,
  read(text, whole) {
    const word = keyword(text);
    if (!/\d/.test(word)) return NAMED.read(text, whole);
    if (/^[-,]*((hurt|help)[-,]*\d{1,9}[-,]*)+$/.test(word))
      return { value: writeOrder(stepsOf(word)) };
    const cause = "is not an order; write hurt or help and a seat for each step, as in hurt2-help3";
    return { value: TIE_RULES[0], flaw: quoting("badOrder", text, cause) };
  },
};

export const GOAL = choice(["avoid", "find"]);

/** The three rules, for a table that has this many players unless it is told otherwise. */
export function rules(players: number) {
  return { players: whole(players, { min: 2, max: 64 }), goal: GOAL, ties: TIES };
}

/** The rules among some options, and nothing else. */
export function rulesOf({ players, goal, ties }: Rules): Rules {
  return { players, goal, ties };
}

/**
 * The seats that a plot shows together: all of them, unless that would be a blur. It then shows the
 * first two, the last, and those of a writer's `highlight`, which counts from 1.
 */
export function plottedSeats(players: number, most = 8, highlight: number[] = []): number[] {
  if (players <= most) return Array.from({ length: players }, (_, seat) => seat);
  const asked = highlight.filter((seat) => seat <= players).map((seat) => seat - 1);
  return [...new Set([...asked, 0, 1, players - 1])].slice(0, most).sort((a, b) => a - b);
}
