import type { ComponentChildren } from "preact";
import { Guides, Label, On, Outline } from "./marks.js";
import { type Axes, pixels } from "./scales.js";
import { round } from "./shapes.js";

interface ChartProps {
  axes: Axes;
  /** Whether a pale line runs across from each tick of the upright axis. @default true */
  grid?: boolean;
  /** Cuts the marks off at the left and right, as a zoomed plot needs. */
  clip?: boolean;
  children: ComponentChildren;
}

/** Two labelled axes, with marks on their scales. */
export function Chart({ axes, grid = true, clip, children }: ChartProps) {
  const { x, y, box, outer, across, up } = axes;
  const bottom = round(box.top + box.height);
  const stubs = across.ticks.map(({ value }) => `M${round(x(value))},${bottom}v4`).join("");
  return (
    <>
      <On scales={pixels(outer)}>
        <g class="y-ticks">
          {up.ticks.map(({ value, label }) => (
            <Label x={box.left - 6} y={y(value)} anchor="end" colour="muted">
              {label}
            </Label>
          ))}
        </g>
        <g class="x-ticks">
          {across.ticks.map(({ value, label }) => (
            <Label x={x(value)} y={bottom + 13} colour="muted">
              {label}
            </Label>
          ))}
        </g>
        <Outline d={`M${round(box.left)},${bottom}h${round(box.width)}${stubs}`} colour="muted" />
        <Label x={outer.left} y={outer.top + 8} anchor="start" colour="muted">
          {up.label}
        </Label>
        <Label x={box.left + box.width / 2} y={outer.top + outer.height - 8} colour="muted">
          {across.label}
        </Label>
      </On>
      <On scales={axes} clip={clip}>
        {grid && <Guides y={up.ticks.map(({ value }) => value)} colour="line" opacity={0.6} />}
        {children}
      </On>
    </>
  );
}
