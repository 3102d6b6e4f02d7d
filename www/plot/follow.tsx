/** Cursors that follow from a mark: it gives them their range, their hit test and their highlight. */

import { least } from "d3-array";
import { type ComponentChildren, h } from "preact";
import { useContext } from "preact/hooks";
import { boxOf, itemsOf, type Mark, placeOf, type Sized } from "./channels.js";
import type { Cursor } from "./cursor.js";
import { Dots, On, Rects, ScalesContext } from "./marks.js";
import { Outline } from "./paint.js";
import { atCell, uprights } from "./places.js";
import type { Point, Scales, Span } from "./scales.js";
import { round } from "./shapes.js";

/** A cursor, once it is given the options. */
type Following<Name extends string, Picks> = (options: Record<Name, unknown>) =>
  | (Omit<Cursor<unknown>, "pick" | "press"> & {
      pick(value: number): Picks & Record<Name, number>;
      press?(value: number): (Picks & Record<Name, number>) | undefined;
    })
  | undefined;

export interface Picking<Item, Name extends string = string, Picks = unknown> {
  /** The option that holds the picked item's key. */
  option?: Name;
  /** The picked key, where it is not simply the option. */
  value?: number | undefined;
  /** The options that pick an item, where there is more to it than its key. */
  pick?(item: Item): Picks;
  /** The readout under the plot, which screen readers hear too. */
  describe(item: Item): string;
  /** How the item is shown to be picked: in a standard way, or by marks on the same scales. */
  highlight?: keyof typeof HIGHLIGHTS | ((item: Item) => ComponentChildren);
}

/** A line up through the middle of an item. */
function Upright<Item>(props: Sized<Item>) {
  const scales = useContext(ScalesContext);
  const lines = itemsOf(props).map((item) => {
    const { left, top, width, height } = boxOf(scales, props, item);
    return `M${round(left + width / 2)},${round(top)}v${round(height)}`;
  });
  return <Outline d={lines.join("")} />;
}

const HIGHLIGHTS = {
  ring: <Item,>(item: Sized<Item>) => <Rects {...item} ring />,
  /** For items so small that a ring would hide them. */
  around: <Item,>(item: Sized<Item>) => <Rects {...item} inset={[-3, -3]} ring />,
  circle: <Item,>(item: Sized<Item>) => <Dots {...item} area={200} ring />,
  band: <Item,>({ data, x }: Sized<Item>) => (
    <Rects {...{ data, x }} inset={[-2, 0]} colour="muted" opacity={0.15} />
  ),
  line: Upright,
};

function pickedKey<Item, Name extends string>(
  picking: Picking<Item, Name>,
  options: Record<Name, unknown>,
) {
  const key = "value" in picking ? picking.value : picking.option && options[picking.option];
  return key === undefined ? undefined : Number(key);
}

function picks<Item, Name extends string, Picks>(
  picking: Picking<Item, Name, Picks>,
  item: Item,
  key: number,
) {
  return (picking.pick?.(item) ?? { [String(picking.option)]: key }) as Picks &
    Record<Name, number>;
}

function highlighted<Item>(how: Picking<Item>["highlight"], mark: Sized<Item>, item: Item) {
  return typeof how === "function"
    ? how(item)
    : h(HIGHLIGHTS[how ?? "ring"]<Item>, { ...mark, data: [item] });
}

function beyond([from, to]: Span, at: number): number {
  return Math.max(0, from - at, at - to);
}

/** How far a point is from a facet. The room above one holds its heading, and so counts for little. */
function outside({ box: { left, top, width, height } }: Scales, [x, y]: Point): number {
  return beyond([left, left + width], x) + beyond([top, top + height], y) / (y < top ? 10 : 1);
}

/** How far a point is from an item. Where only one scale has slots, the other does not count. */
function distance<Item>(scales: Scales, mark: Mark<Item>, item: Item, [x, y]: Point): number {
  const place = placeOf(scales, mark, item);
  if (scales.centre) {
    const angle = Math.atan2(x - scales.centre[0], scales.centre[1] - y);
    return -Math.cos(angle - (place.x[0] + place.x[1]) / 2);
  }
  const [across, down] = [beyond(place.x, x), beyond(place.y, y)];
  if (!scales.y.band) return across;
  // The row comes first, so that a short one does not lose its end to the next.
  return scales.x.band ? down * scales.box.width + across : down;
}

