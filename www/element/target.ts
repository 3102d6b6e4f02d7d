/** What an element or a link shows: one figure, or one view. */

import { figures } from "../figures/index.js";
import type { Figure } from "../kit/figure.js";
import { blame } from "../kit/form.js";
import { type Declared, keyword, unknownChoice } from "../kit/options.js";
import { refusingTables } from "../kit/seating.js";
import type { View } from "../kit/view.js";
import { forWriters } from "../kit/writer/index.js";
import { refusingWriters } from "../kit/writer/options.js";
import type { Failure } from "../solver/protocol.js";
import { views } from "../views/index.js";

export type Target = { name: string; options: Declared } & (
  | { kind: "figure"; figure: Figure }
  | { kind: "view"; view: View }
  | { kind: "unknown"; failure: Failure }
);

const DEFAULT_VIEW = "odds";

const FIGURES = Object.values(figures)
  .map(forWriters)
  .map(
    (figure): Target => ({ kind: "figure", name: figure.name, figure, options: figure.options }),
  );
const VIEWS = Object.entries(views).map(([name, view]): Target => {
  const options = refusingWriters(refusingTables(view.options));
  return { kind: "view", name, view, options };
});
const NO_OPTIONS = {};

export const OPTION_NAMES = [
  ...new Set([...VIEWS, ...FIGURES].flatMap(({ options }) => Object.keys(options))),
];

/** `figure`, unless it is blank, comes before `view`. `given` reads an attribute or a link's parameter. */
export function findTarget(given: (name: string) => string | null | undefined): Target {
  const [option, targets] = given("figure") ? ["figure", FIGURES] : ["view", VIEWS];
  const written = given(option) ?? DEFAULT_VIEW;
  const found = targets.find(({ name }) => name === keyword(written));
  if (found) return found;
  const names = targets.map(({ name }) => name);
  const failure = blame(option, unknownChoice(written, names));
  return { kind: "unknown", name: written, options: NO_OPTIONS, failure };
}
