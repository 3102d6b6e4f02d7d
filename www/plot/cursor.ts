/** How a plot's values are read and picked, the same way by pointer, touch and keyboard. */

import type { ComponentChildren } from "preact";
import { clamp } from "../base/numbers.js";
import type { Patch } from "../base/state.js";
import type { Span } from "./scales.js";

/** A plot's values, numbered from `min` to `max`. */
export interface Cursor<Options> {
  min: number;
  max: number;
  /** The picked value. It comes from an option, so that a link shows it too. */
  value: number | undefined;
  /** The options that pick a value. */
  pick(value: number): Patch<Options>;
  /** What a tap on a value, or Enter, sets in place of picking it. */
  press?(value: number): Patch<Options> | undefined;
  /** The value under a point, or `NaN` for none. It is rounded and brought into range. */
  at(x: number, y: number): number;
  /** The readout under the plot, which screen readers hear too. */
  describe(value: number): string;
  /** Marks that highlight a value. */
  mark(value: number): ComponentChildren;
  /** How far the left and right keys move. @default 1 */
  step?: number;
  /** How far the down key moves, for plots laid out in rows. @default -step */
  rowStep?: number;
  /** Whether the keys go round from `max` to `min`. */
  wraps?: boolean;
}

/** `value`, if it is one of the cursor's. An option may name one that is not. */
export function inRange(
  cursor: Pick<Cursor<unknown>, "min" | "max"> | undefined,
  value: number | undefined,
): number | undefined {
  return cursor && value !== undefined && value >= cursor.min && value <= cursor.max
    ? value
    : undefined;
}

/** Where a key takes the cursor, or `undefined` if the key is not the cursor's. */
export function afterKey(
  cursor: Pick<Cursor<unknown>, "min" | "max" | "value" | "step" | "rowStep" | "wraps">,
  key: string,
  [first, last]: Span = [cursor.min, cursor.max],
): number | undefined {
  const { min, max, value, step = 1, rowStep = -step } = cursor;
  if (key === "Home") return first;
  if (key === "End") return last;
  const page = Math.ceil((last - first) / 10);
  const moves: Record<string, number> = {
    ArrowLeft: -step,
    ArrowRight: step,
    ArrowUp: -rowStep,
    ArrowDown: rowStep,
    PageDown: -page,
    PageUp: page,
  };
  const move = moves[key];
  if (move === undefined) return undefined;
  // A cursor that is not on screen comes in from the side that the key moves away from.
  if (value === undefined || value < first || value > last) return move > 0 ? first : last;
  const count = max - min + 1;
  return cursor.wraps
    ? min + ((value - min + move + count) % count)
    : clamp(value + move, min, max);
}
