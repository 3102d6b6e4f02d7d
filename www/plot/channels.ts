/** A mark is data, and channels that say where each item goes. */

import { type Margin, padded } from "./areas.js";
import type { Box, Point, Scale, Scales, Span } from "./scales.js";
import { around } from "./shapes.js";

/** The same for every item, or a function of the item. */
export type Channel<Item, Value> = Value | ((item: Item) => Value);

/**
 * A number is a point or, on a band scale, a slot less its padding. A span reaches from one
 * point to another, or over whole slots. Without `x` or `y` an item reaches right across the box,
 * and without `data` there is one item.
 */
export interface Mark<Item> {
  data?: readonly Item[];
  x?: Channel<Item, number | Span>;
  y?: Channel<Item, number | Span>;
}

export interface Sized<Item> extends Mark<Item> {
  /** Pixels taken off each item's width and height, which leaves gaps between neighbours. */
  inset?: Point;
  /** Pixels taken off each side, which leaves room for a heading. */
  margin?: Margin;
  /** The least width and height in pixels, so that a zero still shows. */
  least?: number;
}

/** Names a mark, so that rectangles, labels and a cursor can share it. */
export function mark<Item>(data: readonly Item[], channels: Omit<Sized<Item>, "data">) {
  return { data, ...channels };
}

/** The channels that wrap whole numbers into rows, on two band scales. */
export function wrapped(columns: number) {
  return { x: (at: number) => at % columns, y: (at: number) => Math.floor(at / columns) };
}

export function read<Item, Value>(channel: Channel<Item, Value>, item: Item): Value {
  return typeof channel === "function" ? (channel as (item: Item) => Value)(item) : channel;
}

export function itemsOf<Item>({ data }: Mark<Item>): readonly Item[] {
  return data ?? [undefined as Item];
}

function reach(scale: Scale, value: number | Span): Span {
  const { step = 0, width = 0 } = scale.band ?? {};
  const [from, to, length] = typeof value === "number" ? [value, value, width] : [...value, step];
  const [start, end, half] = [scale(from), scale(to), length / 2];
  return [Math.min(start, end) - half, Math.max(start, end) + half];
}

/** What an item covers of each scale's range, from less to more. */
export function placeOf<Item>(scales: Scales, mark: Mark<Item>, item: Item): { x: Span; y: Span } {
  const { left, top, width, height } = scales.box;
  const [x, y] = [read(mark.x, item), read(mark.y, item)];
  const across: Span = scales.centre ? [0, 2 * Math.PI] : [left, left + width];
  const down: Span = scales.centre ? [0, scales.y(1)] : [top, top + height];
  return {
    x: x === undefined ? across : reach(scales.x, x),
    y: y === undefined ? down : reach(scales.y, y),
  };
}

/** An item's rectangle in pixels. On polar scales it is the point in the middle of its sector. */
export function boxOf<Item>(scales: Scales, mark: Sized<Item>, item: Item): Box {
  const { x, y } = placeOf(scales, mark, item);
  if (scales.centre) {
    const [left, top] = around(scales.centre, (x[0] + x[1]) / 2, (y[0] + y[1]) / 2);
    return { left, top, width: 0, height: 0 };
  }
  const [dx, dy] = mark.inset ?? [0, 0];
  const [width, height] = [x[1] - x[0] - dx, y[1] - y[0] - dy];
  return padded({ left: x[0] + dx / 2, top: y[0] + dy / 2, width, height }, mark.margin ?? 0);
}

export function middleOf<Item>(scales: Scales, mark: Mark<Item>, item: Item): Point {
  const { left, top, width, height } = boxOf(scales, mark, item);
  return [left + width / 2, top + height / 2];
}
