/** A sequence wrapped into rows. When the rows are as wide as its period, the columns turn solid. */

import { int } from "../base/format.js";
import { range } from "../base/numbers.js";
import type { Colour } from "../base/palette.js";
import { layOut } from "./axes.js";
import { mark, wrapped } from "./channels.js";
import { Chart } from "./chart.js";
import { follow, type Picking } from "./follow.js";
import { Labels } from "./labels.js";
import { Rects } from "./marks.js";
import type { Box } from "./scales.js";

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

/** The pixels that a cell needs for a gap around it, and that a tick would like to have. */
const GAPS_FROM = 14;
const TICK_PITCH = 50;

/** The marks, the axes, and the maker of a cursor over the indices. */
export function fold(box: Box, { first, last, columns, colour, label, xLabel, yLabel }: Fold) {
  const [top, bottom] = [Math.floor(first / columns), Math.floor(last / columns)];
  const every = Math.ceil((bottom - top + 1) / (box.height / TICK_PITCH));
  const ticks = range(top, bottom).filter((row) => (row - top) % every === 0);
  const axes = layOut(box, {
    x: { label: xLabel, band: [0, columns - 1] },
    y: { label: yLabel, band: [top, bottom], ticks, format: (row) => int(row * columns) },
    // Fitted to the ticks, it would twitch as the reader drags the width.
    left: 14 + 8 * String(last).length,
  });
  const gap = [axes.x, axes.y].every(({ band }) => band && band.step >= GAPS_FROM) ? 1 : 0;
  const cells = mark(range(first, last), { ...wrapped(columns), inset: [gap, gap] });
  const marks = (
    <Chart axes={axes} grid={false}>
      <g shape-rendering={gap ? undefined : "crispEdges"}>
        <Rects {...cells} colour={colour} />
      </g>
      {label && <Labels {...cells} text={label} size={10} colour="paper" fit />}
    </Chart>
  );
  const cursor = <Name extends string = never, Picks = unknown>(
    picking: Picking<number, Name, Picks>,
  ) => follow(axes, cells, { highlight: "around", rowStep: columns, ...picking });
  return { marks, axes, cursor };
}
