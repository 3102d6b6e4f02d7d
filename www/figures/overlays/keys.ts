/** What the overlays of two sets of options share. */

import { range } from "../../base/numbers.js";
import { type Colour, seatPaint } from "../../base/palette.js";
import type { Text } from "../../locales/index.js";
import type { Pair } from "../../plot/pair.js";
import type { Goal } from "../../solver/types.js";

const STRIPES = 3;

/** The colours of a swatch that stands for all seats: the highlighted ones, or else the first few. */
export function stripesOf(players: number, highlight: number[] = []): Colour[] {
  const kept = highlight.filter((seat) => seat <= players).map((seat) => seat - 1);
  return (kept.length > 0 ? kept : range(0, players - 1)).slice(0, STRIPES).map(seatPaint);
}

/** An axis's label, which is `neutral` if being hit loses in one set and wins in the other. */
export function axisOf(goals: Pair<Goal>, label: (goal: Goal) => string, neutral: string): string {
  return goals[0] === goals[1] ? label(goals[0]) : neutral;
}

/** Both sets' values in a readout. One that lacks the seat or the call has none. */
export function against(values: Pair<string | undefined>, { writer }: Text): string {
  return writer.against(values[0] ?? "–", values[1] ?? "–");
}
