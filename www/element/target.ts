/** What an element or a link shows: one figure, or one view. */

import type { State } from "../base/state.js";
import { figures } from "../figures/index.js";
import type { Figure } from "../kit/figure.js";
import { unknownChoice } from "../kit/notice.js";
import { readChoice } from "../kit/options.js";
import type { View } from "../kit/view.js";
import type { Failure } from "../solver/protocol.js";
import { views } from "../views/index.js";

export type Target = { name: string; defaults: State } & (
  | { kind: "figure"; figure: Figure }
  | { kind: "view"; view: View }
  | { kind: "unknown"; failure: Failure }
);

/** The options that every figure takes besides its own. */
const FIGURE_DEFAULTS = { caption: "", controls: "" };
const DEFAULT_VIEW = "odds";

export const OPTION_NAMES = [
  ...new Set(
    [...Object.values(views), ...Object.values(figures), { defaults: FIGURE_DEFAULTS }].flatMap(
      ({ defaults }) => Object.keys(defaults),
    ),
  ),
];

/** `figure`, unless it is blank, comes before `view`. `given` reads an attribute or a link's parameter. */
export function findTarget(given: (name: string) => string | null | undefined): Target {
  const figureName = given("figure") || undefined;
  const written = figureName ?? given("view") ?? DEFAULT_VIEW;
  const unknown = (option: string, choices: object): Target => {
    const failure = unknownChoice(option, written, Object.keys(choices));
    return { kind: "unknown", name: written, defaults: {}, failure };
  };
  if (figureName === undefined) {
    const name = readChoice(written, views);
    if (!name) return unknown("view", views);
    return { kind: "view", name, view: views[name], defaults: views[name].defaults };
  }
  const figure = figures[readChoice(written, figures) ?? ""];
  if (!figure) return unknown("figure", figures);
  const defaults = { ...figure.defaults, ...FIGURE_DEFAULTS };
  return { kind: "figure", name: figure.name, figure, defaults };
}
