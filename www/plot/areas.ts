/** Cuts a plot's box into areas. */

import { sum } from "d3-array";
import { textWidth } from "../base/typeset.js";
import type { Box } from "./scales.js";

/** Each area's pixels, in order. Those that take the `rest` share it equally. */
type Sizes<Name extends string> = Record<Name, number | "rest">;

function cut<Name extends string>(box: Box, sizes: Sizes<Name>, down: boolean): Record<Name, Box> {
  const [start, length] = down ? (["top", "height"] as const) : (["left", "width"] as const);
  const parts = Object.entries<number | "rest">(sizes);
  const taken = sum(parts, ([, size]) => (size === "rest" ? 0 : size));
  const rest = (box[length] - taken) / parts.filter(([, size]) => size === "rest").length;
  let edge = box[start];
  const areas = parts.map(([name, size]) => {
    const area = { ...box, [start]: edge, [length]: size === "rest" ? rest : size };
    edge += area[length];
    return [name, area];
  });
  return Object.fromEntries(areas);
}

/** Named areas, one above another. */
export function stacked<Name extends string>(box: Box, heights: Sizes<Name>) {
  return cut(box, heights, true);
}

/** Named areas, side by side. */
export function beside<Name extends string>(box: Box, widths: Sizes<Name>) {
  return cut(box, widths, false);
}

/** Pixels on every side, or on some. */
export type Margin = number | { top?: number; right?: number; bottom?: number; left?: number };

/** What is left of `box` inside a margin. */
export function padded(box: Box, margin: Margin): Box {
  const all = typeof margin === "number" ? margin : 0;
  const sides = typeof margin === "number" ? {} : margin;
  const { top = all, right = all, bottom = all, left = all } = sides;
  const [width, height] = [box.width - left - right, box.height - top - bottom];
  return { ...box, left: box.left + left, top: box.top + top, width, height };
}

/** The pixels that a column of `labels` needs, with a gap to the next. */
export function roomFor(labels: string[], size?: number): number {
  return 14 + Math.max(0, ...labels.map((label) => textWidth(label, size)));
}

/** How many slots of `width` pixels fit side by side. */
export function slotsIn(box: Box, width: number): number {
  return Math.floor(box.width / width);
}
