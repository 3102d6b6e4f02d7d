/** What an element or a link shows: one figure, one value, or one view. */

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
import { VALUES, type Value } from "./value/values.js";

/** The attributes that name what is shown. Of those that are not blank, the first counts. */
export const KINDS = ["figure", "value", "view"] as const;
type Kind = (typeof KINDS)[number];

export type Target = { name: string; options: Declared } & (
  | { kind: "figure"; figure: Figure }
  | { kind: "value"; value: Value }
  | { kind: "view"; view: View }
  | { kind: "unknown"; failure: Failure; among: Kind }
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
const TARGETS: Record<Kind, Target[]> = {
  figure: FIGURES,
  value: Object.entries(VALUES).map(([name, value]) => ({
    kind: "value",
    name,
    value,
    options: value.options,
  })),
  view: VIEWS,
};
const NO_OPTIONS = {};

export const OPTION_NAMES = [
  ...new Set(
    Object.values(TARGETS)
      .flat()
      .flatMap(({ options }) => Object.keys(options)),
  ),
];

/** `given` reads an attribute or a link's parameter. */
export function findTarget(given: (name: string) => string | null | undefined): Target {
  const option = KINDS.find(given) ?? "view";
  const targets = TARGETS[option];
  const written = given(option) ?? DEFAULT_VIEW;
  const found = targets.find(({ name }) => name === keyword(written));
  if (found) return found;
  const names = targets.map(({ name }) => name);
  const failure = blame(option, unknownChoice(written, names));
  return { kind: "unknown", name: written, options: NO_OPTIONS, failure, among: option };
}

/** Whether it sits in a line of text, as a value does even if its name is wrong. */
export function isInline(target: Target): boolean {
  return (target.kind === "unknown" ? target.among : target.kind) === "value";
}
