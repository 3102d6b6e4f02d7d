/** The scales between data and pixels, and the room that two labelled axes take around them. */

import { ticks } from "d3-array";
import { int } from "../base/format.js";
import { range } from "../base/numbers.js";
import { textWidth } from "../base/typeset.js";

export type Point = readonly [x: number, y: number];
export type Span = readonly [from: number, to: number];

/** A rectangle in CSS pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
}

export interface Scales {
  x: Scale;
  y: Scale;
  /** The area that the scales cover. */
  box: Box;
}

export interface Axis {
  label: string;
  /** Left to right, or bottom to top. */
  domain: Span;
  /** Without a format, ticks fall on whole numbers only. */
  format?(value: number): string;
  /** In place of round values. Across the plot, those that would collide are thinned out. */
  ticks?: number[];
  /** Gives equal room to equal ratios. The domain must be positive. */
  logarithmic?: boolean;
}

export interface Tick {
  value: number;
  label: string;
}

export interface Axes extends Scales {
  /** The whole area, labels included. */
  outer: Box;
  across: { label: string; ticks: Tick[] };
  up: { label: string; ticks: Tick[] };
}

/** Room for the two labels and the ticks. */
export const MARGIN = { top: 24, bottom: 38, right: 8 };
/** The least room between two ticks' labels, and the pixels that a tick would like to have. */
const TICK_GAP = 14;
const TICK_PITCH = { across: 64, up: 45 };

export function linear([d0, d1]: Span, [r0, r1]: Span): Scale {
  const slope = (r1 - r0) / (d1 - d0 || 1);
  const invert = (pixel: number) => d0 + (pixel - r0) / slope;
  return Object.assign((value: number) => r0 + (value - d0) * slope, { invert });
}

function scaleOf({ domain: [from, to], logarithmic }: Axis, pixels: Span): Scale {
  if (!logarithmic) return linear([from, to], pixels);
  const scale = linear([Math.log(from), Math.log(to)], pixels);
  const invert = (pixel: number) => Math.exp(scale.invert(pixel));
  return Object.assign((value: number) => scale(Math.log(value)), { invert });
}

/** A logarithmic axis has its ticks at powers of ten, with 2 and 5 times those if it is short. */
function withPowers(axis: Axis): Axis {
  const [from, to] = axis.domain;
  if (!axis.logarithmic || to < 10 * from) return axis;
  const ticks = range(Math.floor(Math.log10(from)), Math.floor(Math.log10(to)))
    .flatMap((power) => (to < 300 * from ? [1, 2, 5] : [1]).map((digit) => digit * 10 ** power))
    .filter((tick) => tick >= from && tick <= to);
  return { ticks, ...axis };
}

/** Scales that leave pixels as they are, for plots without axes. */
export function pixels(box: Box): Scales {
  const same = linear([0, 1], [0, 1]);
  return { x: same, y: same, box };
}

/** Fits two axes into `outer`. `left` fixes the room for the upright axis, which otherwise fits its ticks. */
export function layOut(outer: Box, spec: { x: Axis; y: Axis; left?: number }): Axes {
  const top = outer.top + MARGIN.top;
  const height = Math.max(1, outer.height - MARGIN.top - MARGIN.bottom);
  const y = scaleOf(spec.y, [top + height, top]);
  const up = ticksOf(withPowers(spec.y), Math.max(2, Math.round(height / TICK_PITCH.up)));
  const margin = spec.left ?? 8 + Math.max(0, ...up.map(({ label }) => textWidth(label)));
  const left = outer.left + margin;
  const width = Math.max(1, outer.width - margin - MARGIN.right);
  const x = scaleOf(spec.x, [left, left + width]);
  return {
    x,
    y,
    box: { left, top, width, height },
    outer,
    across: { label: spec.x.label, ticks: ticksAcross(withPowers(spec.x), x, outer) },
    up: { label: spec.y.label, ticks: up },
  };
}

function ticksOf({ domain, format, ticks: given }: Axis, count: number): Tick[] {
  const values = given ?? ticks(...domain, count).filter((at) => format || Number.isInteger(at));
  return values.map((value) => ({ value, label: (format ?? int)(value) }));
}

/** As many ticks as fit side by side with their labels whole. */
function ticksAcross(axis: Axis, x: Scale, outer: Box): Tick[] {
  const edge = ({ value, label }: Tick, side: number) => x(value) + (side * textWidth(label)) / 2;
  const inside = (tick: Tick) =>
    edge(tick, -1) >= outer.left - 2 && edge(tick, 1) <= outer.left + outer.width + 2;
  const apart = (tick: Tick, index: number, all: Tick[]) => {
    const next = all[index + 1];
    return !next || edge(next, -1) - edge(tick, 1) >= TICK_GAP;
  };
  const wanted = Math.max(2, Math.round(outer.width / TICK_PITCH.across));
  for (let thinning = 1; ; thinning++) {
    const every = axis.ticks ? thinning : 1;
    const all = ticksOf(axis, Math.max(1, wanted + 1 - thinning));
    const kept = all.filter((_, index) => index % every === 0).filter(inside);
    if (kept.every(apart)) return kept;
    if (!axis.ticks && thinning >= wanted) return kept.slice(-1);
  }
}
