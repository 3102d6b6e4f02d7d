/** The options that say which stone game is played, and by which rules. */

import { flag, orNone, size, text, type Values } from "../../kit/options.js";
import type { Text } from "../../locales/index.js";
import { GAMES, type GameName } from "./games.js";

/** Lists and codes stay text, since only the solver reads them. */
export const RULE_OPTIONS = {
  max: size(3),
  /** The most that the first move of Fibonacci Nim may take. Without it, any number but all. */
  reach: { ...orNone(size(1)), optional: false },
  set: text("1 3 4"),
  code: text(".77"),
  misere: flag("false"),
};

/** A game, with at least those of the options that it has a use for. */
export type Setup = { game: GameName } & Partial<Values<typeof RULE_OPTIONS>>;

/** The rules, as the solver takes them. */
export function rulesOf(setup: Setup) {
  const { game, misere } = setup;
  const { parameter } = GAMES[game];
  const name = parameter === "reach" ? "max" : parameter;
  return { game, misere, ...(name && parameter && { [name]: setup[parameter] }) };
}

/** The rules in a line, for saved pictures and data. */
export function rulesLine(setup: Setup, { stones, common }: Text): string {
  const { parameter } = GAMES[setup.game];
  const value = parameter && setup[parameter];
  const parts = [
    stones.games[setup.game],
    parameter && value && common.labelled(stones[parameter], String(value)),
    setup.misere ? stones.misere : stones.normal,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function pileName(pile: number, { game }: Setup, { stones }: Text): string {
  return GAMES[game].hasSteps ? stones.step(pile) : stones.pile(pile);
}
