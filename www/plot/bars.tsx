/** Chances as level bars beside a fair share, each with its name and its value. */

import type { ComponentChildren } from "preact";
import { percentTicks } from "../base/format.js";
import type { Colour } from "../base/palette.js";
import { cut } from "../base/typeset.js";
import { layOut } from "./axes.js";
import { mark } from "./channels.js";
import { Chart } from "./chart.js";
import { follow } from "./follow.js";
import { Labels } from "./labels.js";
import { Guides, Rects } from "./marks.js";
import { Tint } from "./paint.js";
import type { Box } from "./scales.js";

export interface Bar {
  name: string;
  chance: number;
  /** What stands beside it: in bold, and then not. */
  value: [bold: string, plain: string];
  readout: string;
  colour: Colour;
  opacity?: number;
}

/** The most of the plot's width that a bar's name takes. */
const NAME_SHARE = 0.6;

interface Spec<Name extends string> {
  /** Of the axis of chances. */
  label: string;
  fair: number;
  /** The option that holds the picked bar, counted from 1. */
  option: Name;
  /** Puts the values in a column after the fair share, for bars that all end before it. */
  aligned?: boolean;
  /** More marks on the same scales. */
  children?: ComponentChildren;
}

export function chanceBars<Name extends string>(box: Box, data: Bar[], spec: Spec<Name>) {
  const { label, fair, option } = spec;
  const key = (bar: Bar) => data.indexOf(bar) + 1;
  const bars = mark(data, { x: ({ chance }) => [0, chance], y: key, least: 1 });
  const longest = Math.max(...data.map(({ chance }) => chance));
  const format = (row: number) => cut(data[row - 1]?.name ?? "", NAME_SHARE * box.width);
  const axes = layOut(box, {
    x: { label, domain: [0, longest], format: percentTicks },
    y: { label: "", band: [1, data.length], padding: 0.25, thickest: 30, format },
    beside: data.map(({ value }) => value.join("")),
  });
  const text = ({ value: [bold, plain] }: Bar) => [<Tint bold>{bold}</Tint>, plain];
  const x = spec.aligned ? longest : bars.x;
  const marks = (
    <Chart axes={axes} grid={false}>
      <Guides x={[fair]} colour="muted" dashed />
      {spec.children}
      <Rects {...bars} colour={({ colour }) => colour} opacity={({ opacity }) => opacity} />
      <Labels
        {...bars}
        class="value"
        {...{ x, text }}
        side="right"
        size={13}
        fit
        halo={!spec.aligned}
      />
    </Chart>
  );
  return { marks, cursor: follow(axes, bars, { option, key, describe: ({ readout }) => readout }) };
}
