/** What a plot is: pure functions from data and options to marks, so Node draws it as a browser does. */

import type { ComponentChildren } from "preact";
import type { Colour } from "../base/palette.js";
import type { State } from "../base/state.js";
import type { Table } from "../base/table.js";
import type { Text } from "../locales/index.js";
import { stacked } from "./areas.js";
import type { Cursor } from "./cursor.js";
import { Labels } from "./labels.js";
import { type LegendItem, legend } from "./legend.js";
import { On } from "./marks.js";
import { HighlightContext } from "./paint.js";
import type { Places } from "./places.js";
import { type Box, pixels } from "./scales.js";
import type { Zoom } from "./zoom.js";

/** Below this many pixels a plot has its phone height. The style sheet has the same figure. */
export const NARROW = 520;

/** The pixels for the line of a status. */
const STATUS = 24;

export interface Subject<Options, Data> {
  data: Data;
  options: Options;
  text: Text;
}

export interface Plot<Options = State, Data = unknown> {
  /** Its `data-figure`, and the stem of its saved files. */
  name: string;
  /**
   * The title, caption and height must do without `data`. Most never read it, and then nothing
   * moves when it arrives.
   */
  title(text: Text, options: Options, data?: Data): string;
  /** What the plot shows, in plain text. It must be as true of a still picture. */
  caption?(text: Text, options: Options, data?: Data): string;
  /** What the reader can do, which only a live plot says. It may hold the markup of `rich`. */
  hint?(text: Text, options: Options): string;
  /** In pixels, legend included. */
  height(narrow: boolean, options: Options, data?: Data): number;
  /** Whether the reader may zoom along the x axis. The plot then has the option `zoom`. */
  zooms?: boolean;
  /** Whether it shows pixels from the solver, for which a picture needs a browser. */
  raster?: boolean;
  /** The seats that keep their colour, counted from 0. With none, they all do. */
  highlighted?(options: Options): number[];
  /** How many readings its readout has room for, each on a line of its own. @default 1 */
  readings?(options: Options): number;
  describe(subject: Subject<Options, Data>): Description;
  draw(subject: Subject<Options, Data>, box: Box, narrow: boolean): Drawing<Options>;
}

export interface Description {
  /** The rules in a line, printed in saved pictures and data. */
  rules?: string;
  /** What the drawing rests on and does not spell out, printed under a saved picture. */
  finding?: string;
  /** What a reader who cannot see the plot should learn from it. */
  alt: string;
  legend?: LegendItem[] | undefined;
  /** A line under the legend that says how things stand. */
  status?: { text: string; colour: Colour } | undefined;
  table(): Table;
}

export interface Drawing<Options = State> {
  marks: ComponentChildren;
  /** From `follow` or `along`. */
  cursor?: ((options: Options) => Cursor<Options> | undefined) | undefined;
  /** Where notes go, if not just where the cursor can. */
  places?: Places;
  /** The window of a plot that zooms. */
  zoom?: Zoom | undefined;
  /** The readout while nothing is picked. */
  note?: string | undefined;
}

export interface Composed<Options> extends Omit<Drawing<Options>, "cursor"> {
  cursor: Cursor<Options> | undefined;
  description: Description;
  width: number;
  height: number;
}

/** A legend and a status, which take `least` pixels or more off the top of a box at the origin. */
export function headed(
  { legend: items = [], status }: Pick<Description, "legend" | "status">,
  box: Box,
  least = 0,
) {
  const key = legend(items, box.width);
  const below = status ? STATUS : 0;
  const areas = stacked(box, {
    key: Math.max(key.height, least - below),
    status: below,
    plot: "rest",
  });
  /** They, and the marks of what is drawn in the rest. */
  const over = (marks: ComponentChildren) => (
    <>
      {key.marks}
      <On scales={pixels(areas.status)}>
        {status && <Labels {...status} class="gauge" anchor="start" dy={-3} size={13} bold />}
      </On>
      <On scales={pixels(areas.plot)}>{marks}</On>
    </>
  );
  return { box: areas.plot, over };
}

/** A plot at one width, with its legend and status above it. */
export function compose<Options, Data>(
  plot: Plot<Options, Data>,
  subject: Subject<Options, Data>,
  width: number,
): Composed<Options> {
  const narrow = width < NARROW;
  const height = plot.height(narrow, subject.options, subject.data);
  const description = plot.describe(subject);
  const head = headed(description, { left: 0, top: 0, width, height });
  const drawing = plot.draw(subject, head.box, narrow);
  const cursor = drawing.cursor?.(subject.options);
  const marks = (
    <g font-size={12} stroke-linejoin="round">
      <HighlightContext.Provider value={plot.highlighted?.(subject.options) ?? []}>
        {head.over(drawing.marks)}
      </HighlightContext.Provider>
    </g>
  );
  return { ...drawing, marks, cursor, description, width, height };
}
