/** The scales between data and pixels, and the room that two labelled axes take around them. */

import { ticks } from "d3-array";
import { scaleIdentity, scaleLinear, scaleLog } from "d3-scale";
import { int } from "../base/format.js";
import { clamp, range } from "../base/numbers.js";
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
  /** On a band scale: the pixels from one slot to the next, and those of a slot that a mark covers. */
  band?: { step: number; width: number };
}

export interface Scales {
  x: Scale;
  y: Scale;
  /** The area that the scales cover. */
  box: Box;
  /** The area that labels must stay in. */
  outer?: Box | undefined;
  /** Makes them polar: `x` gives radians clockwise from the top, and `y` the distance from here. */
  centre?: Point;
}

/** What a scale covers: a `domain`, a `band`, or else shares of the box from 0 to 1. */
export interface Measure {
  /** Left to right, or bottom to top. */
  domain?: Span;
  /** Gives equal room to equal ratios. The domain must be positive. */
  logarithmic?: boolean;
  /** The first and last of some whole numbers, each with a slot: left to right, or top to bottom. */
  band?: Span;
  /** The share of a slot that marks leave free, unless the slots are too thin to show a gap. */
  padding?: number;
  /** The most pixels that a mark covers of its slot. */
  thickest?: number;
  /** The most pixels for a slot. */
  widest?: number;
  /** Where slots lie that do not fill the box: at its start (0), middle (0.5) or end (1). @default 0 */
  align?: number;
}

export interface Measures {
  x?: Measure;
  y?: Measure;
}

