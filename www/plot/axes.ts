/** Two labelled axes: their ticks, and the room that they take around the marks. */

import { ticks } from "d3-array";
import { int, percentTicks } from "../base/format.js";
import { clamp, range } from "../base/numbers.js";
import { textWidth } from "../base/typeset.js";
import { type Box, type Measure, type Scale, type Scales, type Span, scaleOf } from "./scales.js";
import { shared } from "./shared.js";

export interface Axis extends Measure {
  label: string;
  /** Without a format, ticks fall on whole numbers only. With one, a band names every slot. */
  format?(value: number): string;
  /** In place of round values. Across the plot, those that would collide are thinned out. */
  ticks?: number[];
}

interface Tick {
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
/** The pixels that a line of text needs. */
const LINE = 15;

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

/** `axis`, widened to what the same axis of a neighbouring panel covers. */
function sharedAxis(outer: Box, direction: "x" | "y", axis: Axis): Axis {
  if (!outer.shared) return axis;
  const { label, domain, band, format } = axis;
  // Chances compare whatever they are chances of. Anything else must have the same label.
  const name = `${direction} ${band ? "band" : "domain"} ${format === percentTicks ? "%" : label}`;
  if (!band) {
    const wider = domain && shared(outer, name, domain);
    // Ticks that were chosen for less would leave the rest of the axis bare.
    return String(wider) === String(domain) ? axis : { ...axis, domain: wider, ticks: undefined };
  }
  const own = (at: number) => (format && at >= band[0] && at <= band[1] ? format(at) : "");
  return { ...axis, band: shared(outer, name, band), format: format && own };
}

/** Fits two axes into `outer`. */
export function layOut(outer: Box, { above = MARGIN.top, beside = [], ...wanted }: Layout): Axes {
  const spec = {
    ...wanted,
    x: sharedAxis(outer, "x", wanted.x),
    y: sharedAxis(outer, "y", wanted.y),
  };
  const widest = (side: string, pixels: number) => shared(outer, side, [0, pixels])[1];
  const top = outer.top + above;
  const height = Math.max(1, outer.height - above - MARGIN.bottom);
  const y = scaleOf(spec.y, [top + height, top]);
  const every = y.band && spec.y.format && !spec.y.ticks ? Math.ceil(LINE / y.band.step) : 1;
  const up = ticksOf(withPowers(spec.y), Math.max(2, Math.round(height / TICK_PITCH.up))).filter(
    (_, index) => index % every === 0,
  );
  const margin = widest(
    "left",
    spec.left ?? 8 + Math.max(0, ...up.map(({ label }) => textWidth(label))),
  );
  const left = outer.left + margin;
  const shown = y.band && y.band.step < LINE ? [] : beside;
  const right =
    MARGIN.right + widest("right", Math.max(0, ...shown.map((label) => 10 + textWidth(label, 13))));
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

/** A logarithmic axis has its ticks at powers of ten, with 2 and 5 times those if it is short. */
function withPowers(axis: Axis): Axis {
  const [from, to] = axis.domain ?? [0, 1];
  if (!axis.logarithmic || to < 10 * from) return axis;
  const ticks = range(Math.floor(Math.log10(from)), Math.floor(Math.log10(to)))
    .flatMap((power) => (to < 300 * from ? [1, 2, 5] : [1]).map((digit) => digit * 10 ** power))
    .filter((tick) => tick >= from && tick <= to);
  return { ticks, ...axis };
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
