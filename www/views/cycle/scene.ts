/** What every picture of the cycle view draws from. */

import type { Context } from "../../element/view.js";
import type { CycleText } from "../../messages/cycle.js";
import type { Survey } from "../../solver/operations/survey.js";
import type { Answer } from "../../solver/operations/table.js";
import { int } from "../../ui/format.js";
import { colour } from "../../ui/seats.js";

const SEATS_LISTED = 8;
const HUES = ["violet", "gold", "slate"];
/** No rules give three players more patterns with one remainder than there are shades. */
const SHADES = ["pale", "middling", "deep", "tinged"];

export interface Scene {
  context: Context;
  text: CycleText;
  survey: Survey;
  /** Each pattern's name and colour class. */
  names: string[];
  colours: string[];
  /** The chosen size, unless it could not be read. */
  chosen: Answer | undefined;
  /** Chooses a size in every picture. */
  choose(n: number, continuous?: boolean): void;
}

/**
 * Three players' patterns take a hue for each remainder and a shade within it, so that none looks
 * like a seat. Other cycles need more colours than that gives.
 */
export function patternColours({ cycle, status }: Survey): string[] {
  const patterns = cycle?.patterns ?? [];
  if (status.rules.players !== HUES.length) return patterns.map((_, index) => colour(index));
  return patterns.map((pattern) => {
    const family = patterns.filter(({ remainder }) => remainder === pattern.remainder);
    return `${HUES[pattern.remainder]} ${SHADES[family.length === 1 ? 1 : family.indexOf(pattern)]}`;
  });
}

/** The size to mark: the chosen one or, past the plots, the last that is at its place in the cycle. */
export function chosenSize({
  chosen,
  survey,
}: Pick<Scene, "chosen" | "survey">): number | undefined {
  if (!chosen) return undefined;
  const last = survey.counts.length - 1;
  if (chosen.n <= last) return Number(chosen.n);
  const period = survey.status.period?.period;
  return (
    period && last - period + 1 + Number((BigInt(chosen.n) - BigInt(last + 1)) % BigInt(period))
  );
}

/** A row of figures, cut short for a crowd. */
export function seatList({ context }: Scene, figures: string[]): string {
  return (
    context.text.list(figures.slice(0, SEATS_LISTED)) + (figures.length > SEATS_LISTED ? " …" : "")
  );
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
export function describeSize(scene: Scene, n: number): string {
  const { text, survey, names } = scene;
  const shares = (survey.counts[n] ?? []).map((count) => `${int(count)}/${int(n)}`);
  return text.readout(int(n), seatList(scene, shares), names[survey.kinds[n] ?? -1]);
}
