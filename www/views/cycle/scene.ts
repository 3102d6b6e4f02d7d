/** What every picture of the cycle view draws from. */

import type { Context } from "../../element/view.js";
import type { CycleText } from "../../messages/cycle.js";
import type { Survey } from "../../solver/operations/survey.js";
import type { Answer } from "../../solver/operations/table.js";
import { int } from "../../ui/format.js";

export interface Scene {
  context: Context;
  text: CycleText;
  survey: Survey;
  names: string[];
  /** The chosen size, unless it could not be read. */
  chosen: Answer | undefined;
  /** Chooses a size in every picture. */
  choose(n: number, continuous?: boolean): void;
}

export function chosenSize({ chosen }: Scene): number | undefined {
  return chosen && Number(chosen.n);
}

export function chosenPattern({ survey, chosen }: Scene): number | undefined {
  const index = survey.cycle?.patterns.findIndex(
    ({ offsets }) => String(offsets) === String(chosen?.offsets),
  );
  return index === -1 ? undefined : index;
}

/** A periodic size at the given position of the cycle, in the same turn as the chosen one if possible. */
export function sizeAt(scene: Scene, position: number): number {
  const { start = 0, period = 1 } = scene.survey.status.period ?? {};
  const near = Math.min(chosenSize(scene) ?? 0, scene.survey.counts.length - period);
  const n = Math.floor(Math.max(near, start) / period) * period + position;
  return n < Math.max(1, start) ? n + period : n;
}

/** One surveyed size in a line: its chances, and its pattern if it has one. */
export function describeSize({ context, text, survey, names }: Scene, n: number): string {
  const shares = context.text.list(
    (survey.counts[n] ?? []).slice(0, 8).map((count) => `${int(count)}/${int(n)}`),
  );
  const more = survey.status.rules.players > 8 ? " …" : "";
  return text.readout(int(n), shares + more, names[survey.kinds[n] ?? -1]);
}
