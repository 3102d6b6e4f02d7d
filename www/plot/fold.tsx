/** A sequence wrapped into rows. When the rows are as wide as its period, the columns turn solid. */

import { group } from "d3-array";
import { clamp, range } from "../base/numbers.js";
import type { Colour } from "../base/palette.js";
import { Chart } from "./chart.js";
import { Label, On, Rects } from "./marks.js";
import { type Box, layOut, type Span } from "./scales.js";

export interface Fold {
  /** The indices that are shown. An index sits in the column `index % columns`. */
  first: number;
  last: number;
  columns: number;
  colour(index: number): Colour;
  /** What to write in a cell, where there is room. */
  label?(index: number): string;
  xLabel: string;
  yLabel: string;
}

const LABELLED_FROM = 13;
const GAPS_FROM = 14;

/** The marks, the axes, and the geometry of a cursor over the indices. */
export function fold(box: Box, { first, last, columns, colour, label, xLabel, yLabel }: Fold) {
  const [top, bottom] = [Math.floor(first / columns), Math.floor(last / columns)];
  const every = Math.ceil((bottom - top + 1) / (box.height / 50));
  const starts = range(top, bottom).filter((row) => (row - top) % every === 0);
  const axes = layOut(box, {
    x: { label: xLabel, domain: [-0.5, columns - 0.5] },
    y: {
      label: yLabel,
      domain: [(bottom + 0.5) * columns, (top - 0.5) * columns],
      ticks: starts.map((row) => row * columns),
    },
    // Fitted to the ticks, it would twitch as the reader drags the width.
    left: 14 + 8 * String(last).length,
  });
  const column = (index: number) => index % columns;
  const start = (index: number) => index - column(index);
  const cell = {
    x: (index: number): Span => [column(index) - 0.5, column(index) + 0.5],
    y: (index: number): Span => [start(index) - columns / 2, start(index) + columns / 2],
  };
  const side = Math.min(axes.box.width / columns, axes.box.height / (bottom - top + 1));
  const gap = side >= GAPS_FROM ? 1 : 0;
  const indices = range(first, last);
  const marks = (
    <Chart axes={axes} grid={false}>
      <g shape-rendering={gap ? undefined : "crispEdges"}>
        {Array.from(group(indices, colour), ([paint, data]) => (
          <Rects data={data} {...cell} colour={paint} inset={[gap, gap]} />
        ))}
      </g>
      {label &&
        side >= LABELLED_FROM &&
        indices.map((index) => (
          <Label x={column(index)} y={start(index)} size={10} colour="paper">
            {label(index)}
          </Label>
        ))}
    </Chart>
  );
  const cursor = {
    min: first,
    max: last,
    rowStep: columns,
    at: (x: number, y: number) =>
      Math.round(axes.y.invert(y) / columns) * columns +
      clamp(Math.round(axes.x.invert(x)), 0, columns - 1),
    mark: (index: number) => (
      <On scales={axes}>
        <Rects data={[index]} {...cell} inset={[-2, -2]} ring />
      </On>
    ),
  };
  return { marks, axes, cursor };
}
