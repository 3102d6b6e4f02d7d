/** Two labelled axes, and the scales between data and pixels. */

import { axisBottom, axisLeft } from "d3-axis";
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { select } from "d3-selection";
import { type Child, svg } from "../ui/dom.js";
import { int } from "../ui/format.js";
import type { Box, Surface } from "./figure.js";
import { label, line } from "./marks.js";

export interface Axis {
  label: string;
  /** Left to right, or bottom to top. */
  domain: readonly [number, number];
  /** Without a format, ticks fall on whole numbers only. */
  format?(value: number): string;
  ticks?: number[];
  /** Widens the domain to round values. */
  nice?: boolean;
}

export interface Axes {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  /** The area inside the axes. */
  box: Box;
  /** Marks cut off at the edges of that area. */
  clip(...marks: Child[]): SVGElement;
  /** A line from top to bottom at the data value `x`. */
  vertical(x: number, className?: string): SVGElement;
  horizontal(y: number, className?: string): SVGElement;
}

/** Room for the two labels and the ticks, above and below the plotted area. */
export const MARGIN = { top: 26, bottom: 42, right: 12 };
const DIGIT_WIDTH = 7;

/** `margin` fixes the room left of the plot, which otherwise fits the ticks. */
export function drawAxes(
  surface: Surface,
  spec: { x: Axis; y: Axis; grid?: boolean; margin?: number },
): Axes {
  const height = surface.height - MARGIN.top - MARGIN.bottom;
  const bottom = MARGIN.top + height;
  const y = scaleLinear(spec.y.domain, [bottom, MARGIN.top]);
  const yTicks = ticks(spec.y, y, height / 45);
  const left = spec.margin ?? 10 + yTicks.widest;
  const width = Math.max(1, surface.width - left - MARGIN.right);
  const x = scaleLinear(spec.x.domain, [left, left + width]);
  const roughly = ticks(spec.x, x, 5).widest;
  const xTicks = ticks(spec.x, x, width / Math.max(56, 1.4 * roughly + 8));
  const fits = (value: number) =>
    x(value) + (xTicks.format(value).length * DIGIT_WIDTH) / 2 <= surface.width + 2;

  const across = svg("g", { class: "axis", transform: `translate(0,${bottom})` });
  const up = svg("g", { class: "axis grid", transform: `translate(${left},0)` });
  const xAxis = axisBottom<number>(x)
    .tickValues(xTicks.values.filter(fits))
    .tickFormat(xTicks.format);
  const yAxis = axisLeft<number>(y).tickValues(yTicks.values).tickFormat(yTicks.format);
  select(across).call(xAxis.tickSize(4).tickSizeOuter(0));
  select(up).call(yAxis.tickSize(spec.grid === false ? 0 : -width).tickPadding(6));
  up.querySelector(".domain")?.remove();
  surface.add(
    up,
    across,
    label(0, 9, spec.y.label, { class: "axis-label", "text-anchor": "start" }),
    label(left + width / 2, surface.height - 9, spec.x.label, { class: "axis-label" }),
  );

  return {
    x,
    y,
    box: { left, top: MARGIN.top, width, height },
    clip(...marks) {
      const area = { x: left, y: 0, width, height: surface.height };
      return svg("svg", { ...area, viewBox: Object.values(area).join(" ") }, marks);
    },
    vertical: (at, className = "cursor") => line([x(at), MARGIN.top], [x(at), bottom], className),
    horizontal: (at, className = "guide") => line([left, y(at)], [left + width, y(at)], className),
  };
}

function ticks(axis: Axis, scale: ScaleLinear<number, number>, room: number) {
  const count = Math.max(2, Math.round(room));
  if (axis.nice) scale.nice(count);
  const format = axis.format ?? int;
  const values =
    axis.ticks ?? scale.ticks(count).filter((value) => axis.format || Number.isInteger(value));
  const widest = DIGIT_WIDTH * Math.max(1, ...values.map((value) => format(value).length));
  return { values, format, widest };
}
