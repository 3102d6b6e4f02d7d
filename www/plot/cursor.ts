/** How a plot's values are read and picked, the same way by pointer, touch and keyboard. */

import type { ComponentChildren } from "preact";
import { clamp, range } from "../base/numbers.js";
import { keyOf, type Patch } from "../base/state.js";
import type { Places } from "./places.js";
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
  /** Where the value that an option names is drawn, for a note. */
  places?: Places;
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

/** A cursor with more values than this is one along an axis, whose values are the numbers themselves. */
const MOST_SEARCHED = 2000;

/** The value at which the cursor `to` picks what `from` does at `value`. They may count differently. */
export function counterpart<Options>(
  value: number,
  from: Cursor<Options>,
  to: Cursor<Options>,
): number | undefined {
  const picked = (cursor: Cursor<Options>, at: number) => keyOf({ ...cursor.pick(at), zoom: 0 });
  const wanted = picked(from, value);
  const agrees = (at: number) => inRange(to, at) !== undefined && picked(to, at) === wanted;
  if (agrees(value)) return value;
  return to.max - to.min > MOST_SEARCHED ? undefined : range(to.min, to.max).find(agrees);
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
