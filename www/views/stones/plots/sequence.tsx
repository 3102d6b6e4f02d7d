/** One pile's values: plotted with their period marked, and folded. */

import { int } from "../../../base/format.js";
import { range } from "../../../base/numbers.js";
import { seatColour } from "../../../base/palette.js";
import type { Text } from "../../../locales/index.js";
import { Chart } from "../../../plot/chart.js";
import { fold } from "../../../plot/fold.js";
import { Band, Dots, Guides, On } from "../../../plot/marks.js";
import type { Plot, Subject } from "../../../plot/plot.js";
import { layOut } from "../../../plot/scales.js";
import type { Output } from "../../../solver/client.js";
import type { Exact } from "../../../solver/types.js";
import { plain } from "../../../ui/text.js";
import type { Options } from "../options.js";
import { readFlag, readNumber } from "../read.js";
import { rulesLine } from "../words.js";

type Found = Output<"stonesPeriod">;
/** A search for the period, which may be under way or stopped. */
export type Search = Omit<Found, "cycle"> & Partial<Found> & { isOver?: boolean };

interface Data {
  /** The values from size 0 on. */
  head: number[];
  /** The search, once it is over. */
  found: Search | undefined;
  piles: Exact[];
}

/** The most values that either plot shows. */
export const LENGTH = 1200;
export const WIDEST_FOLD = 150;
const FOLD_ROWS = 12;
/** With more kinds than this, colours repeat and a legend would mislead. */
const MOST_IN_LEGEND = 12;

/** What is known of the period, in a sentence or two. */
export function periodText(search: Search | undefined, { stonesPlots: words }: Text): string {
  const { values, outcomes, computed = 0, isOver } = search ?? {};
  let found = isOver ? words.noRoom : words.searching;
  if (computed > 2 * LENGTH) found = words.noPeriod(int(computed - 1));
  if (values) found = words.period(int(values.period), int(values.start));
  if (values && values.period > WIDEST_FOLD) found += words.tooWide;
  const isSame = outcomes?.period === values?.period && outcomes?.start === values?.start;
  return !outcomes || isSame
    ? found
    : found + words.outcomePeriod(int(outcomes.period), int(outcomes.start));
}

/** The period, unless it is too long to be a row. */
export function naturalWidth(found: Search | undefined): number {
  const period = found?.values?.period ?? Infinity;
  return period <= WIDEST_FOLD ? period : 24;
}

export function foldWidth(found: Search | undefined, options: Options): number {
  return readNumber(options.fold, 1, WIDEST_FOLD) ?? naturalWidth(found);
}

const valueLabel = ({ options, text: { stonesPlots: words } }: Subject<Options, Data>) =>
  readFlag(options.misere) ? words.outcome : words.grundy;

/** What the two plots share, for `values` that begin at the size `first`. */
function stretch(subject: Subject<Options, Data>, first: number, values: number[]) {
  const { data, options, text } = subject;
  const valueAt = (size: number) => values[size - first] ?? 0;
  const sizes = range(first, first + values.length - 1);
  const description = {
    rules: rulesLine(options, text),
    alt: plain(periodText(data.found, text)),
    table: () => ({
      columns: [text.stonesPlots.size, valueLabel(subject)],
      rows: sizes.map((size) => [size, valueAt(size)]),
    }),
  };
  const cursor = {
    value: readNumber(options.size),
    pick: (size: number) => ({ size: String(size) }),
    describe: (size: number) => text.stonesPlots.reading(int(size), valueAt(size)),
  };
  return { first, last: first + values.length - 1, values, sizes, valueAt, description, cursor };
}

function plotted(subject: Subject<Options, Data>) {
  const { head, piles } = subject.data;
  const found = subject.data.found?.values;
  const wanted = found ? Math.max(24, found.start + 3 * found.period) : Infinity;
  const shown = stretch(subject, 0, head.slice(0, wanted > 2 * LENGTH ? 100 : wanted + 1));
  const marked = piles.filter((size) => size <= shown.last).map(Number);
  return { ...shown, marked, period: found && found.start < shown.last ? found : undefined };
}

export const valuesPlot: Plot<Options, Data> = {
  name: "grundy",
  title: ({ stonesPlots: words }, { misere }) =>
    readFlag(misere) ? words.outcomePlot : words.grundyPlot,
  height: () => 280,

  describe(subject) {
    const words = subject.text.stonesPlots;
    const { description, period } = plotted(subject);
    const legend = [
      ...(period ? [{ label: words.firstPeriod, colour: "line" as const }] : []),
      { label: words.inPlay, colour: "accent" as const, mark: "diamond" as const },
    ];
    return { ...description, legend };
  },

  draw(subject, box) {
    const { values, sizes, last, valueAt, marked, period, cursor } = plotted(subject);
    const axes = layOut(box, {
      x: { label: subject.text.stonesPlots.size, domain: [-0.5, last + 0.5] },
      y: { label: valueLabel(subject), domain: [-0.5, Math.max(1, ...values) + 0.5] },
    });
    const starts =
      period &&
      sizes.filter((size) => size >= period.start && (size - period.start) % period.period === 0);
    const area = Math.min(44, Math.max(8, (axes.box.width / last) ** 2 / 2));
    const marks = (
      <Chart axes={axes}>
        {period && (
          <Band x={[period.start - 0.5, Math.min(last + 1, period.start + period.period) - 0.5]} />
        )}
        <Guides x={starts?.map((size) => size - 0.5)} colour="muted" dashed />
        <Dots data={sizes} x={(size) => size} y={valueAt} area={area} colour="c1" />
        <Dots
          data={marked}
          x={(size) => size}
          y={valueAt}
          area={110}
          shape="diamond"
          colour="accent"
        />
      </Chart>
    );
    const mark = (size: number) => (
      <On scales={axes}>
        <Guides x={[size]} />
      </On>
    );
    return { marks, cursor: { ...cursor, min: 0, max: last, at: axes.x.invert, mark } };
  },
};

function folded(subject: Subject<Options, Data>) {
  const { data, options } = subject;
  const columns = foldWidth(data.found, options);
  // A long run-up would fill the picture, so then the fold begins where the period does.
  const start = data.found?.values?.start ?? 0;
  const first = start > (FOLD_ROWS / 2) * columns ? start : 0;
  const source = first > 0 ? Array.from(data.found?.cycle ?? []) : data.head;
  return {
    ...stretch(subject, first, source.slice(0, FOLD_ROWS * columns - (first % columns))),
    columns,
  };
}

export const foldPlot: Plot<Options, Data> = {
  name: "grundy-fold",
  title: (text) => text.stonesPlots.fold,
  caption: (text) => text.stonesPlots.foldHelp,
  height: () => 280,

  describe(subject) {
    const { description, values } = folded(subject);
    const present = [...new Set(values)].sort((a, b) => a - b);
    const named = present.every((value) => value < MOST_IN_LEGEND) ? present : [];
    return {
      ...description,
      legend: named.map((value) => ({ label: String(value), colour: seatColour(value) })),
    };
  },

  draw(subject, box) {
    const { first, last, columns, valueAt, cursor } = folded(subject);
    const words = subject.text.stonesPlots;
    const drawn = fold(box, {
      ...{ first, last, columns, xLabel: words.column, yLabel: words.rowStart },
      colour: (size) => seatColour(valueAt(size)),
      label: (size) => String(valueAt(size)),
    });
    return { marks: drawn.marks, cursor: drawn.cursor(cursor) };
  },
};
