/** The view's options, and the rules that they describe. */

import type { Bound } from "../../kit/host.js";
import { type Descriptor, GAMES, type GameName } from "./games.js";
import { readChoice, readFlag, readWord } from "./read.js";

export const defaults = {
  mode: "play",
  game: "nim",
  /** Empty for the game's example. */
  piles: "",
  max: "3",
  /** The most that the first move of Fibonacci Nim may take. Empty for any number but all. */
  reach: "",
  set: "1 3 4",
  code: ".77",
  misere: "false",
  /** The moves so far, in the solver's notation. */
  moves: "",
  first: "you",
  hints: "false",
  /** The pile size that is picked in the plots of values. */
  size: "",
  /** The length of the fold's rows. Empty for the period. */
  fold: "",
  /** The pile size that the table of the mex works through. */
  mex: "",
  layout: "lines",
  /** How a batch's answers are written. */
  wording: "",
};

export type Options = typeof defaults;
export type Props = Bound<Options>;
export type Side = "you" | "computer";

/** What a change of the piles does to the game in hand, and what a change of the rules does. */
export const NEW_GAME = { moves: "", first: "you" };
export const NEW_RULES = { ...NEW_GAME, fold: "", mex: "" };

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
  if (parameter === "reach") return { ...rules, max: options.reach.trim() || undefined };
  return parameter ? { ...rules, [parameter]: options[parameter] } : rules;
}

/** The layouts that can hold a game's positions. */
export function layoutsOf({ layout }: Descriptor) {
  return ["lines", "contest", "single", ...(layout ? [layout] : [])] as const;
}

/** The options for a first look at `game`. Misère play and the layout carry over where they can. */
export function startOf(game: GameName, { misere, layout }: Options): Partial<Options> {
  const descriptor = GAMES[game];
  const holds = layoutsOf(descriptor).some((name) => name === readWord(layout));
  return {
    ...NEW_RULES,
    game,
    piles: "",
    size: "",
    misere: descriptor.hasMisere ? misere : defaults.misere,
    layout: holds ? layout : defaults.layout,
  };
}

/** What a game keeps while the reader looks at another. The rest is the same for every game. */
export function keptOf(options: Options): Partial<Options> {
  const { mode, hints, wording, layout, ...own } = options;
  return readWord(layout) === descriptorOf(options).layout ? { ...own, layout } : own;
}
