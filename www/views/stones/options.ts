/** The view's options, and what becomes of them when the reader turns to another game. */

import type { Patch, State } from "../../base/state.js";
import { GAMES, type GameName } from "../../figures/stones/games.js";
import { grundy } from "../../figures/stones/grundy.js";
import { RULE_OPTIONS } from "../../figures/stones/setup.js";
import type { Form } from "../../kit/form.js";
import type { Bound } from "../../kit/host.js";
import { choice, flag, type Option, orNone, pick, text, type Values } from "../../kit/options.js";
import { examplesOf, isForAnyGame, shownLayout, UNCHOSEN } from "./examples.js";

/** A name or a pattern, which only the solver reads. Its case, width and spacing are forgiven. */
const LAYOUT: Option<string> = {
  ...text(UNCHOSEN),
  read: (typed) => ({
    value: typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ") || UNCHOSEN,
  }),
};

export const OPTIONS = {
  mode: choice(["play", "batch"]),
  game: choice<GameName>([
    "nim",
    ...(Object.keys(GAMES) as GameName[]).filter((game) => game !== "nim"),
  ]),
  /** Empty for the game's example. */
  piles: text(),
  ...RULE_OPTIONS,
  /** The moves so far, in the solver's notation. */
  moves: text(),
  first: choice(["you", "computer"]),
  hints: flag("false"),
  size: grundy.options.size,
  fold: grundy.options.fold,
  /** The pile size whose mex is worked through. */
  mex: pick(),
  layout: LAYOUT,
  /** How a batch's answers are written. */
  wording: orNone(choice(["lower", "yes", "upper", "digits", "local"])),
};

export type Options = Values<typeof OPTIONS>;
export type Props = Bound<Options>;

/** What a change of the piles does to the game in hand, and what a change of the rules does. */
export const NEW_GAME = { moves: "", first: "you" };
export const NEW_RULES = { ...NEW_GAME, fold: "", mex: "" };

/** The options that state a game's rules. No work starts while one of them is bad. */
export function ruleNames({ game }: Options, isStated = false): string[] {
  const { parameter } = GAMES[game];
  return ["game", "misere", ...(parameter && !isStated ? [parameter] : [])];
}

/**
 * The options for a first look at `game`. Misère play and the layout carry over where they can. A
 * bad value stays with the game that has its field.
 */
export function startOf(game: GameName, { misere, layout }: Options, form: Form): Patch<Options> {
  const mended = form.faults.flatMap(({ field }) =>
    field ? [[field, form.declared[field]?.fallback]] : [],
  );
  return {
    ...Object.fromEntries(mended),
    ...NEW_RULES,
    game,
    piles: "",
    size: "",
    misere: misere && Boolean(GAMES[game].hasMisere),
    layout: examplesOf(game).includes(shownLayout(layout)) ? layout : UNCHOSEN,
  };
}

/** What a game keeps, as typed, while the reader looks at another. The rest is the same for all. */
export function keptOf(options: Options, { typed }: Form): State {
  const { game, mode, hints, wording, layout, ...own } = typed;
  return isForAnyGame(options.layout) ? own : { ...own, layout: options.layout };
}
