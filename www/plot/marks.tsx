/**
 * Marks: data, and channels that say where each item goes. They take their scales from the nearest
 * `Chart` or `On`, and are in pixels outside one. All paint is in attributes, so that the same marks
 * serve the screen and a standalone picture.
 */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Colour, LIVE_PALETTE, type Palette } from "../base/palette.js";
import { type Point, pixels, type Scales, type Span } from "./scales.js";
import { linePath, rectanglePath, round, type Shape, shapesPath } from "./shapes.js";

export const ScalesContext = createContext(pixels({ left: 0, top: 0, width: 0, height: 0 }));
export const PaletteContext = createContext<Palette>(LIVE_PALETTE);

/** Returns the function that turns a colour's name into paint. */
export function usePaint(): (colour: Colour) => string {
  const palette: Partial<Record<Colour, string>> = useContext(PaletteContext);
  return (colour) => palette[colour] ?? colour;
}

/** Puts marks on `scales`. With `clip`, they are cut off at the left and right of its box. */
export function On(props: { scales: Scales; clip?: boolean; children: ComponentChildren }) {
  const { left, top, width, height } = props.scales.box;
  // A nested viewport clips without an id, which would have to be unique in a host's page.
  const area = {
    x: round(left),
    y: round(top - 20),
    width: round(width),
    height: round(height + 40),
  };
  const clipped = (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is part of a plot, which has one
    <svg {...area} viewBox={Object.values(area).join(" ")}>
      {props.children}
    </svg>
  );
  return (
    <ScalesContext.Provider value={props.scales}>
      {props.clip ? clipped : props.children}
    </ScalesContext.Provider>
  );
}

export interface Paint {
  /** @default "ink" */
  colour?: Colour;
  opacity?: number;
  class?: string;
}

export interface Stroke extends Paint {
  /** In pixels. @default 1 */
  weight?: number;
  dashed?: boolean;
}

/** Path data in pixels, filled. */
export function Fill({ d, colour = "ink", ...rest }: Paint & { d: string }) {
  const paint = usePaint();
  return d ? <path d={d} fill={paint(colour)} {...rest} /> : null;
}

/** Path data in pixels, drawn as a line. */
export function Outline({ d, colour = "ink", weight, dashed, ...rest }: Stroke & { d: string }) {
  const paint = usePaint();
  const line = { "stroke-width": weight, "stroke-dasharray": dashed ? "4 3" : undefined };
  return d ? <path d={d} fill="none" stroke={paint(colour)} {...line} {...rest} /> : null;
}

/** An outline with a margin of paper, which shows against any colour. It marks what is picked. */
export function Ring({ d }: { d: string }) {
  return (
    <>
      <Outline d={d} colour="paper" weight={5} />
      <Outline d={d} weight={2} />
    </>
  );
}

interface Channels<Item, Value> {
  data: readonly Item[];
  x(item: Item): Value;
  y(item: Item): Value;
}

function usePoints<Item>({ data, x, y }: Channels<Item, number>): Point[] {
  const scales = useContext(ScalesContext);
  return data.map((item) => [scales.x(x(item)), scales.y(y(item))]);
}

/** A shape at each item. `area` is in square pixels. */
export function Dots<Item>(
  props: Channels<Item, number> & Paint & { shape?: Shape; area?: number },
) {
  const { data, x, y, shape = "circle", area = 30, ...paint } = props;
  return <Fill d={shapesPath(shape, usePoints(props), area)} {...paint} />;
}

/** A line through the items in turn. */
export function Line<Item>(props: Channels<Item, number> & Stroke) {
  const { data, x, y, ...stroke } = props;
  return <Outline d={linePath(usePoints(props))} {...stroke} />;
}

interface RectProps<Item> extends Channels<Item, Span>, Paint {
  /** Pixels taken off each rectangle's width and height, which leaves gaps between neighbours. */
  inset?: Point;
  /** The least width and height in pixels, so that a zero still shows. */
  least?: number;
  /** Rings the rectangles instead of filling them. */
  ring?: boolean;
}

/** A rectangle for each item, over a span of each scale: bars, cells and bands. */
export function Rects<Item>(props: RectProps<Item>) {
  const { data, x, y, inset = [0, 0], least, ring, ...paint } = props;
  const scales = useContext(ScalesContext);
  const paths = data.map((item) => {
    const [[x0, x1], [y0, y1]] = [x(item).map(scales.x), y(item).map(scales.y)] as [
      [number, number],
      [number, number],
    ];
    return rectanglePath([x0, y0], [x1, y1], inset, least);
  });
  return ring ? <Ring d={paths.join("")} /> : <Fill d={paths.join("")} {...paint} />;
}

/** A pale band from top to bottom, behind other marks. */
export function Band({ x: [from, to], ...paint }: Paint & { x: Span }) {
  const { x, box } = useContext(ScalesContext);
  const d = rectanglePath([x(from), box.top], [x(to), box.top + box.height], [0, 0]);
  return <Fill d={d} colour="muted" opacity={0.1} {...paint} />;
}

/** Lines right across the box: upright at each of `x`, and level at each of `y`. */
export function Rules({ x = [], y = [], ...stroke }: Stroke & { x?: number[]; y?: number[] }) {
  const scales = useContext(ScalesContext);
  const { left, top, width, height } = scales.box;
  const upright = x.map((at) => `M${round(scales.x(at))},${round(top)}v${round(height)}`);
  const level = y.map((at) => `M${round(left)},${round(scales.y(at))}h${round(width)}`);
  return <Outline d={[...upright, ...level].join("")} {...stroke} />;
}

interface LabelProps extends Paint {
  x: number;
  y: number;
  /** A shift in pixels, after the scales. */
  dx?: number;
  dy?: number;
  anchor?: "start" | "middle" | "end";
  /** In pixels. @default 12 */
  size?: number;
  bold?: boolean;
  /** Adds a margin of paper, which keeps it readable over other marks. */
  halo?: boolean;
  children: ComponentChildren;
}

/** Text, centred upright on its point. */
export function Label(props: LabelProps) {
  const {
    x,
    y,
    dx = 0,
    dy = 0,
    anchor = "middle",
    size,
    bold,
    halo,
    colour = "ink",
    ...rest
  } = props;
  const scales = useContext(ScalesContext);
  const paint = usePaint();
  return (
    <text
      x={round(scales.x(x) + dx)}
      y={round(scales.y(y) + dy + 0.35 * (size ?? 12))}
      text-anchor={anchor}
      font-size={size}
      font-weight={bold ? 650 : undefined}
      fill={paint(colour)}
      {...(halo && { stroke: paint("paper"), "stroke-width": 4, "paint-order": "stroke" })}
      {...rest}
    />
  );
}

/** Part of a label, in a colour of its own. */
export function Tint({ colour, children }: { colour: Colour; children: ComponentChildren }) {
  return <tspan fill={usePaint()(colour)}>{children}</tspan>;
}