export interface Axis extends Measure {
  label: string;
  /** Without a format, ticks fall on whole numbers only. With one, a band names every slot. */
  format?(value: number): string;
  /** In place of round values. Those that would collide are thinned out. */
  ticks?: number[];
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
/** The pixels that a line of text needs, and that a slot needs to show its padding. */
const LINE = 15;
const PADDED_FROM = 4;
/** The pixels for two digits and a gap. */
const NUMBERED_FROM = 18.5;

export const linear: (domain: Span, range: Span) => Scale = scaleLinear;

function bandScale([first, last]: Span, measure: Measure, pixels: Span): Scale {
  const { padding = 0, thickest = Infinity, widest = Infinity, align = 0 } = measure;
  const [room, count] = [Math.abs(pixels[1] - pixels[0]), last - first + 1];
  const step = Math.min(widest, room / count);
  const start = Math.min(...pixels) + align * (room - step * count);
  const width = Math.min(thickest, step > PADDED_FROM ? step * (1 - padding) : step);
  const scale = scaleLinear([first - 0.5, last + 0.5], [start, start + step * count]);
  return Object.assign(scale, { band: { step, width } });
}

function scaleOf(measure: Measure, pixels: Span): Scale {
  const { domain = [0, 1], logarithmic, band } = measure;
  if (band) return bandScale(band, measure, pixels);
  return logarithmic ? scaleLog(domain, pixels) : scaleLinear(domain, pixels);
}

/** A logarithmic axis has its ticks at powers of ten, with 2 and 5 times those if it is short. */
function withPowers(axis: Axis): Axis {
  const [from, to] = axis.domain ?? [0, 1];
  if (!axis.logarithmic || to < 10 * from) return axis;
  const ticks = range(Math.floor(Math.log10(from)), Math.floor(Math.log10(to)))
    .flatMap((power) => (to < 300 * from ? [1, 2, 5] : [1]).map((digit) => digit * 10 ** power))
    .filter((tick) => tick >= from && tick <= to);
  return { ticks, ...axis };
}

/** Scales that leave pixels as they are, for plots without axes. */
export function pixels(box: Box): Scales {
  return { x: scaleIdentity(), y: scaleIdentity(), box };
}

/** Scales that fill `box`, without axes. */
export function scalesIn(box: Box, { x = {}, y = {} }: Measures = {}): Scales {
  const { left, top, width, height } = box;
  return { x: scaleOf(x, [left, left + width]), y: scaleOf(y, [top + height, top]), box };
}

/** Two band scales that fill `box`, with slots counted from 0. */
export function grid(box: Box, columns: number, rows: number): Scales {
  return scalesIn(box, { x: { band: [0, columns - 1] }, y: { band: [0, rows - 1] } });
}

/** The slots of a band scale that have room for their numbers: all, or else every fifth. */
export function numberedSlots({ band }: Scale, slots: number[]): number[] {
  const every = (band?.step ?? 0) >= NUMBERED_FROM ? 1 : 5;
  return slots.filter((slot) => slot % every === 0);
}

/** Polar scales on the largest circle in `box`. `x` goes once round, and `y` is 1 at the rim. */
export function polar(box: Box, x: Measure = {}): Scales {
  const radius = Math.min(box.width, box.height) / 2;
  const centre: Point = [box.left + box.width / 2, box.top + box.height / 2];
  const y = scaleLinear([0, 1], [0, radius]);
  if (!x.band) return { x: scaleOf(x, [0, 2 * Math.PI]), y, box, centre };
  const [first, last] = x.band;
  const step = (2 * Math.PI) / (last - first + 1);
  const band = { step, width: step * (1 - (x.padding ?? 0)) };
  return { x: Object.assign(scaleLinear([first, first + 1], [0, step]), { band }), y, box, centre };
}

interface Layout {
  x: Axis;
  y: Axis;
  /** Fixes the pixels for the upright axis, which otherwise fits its ticks. */
  left?: number;
  /** The pixels above the marks, which otherwise hold just the upright axis's label. */
  above?: number;
  /** Labels that stand to the right of the marks, and need room there if their slots can hold them. */
  beside?: string[];
  /** Makes it no wider than it is tall. */
  square?: boolean;
}

/** Fits two axes into `outer`. */
export function layOut(outer: Box, { above = MARGIN.top, beside = [], ...spec }: Layout): Axes {
  const top = outer.top + above;
  const height = Math.max(1, outer.height - above - MARGIN.bottom);
  const y = scaleOf(spec.y, [top + height, top]);
  const every = y.band && spec.y.format && !spec.y.ticks ? Math.ceil(LINE / y.band.step) : 1;
  const up = ticksOf(withPowers(spec.y), Math.max(2, Math.round(height / TICK_PITCH.up))).filter(
    (_, index) => index % every === 0,
  );
  const margin = spec.left ?? 8 + Math.max(0, ...up.map(({ label }) => textWidth(label)));
  const left = outer.left + margin;
  const shown = y.band && y.band.step < LINE ? [] : beside;
  const right = MARGIN.right + Math.max(0, ...shown.map((label) => 10 + textWidth(label, 13)));
  const width = clamp(outer.width - margin - right, 1, spec.square ? height : Infinity);
  const x = scaleOf(spec.x, [left, left + width]);
  const ticked = { ...outer, width: margin + width + MARGIN.right };
  return {
    x,
    y,
    box: { left, top, width, height },
    outer,
    across: { label: spec.x.label, ticks: ticksAcross(withPowers(spec.x), x, ticked) },
    up: { label: spec.y.label, ticks: up },
  };
}

/** The ticks that an axis asks for by name, if it does not leave them to round values. */
function namedTicks({ ticks, band, format }: Axis): number[] | undefined {
  return ticks ?? (band && format && range(...band));
}

function ticksOf(axis: Axis, count: number): Tick[] {
  const { band, format } = axis;
  const domain: Span | undefined = band ? [band[0] - 0.5, band[1] + 0.5] : axis.domain;
  const round = domain ? ticks(...domain, count) : [];
  const values = namedTicks(axis) ?? round.filter((at) => format || Number.isInteger(at));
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
  const named = namedTicks(axis);
  for (let thinning = 1; ; thinning++) {
    const every = named ? thinning : 1;
    const all = ticksOf(axis, Math.max(1, wanted + 1 - thinning));
    const kept = all.filter((_, index) => index % every === 0).filter(inside);
    if (kept.every(apart)) return kept;
    if (!named && thinning >= wanted) return kept.slice(-1);
  }
}
