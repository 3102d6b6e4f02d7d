import type { ComponentChildren } from "preact";
import type { Axes } from "./axes.js";
import { Guides, On } from "./marks.js";
import { Outline, Writing } from "./paint.js";
import { round } from "./shapes.js";

interface ChartProps {
  axes: Axes;
  /** Whether a pale line runs across from each tick of the upright axis. @default true */
  grid?: boolean;
  children: ComponentChildren;
}

/** Two labelled axes, with marks on their scales. */
export function Chart({ axes, grid = true, children }: ChartProps) {
  const { x, y, box, outer, across, up } = axes;
  const bottom = round(box.top + box.height);
  const stubs = across.ticks.map(({ value }) => `M${round(x(value))},${bottom}v4`).join("");
  return (
    <On scales={axes}>
      <g class="y-ticks">
        {up.ticks.map(({ value, label }) => (
          <Writing x={box.left - 6} y={y(value)} anchor="end" colour="muted">
            {label}
          </Writing>
        ))}
      </g>
      <g class="x-ticks">
        {across.ticks.map(({ value, label }) => (
          <Writing x={x(value)} y={bottom + 13} colour="muted">
            {label}
          </Writing>
        ))}
      </g>
      <Outline d={`M${round(box.left)},${bottom}h${round(box.width)}${stubs}`} colour="muted" />
      <Writing x={outer.left} y={outer.top + 8} anchor="start" colour="muted">
        {up.label}
      </Writing>
      <Writing x={box.left + box.width / 2} y={outer.top + outer.height - 8} colour="muted">
        {across.label}
      </Writing>
      {grid && <Guides y={up.ticks.map(({ value }) => value)} colour="line" opacity={0.6} />}
      {children}
    </On>
  );
}
