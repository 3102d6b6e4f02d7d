/** The view's options, and the rules that they describe. */

import type { Bound } from "../../kit/host.js";
import { readChoice, readFlag, readWord } from "../../kit/options.js";
import type { Text } from "../../locales/index.js";
import { type Descriptor, GAMES, type GameName } from "./games.js";

export const defaults = {
  mode: "play",
  game: "nim",
  /** Empty for the game's example. */
  piles: "",
  max: "3",
  set: "1 3 4",
  misere: "false",
  /** The moves so far, in the solver's notation. */
  moves: "",
  first: "you",
  hints: "false",
  /** The pile size that is picked in the plots of values. */
  size: "",
  /** The length of the fold's rows. Empty for the period. */
  fold: "",
  layout: "lines",
  /** How a batch's answers are written. */
  wording: "",
};

export type Options = typeof defaults;
export type Props = Bound<Options>;
export type Side = "you" | "computer";

/** What a change of the rules or the piles does to the game in hand. */
export const NEW_GAME = { moves: "", first: "you" };

/** The game on show, unless the option names none. */
export function gameOf({ game }: Options): GameName | undefined {
  return readChoice(game.trim().replace(/[_ ]/g, "-"), GAMES);
}

export function descriptorOf(options: Options): Descriptor {
  return GAMES[gameOf(options) ?? "nim"];
}

/** The rules, as the solver takes them. */
export function rulesOf(options: Options) {
  const { game, misere } = options;
  const { parameter } = descriptorOf(options);
  // A misspelt switch would change the answers unseen, so it is left for the solver to refuse.
  const isOff = ["false", "off", "no", "0"].includes(readWord(misere));
  const rules = { game, misere: readFlag(misere) || (!isOff && misere) };
  return parameter ? { ...rules, [parameter]: options[parameter] } : rules;
}

/** The rules in a line, for saved pictures and data. */
export function rulesLine(options: Options, { stones, common }: Text): string {
  const { parameter } = descriptorOf(options);
  const parts = [
    stones.games[gameOf(options) ?? "nim"],
    parameter && common.labelled(stones[parameter], options[parameter]),
    readFlag(options.misere) ? stones.misere : stones.normal,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The labels of the fields, so that an error can name the one at fault. */
export function labelsOf({ stones }: Text) {
  const { game, piles, max, set, stuck, layout, positions } = stones;
  return { game, piles, max, set, misere: stuck, layout, text: positions };
}
