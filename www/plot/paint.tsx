/**
 * Paths and text in pixels, which marks are made of. All paint is in attributes, so that the same
 * marks serve the screen and a standalone picture.
 */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Colour, LIVE_PALETTE, type Palette, seatColour, seatOf } from "../base/palette.js";
import { round } from "./shapes.js";

export const PaletteContext = createContext<Palette>(LIVE_PALETTE);

/** Whether a browser shows the marks. A saved picture must also suit programs that know less SVG. */
export function useIsLive(): boolean {
  return useContext(PaletteContext) === LIVE_PALETTE;
}

/** The seats that keep their colour while the others are grey. With none, they all do. */
export const HighlightContext = createContext<number[]>([]);

function isGrey(seat: number | undefined, highlighted: number[]): boolean {
  return seat !== undefined && highlighted.length > 0 && !highlighted.includes(seat);
}

/** Whether lines run behind the marks. Words that stand on the paper then have a halo. */
export const CrossedContext = createContext(false);

/** How strong a grey seat's shapes are. Its words stay strong enough to read. */
const GREYED = 0.5;

/** Returns the function that turns a colour's name into paint. */
function usePaint(): (colour: Colour) => string {
  const palette: Partial<Record<Colour, string>> = useContext(PaletteContext);
  const highlighted = useContext(HighlightContext);
  return (colour) => {
    const seat = seatOf(colour);
    if (seat === undefined) return palette[colour] ?? colour;
    return palette[isGrey(seat, highlighted) ? "muted" : seatColour(seat)] ?? colour;
  };
}

/** A shape's opacity, which is less for a grey seat. */
function useOpacity(colour: Colour, opacity: number | undefined): number | undefined {
  return isGrey(seatOf(colour), useContext(HighlightContext)) ? GREYED * (opacity ?? 1) : opacity;
}

interface Paint {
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
  const opacity = useOpacity(colour, rest.opacity);
  return d ? <path d={d} fill={paint(colour)} {...rest} opacity={opacity} /> : null;
}

/** Path data in pixels, drawn as a line. */
export function Outline({ d, colour = "ink", weight, dashed, ...rest }: Stroke & { d: string }) {
  const paint = usePaint();
  const opacity = useOpacity(colour, rest.opacity);
  const line = { "stroke-width": weight, "stroke-dasharray": dashed ? "4 3" : undefined, opacity };
  return d ? <path d={d} fill="none" stroke={paint(colour)} {...rest} {...line} /> : null;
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

export type Anchor = "start" | "middle" | "end";

interface WritingProps extends Paint {
  x: number;
  y: number;
  anchor?: Anchor;
  /** In pixels. @default 12 */
  size?: number;
  bold?: boolean;
  /** Adds a margin of paper, which keeps it readable over other marks. */
  halo?: boolean;
  children: ComponentChildren;
}

/** A line of text, centred upright on its point. */
export function Writing(props: WritingProps) {
  const { x, y, anchor = "middle", size = 12, bold, halo, colour = "ink", ...rest } = props;
  const paint = usePaint();
  const live = useIsLive();
  const line = {
    x: round(x),
    y: round(y + 0.35 * size),
    "text-anchor": anchor,
    "font-size": props.size,
    "font-weight": bold ? "bold" : undefined,
    ...rest,
  };
  const onFill = props.colour !== undefined && /^(#|paper|ink)/.test(props.colour);
  const crossed = useContext(CrossedContext) && !onFill;
  const margin = (halo || crossed) && { stroke: paint("paper"), "stroke-width": 4 };
  if (!margin) return <text {...line} fill={paint(colour)} />;
  if (live) return <text {...line} fill={paint(colour)} {...margin} paint-order="stroke" />;
  // Without `paint-order`, which CairoSVG lacks, a stroke would cover the letters.
  return (
    <>
      <text {...line} class="halo" fill="none" {...margin} />
      <text {...line} fill={paint(colour)} />
    </>
  );
}

/** Part of a label, in a colour or a weight of its own. */
export function Tint(props: { colour?: Colour; bold?: boolean; children: ComponentChildren }) {
  const paint = usePaint();
  return (
    <tspan fill={props.colour && paint(props.colour)} font-weight={props.bold ? "bold" : undefined}>
      {props.children}
    </tspan>
  );
}
