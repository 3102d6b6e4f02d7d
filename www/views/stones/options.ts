/** The view's options, and the controls for the rules, which every tab shares. */

import type { StoneGame } from "../../api/stones.js";
import type { Context } from "../../element/view.js";
import { stonesText } from "../../messages/stones.js";
import { segmented, textField } from "../../ui/controls.js";

export const DEFAULTS = {
  mode: "play",
  game: "nim",
  /** Empty for the game's example. */
  piles: "",
  max: "3",
  set: "1 3 4",
  misere: "false",
  /** The moves so far, each written `pile-take`, with piles counted from 0. */
  moves: "",
  first: "you",
  hints: "false",
  layout: "lines",
};

export type StonesContext = Context<typeof DEFAULTS>;
export type Side = "you" | "computer";

/** What a change of the rules or the piles does to the game in hand. */
export const NEW_GAME = { moves: "", first: "you" };

export const EXAMPLES: Record<StoneGame, string> = {
  bash: "14",
  nim: "3 4 5",
  "ordered-nim": "1 1 3 4 1 2",
  subtraction: "5 7 8",
};

/** A choice in its usual spelling. */
export function word(option: string): string {
  return option.trim().toLowerCase().replace(/[_ ]/g, "-");
}

/** A bare attribute is true, as in HTML. Anything unknown is left for the solver to refuse. */
export function flag(option: string): boolean | string {
  if (/^(|true|1|yes|on)$/.test(word(option))) return true;
  return /^(false|0|no|off)$/.test(word(option)) ? false : option;
}

/** The game on show, unless the option names none. */
export function gameOf({ options }: StonesContext): StoneGame | undefined {
  const game = word(options.game);
  return Object.hasOwn(EXAMPLES, game) ? (game as StoneGame) : undefined;
}

/** The rules, as the solver takes them. */
export function rulesOf({ options: { game, max, set, misere } }: StonesContext) {
  return { game, max, set, misere: flag(misere) };
}

/** The rules in a line, for saved pictures and data. */
export function rulesLine(context: StonesContext): string {
  const text = stonesText[context.lang];
  const { max, set, misere } = rulesOf(context);
  const game = gameOf(context) ?? "nim";
  const parameter = { bash: `m = ${max}`, subtraction: `${text.set} ${set}` }[game as string];
  const parts = [text.games[game], parameter, misere ? text.misere : text.normal];
  return parts.filter(Boolean).join(" · ");
}

export function ruleControls(context: StonesContext) {
  const text = stonesText[context.lang];
  const change = (name: "max" | "set" | "misere") => ({
    name,
    onChange: (value: string) => context.set({ [name]: value, ...NEW_GAME }),
  });
  const max = textField({ label: text.max, ...change("max") });
  const set = textField({ label: text.set, ...change("set") });
  const misere = segmented({ label: text.stuck, choices: text.plays, ...change("misere") });
  return {
    elements: [max.element, set.element, misere.element],
    update(): void {
      max.element.hidden = gameOf(context) !== "bash";
      set.element.hidden = gameOf(context) !== "subtraction";
      max.set(context.options.max);
      set.set(context.options.set);
      misere.set(String(flag(context.options.misere)));
    },
  };
}
