/** The scales between data and pixels. */

import { scaleIdentity, scaleLinear, scaleLog } from "d3-scale";

export type Point = readonly [x: number, y: number];
export type Span = readonly [from: number, to: number];

/** A rectangle in CSS pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
  /** In one of two panels: what each scale must cover to serve both, by its name. */
  shared?: Map<string, Span>;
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

/** The pixels that a slot needs to show its padding. */
const PADDED_FROM = 4;
/** The pixels for two digits and a gap. */
const NUMBERED_FROM = 18.5;

function bandScale([first, last]: Span, measure: Measure, pixels: Span): Scale {
  const { padding = 0, thickest = Infinity, widest = Infinity, align = 0 } = measure;
  const [room, count] = [Math.abs(pixels[1] - pixels[0]), last - first + 1];
  const step = Math.min(widest, room / count);
  const start = Math.min(...pixels) + align * (room - step * count);
  const width = Math.min(thickest, step > PADDED_FROM ? step * (1 - padding) : step);
  const scale = scaleLinear([first - 0.5, last + 0.5], [start, start + step * count]);
  return Object.assign(scale, { band: { step, width } });
}

export function scaleOf(measure: Measure, pixels: Span): Scale {
  const { domain = [0, 1], logarithmic, band } = measure;
  if (band) return bandScale(band, measure, pixels);
  return logarithmic ? scaleLog(domain, pixels) : scaleLinear(domain, pixels);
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