interface Followed<Item, Picks> {
  key?(item: Item): number;
  rowStep?: number | undefined;
  /** The item in a slot of two band scales, where it is not simply the nearest. */
  under?(x: number, y: number): Item | undefined;
  /** What a tap on an item, or Enter, sets in place of picking it. */
  press?(item: Item): Picks | undefined;
}

/**
 * A cursor over a mark's items. One whose place is `NaN` is reached only by the keys.
 * `key` gives the number that stands for an item, if it is not one
 * itself. A mark that is drawn on several facets is picked in any of them, and highlighted in all.
 */
export function follow<Item, Name extends string = never, const Picks = unknown>(
  on: Scales | Scales[],
  mark: Sized<Item> & { data: readonly Item[] },
  picking: Picking<Item, Name, Picks> & Followed<Item, Picks>,
): NoInfer<Following<Name, Picks>> {
  const facets = [on].flat();
  const [{ data }, [scales], { press }] = [mark, facets, picking];
  if (!scales || data.length === 0) return () => undefined;
  const keys = data.map((item) => (picking.key ?? Number)(item));
  // Screen readers hear the keys themselves if they run on without a gap.
  const min = keys.every((key, index) => key - index === keys[0]) ? (keys[0] ?? 0) : 0;
  const itemAt = (value: number) => data[value - min] as Item;
  const places = data.map((item) => placeOf(scales, mark, item));
  const count = (axis: "x" | "y") => new Set(places.map((place) => place[axis][0])).size;
  const rowStep = scales.y.band && count("y") > 1 ? (scales.x.band ? count("x") : 1) : undefined;
  const pointAt = (on: Scales, item: Item) => {
    const cell = boxOf(on, mark, item);
    if (on.y.band) return atCell(cell, rowStep ? on.box : undefined);
    return { x: cell.left + cell.width / 2, top: on.box.top, bottom: on.box.top + on.box.height };
  };
  return (options) => {
    const index = keys.indexOf(pickedKey(picking, options) ?? Number.NaN);
    return {
      min,
      max: min + data.length - 1,
      rowStep: picking.rowStep ?? rowStep,
      wraps: Boolean(scales.centre),
      value: index < 0 ? undefined : min + index,
      pick: (value) => picks(picking, itemAt(value), keys[value - min] ?? 0),
      press: press && ((value) => press(itemAt(value)) as Picks & Record<Name, number>),
      at(...point) {
        const under = least(facets, (facet) => outside(facet, point)) ?? scales;
        if (picking.under) {
          const [x, y] = [under.x.invert(point[0]), under.y.invert(point[1])];
          const item = picking.under(Math.round(x), Math.round(y));
          return item && outside(under, point) === 0 ? min + data.indexOf(item) : Number.NaN;
        }
        return (
          min + (least(data.keys(), (at) => distance(under, mark, data[at] as Item, point)) ?? 0)
        );
      },
      describe: (value) => picking.describe(itemAt(value)),
      places: (key) =>
        data
          .filter((_, at) => keys[at] === key)
          .flatMap((item) => facets.map((on) => pointAt(on, item))),
      mark: (value) =>
        facets.map((facet) => (
          <On scales={facet}>{highlighted(picking.highlight, mark, itemAt(value))}</On>
        )),
    };
  };
}

interface Along {
  /** How far the left and right keys move. */
  step?: number;
  /** How far along the scale a number is drawn from its own place. */
  offset?: number;
  /** What the highlight covers of the y scale, if not all. */
  y?: Span;
}

/** A cursor over the whole numbers of a span of the x scale, however many, and on screen or not. */
export function along<Name extends string = never, const Picks = unknown>(
  scales: Scales,
  [min, max]: Span,
  { step, offset = 0, y, ...picking }: Picking<number, Name, Picks> & Along,
): NoInfer<Following<Name, Picks>> {
  const mark = { x: (value: number) => value + offset, y };
  return (options) => ({
    min,
    max,
    step,
    value: pickedKey(picking, options),
    pick: (value) => picks(picking, value, value),
    at: (x) => scales.x.invert(x) - offset,
    describe: picking.describe,
    places: (value) => (value >= min && value <= max ? uprights(scales, { offset })(value) : []),
    mark: (value) => (
      <On scales={scales} clip>
        {highlighted(picking.highlight ?? "line", mark, value)}
      </On>
    ),
  });
}
