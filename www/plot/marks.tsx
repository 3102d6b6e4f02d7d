/**
 * Marks: data, and channels that say where each item goes. They take their scales from the nearest
 * `Chart`, `On` or facet.
 */

import { groups } from "d3-array";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { clamp } from "../base/numbers.js";
import type { Colour } from "../base/palette.js";
import {
  boxOf,
  type Channel,
  itemsOf,
  type Mark,
  middleOf,
  placeOf,
  read,
  type Sized,
} from "./channels.js";
import { Fill, Outline, Ring, type Stroke, useIsLive } from "./paint.js";
import { pixels, type Scales, type Span } from "./scales.js";
import { boxPath, linePath, round, type Shape, sectorPath, shapesPath } from "./shapes.js";

export const ScalesContext = createContext(pixels({ left: 0, top: 0, width: 0, height: 0 }));

/** Puts marks on `scales`. With `clip`, they are cut off at the left and right of its box. */
export function On(props: { scales: Scales; clip?: boolean; children: ComponentChildren }) {
  const { left, top, width, height } = props.scales.box;
  // A nested viewport clips without an id, which would have to be unique in a host's page.
  const area = {
    x: round(left),
    y: round(top - 24),
    width: round(width),
    height: round(height + 48),
  };
  // Inkscape ignores a viewport's edges. Two pictures that share this id share its shape too.
  const id = `number-bomb-clip_${Object.values(area).join("_")}`;
  const clipped = useIsLive() ? (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is part of a plot, which has one
    <svg {...area} viewBox={Object.values(area).join(" ")}>
      {props.children}
    </svg>
  ) : (
    <g clip-path={`url(#${id})`}>
      <clipPath id={id}>
        <rect {...area} />
      </clipPath>
      {props.children}
    </g>
  );
  return (
    <ScalesContext.Provider value={props.scales}>
      {props.clip ? clipped : props.children}
    </ScalesContext.Provider>
  );
}

export interface Painted<Item> {
  /** @default "ink" */
  colour?: Channel<Item, Colour | undefined>;
  opacity?: Channel<Item, number | undefined>;
  class?: string;
}

type Stroked<Item> = Painted<Item> & Pick<Stroke, "weight" | "dashed">;

/** One path for each paint, however many items have it. */
function byPaint<Item>(props: Mark<Item> & Painted<Item>, path: (item: Item) => string) {
  const paintOf = (item: Item) => ({
    colour: read(props.colour, item),
    opacity: read(props.opacity, item),
  });
  return groups(itemsOf(props), (item) => Object.values(paintOf(item)).join()).map(([, items]) => ({
    ...paintOf(items[0] as Item),
    class: props.class,
    d: items.map(path).join(""),
  }));
}

interface DotsProps<Item> extends Mark<Item>, Painted<Item> {
  shape?: Channel<Item, Shape>;
  /** In square pixels. Between a least and a most, it shrinks as the dots crowd. @default 30 */
  area?: number | Span;
  /** Rings the shapes instead of filling them. */
  ring?: boolean;
  /** Draws their edges instead. */
  hollow?: boolean;
}

/** A shape at each item. */
export function Dots<Item>(props: DotsProps<Item>) {
  const { shape = "circle", area = 30 } = props;
  const scales = useContext(ScalesContext);
  const pitch = scales.x.band?.step ?? scales.box.width / itemsOf(props).length;
  const size = typeof area === "number" ? area : clamp(pitch ** 2, ...area);
  const path = (item: Item) => shapesPath(read(shape, item), [middleOf(scales, props, item)], size);
  const Paint = props.ring ? Ring : props.hollow ? Outline : Fill;
  return byPaint(props, path).map((paint) => <Paint {...paint} />);
}

/** A line through the items in turn. `filled` paints what it encloses instead. */
export function Line<Item>(props: Mark<Item> & Stroke & { filled?: boolean }) {
  const { data, x, y, filled, ...stroke } = props;
  const scales = useContext(ScalesContext);
  const d = linePath(itemsOf(props).map((item) => middleOf(scales, props, item)));
  return filled ? <Fill d={d} {...stroke} /> : <Outline d={d} {...stroke} />;
}

interface RectsProps<Item> extends Sized<Item>, Stroked<Item> {
  /** Rings the rectangles instead of filling them. */
  ring?: boolean;
  /** Draws their edges instead. */
  outline?: boolean;
}

/** A rectangle for each item: bars, cells and bands. On polar scales it is a sector. */
export function Rects<Item>(props: RectsProps<Item>) {
  const { least = 0, weight, dashed } = props;
  const scales = useContext(ScalesContext);
  const path = (item: Item) => {
    if (!scales.centre) return boxPath(boxOf(scales, props, item), least);
    const { x, y } = placeOf(scales, props, item);
    return sectorPath(scales.centre, x, y);
  };
  return byPaint(props, path).map((paint) => {
    if (props.ring) return <Ring {...paint} />;
    return props.outline ? <Outline {...paint} {...{ weight, dashed }} /> : <Fill {...paint} />;
  });
}

/** Lines right across the box: upright at each of `x`, and level at each of `y`. */
export function Guides({ x = [], y = [], ...stroke }: Stroke & { x?: number[]; y?: number[] }) {
  const scales = useContext(ScalesContext);
  const { left, top, width, height } = scales.box;
  const upright = x.map((at) => `M${round(scales.x(at))},${round(top)}v${round(height)}`);
  const level = y.map((at) => `M${round(left)},${round(scales.y(at))}h${round(width)}`);
  return <Outline d={[...upright, ...level].join("")} {...stroke} />;
}
