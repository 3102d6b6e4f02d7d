/** Each seat's chance against the size at a real table, where the seats may drift far apart. */

import { int, percent, percentTicks } from "../../base/format.js";
import { clamp, extent, range } from "../../base/numbers.js";
import { seatPaint } from "../../base/palette.js";
import { along, Chart, Guides, Line, layOut, mark, type Span } from "../../plot/index.js";
import { fitWindow, slots } from "../../plot/zoom.js";
import type { Exact } from "../../solver/types.js";
import { seatList } from "../scene.js";
import type { AtTable, Seated } from "./either.js";
import { seatingOf, type TableOptions, tableRules } from "./table.js";

type Options = TableOptions & { n: Exact | undefined; scale: string; zoom: Span | undefined };

export interface Data extends Seated {
  last: number;
  /** For each seat, its chances at the sizes from 1 to `last`. */
  chances: Float64Array[];
}

/** The sizes run to this, or to the next power of ten that holds the marked one. */
const FEWEST_SIZES = 1000;
/** A line goes through at most this many sizes. */
export const POINTS = 1000;

const chancesAt = ({ chances }: Data, n: number) => chances.map((row) => row[n - 1] ?? 0);
const percents = (data: Data, n: number) => chancesAt(data, n).map((chance) => percent(chance, 2));

export const chancesAtTable: AtTable<Options, Data> = {
  async load(ask, options) {
    const table = seatingOf(options);
    const seating = await ask("readSeating", table);
    const { n = 1 } = options;
    const round = Math.max(FEWEST_SIZES, 10 ** Math.ceil(Math.log10(Number(n))));
    // A marked size past the limit is the solver's to refuse.
    const last = n > seating.limit ? n : Math.min(round, seating.limit);
    return {
      seating,
      last: Number(last),
      chances: await ask("seatingChances", { ...table, n: last }),
    };
  },

  describe({ data, text }) {
    const { seating, last } = data;
    const names = seating.seats.map((_, seat) => text.common.seat(seat));
    return {
      rules: tableRules(text, seating),
      alt: text.friends.chances.alt(int(last), text.common.bySeat(percents(data, last))),
      legend: names.map((label, seat) => ({ label, colour: seatPaint(seat) })),
      table: () => ({
        columns: ["n", ...names.map((name) => text.common.labelled(name, text.friends.chance))],
        rows: range(1, last).map((n) => [n, ...chancesAt(data, n)]),
      }),
    };
  },

  draw({ data, options, text }, box) {
    const { common, figures } = text;
    const { players, goal } = data.seating.rules;
    const all: Span = [1, data.last];
    const window = fitWindow(options.zoom ?? all, all);
    const step = Math.ceil((window[1] - window[0] + 1) / POINTS);
    const sizes = range(...window).filter((n) => (window[1] - n) % step === 0);
    const asChance = options.scale === "chance";
    const value = (row: Float64Array, n: number) =>
      asChance ? (row[n - 1] ?? 0) : n * ((row[n - 1] ?? 0) - 1 / players);
    const fair = asChance ? 1 / players : 0;
    // The wild chances of the smallest sizes would flatten all the others.
    const scaled = sizes.filter((n) => !asChance || n >= window[1] / 25);
    const domain = extent([
      fair,
      ...data.chances.flatMap((row) => scaled.map((n) => value(row, n))),
    ]);
    const axes = layOut(box, {
      x: { label: common.size, domain: slots(window) },
      y: asChance
        ? { label: common.chance(goal), domain, format: percentTicks }
        : { label: figures.chances.axis(goal), domain },
    });
    const line = (row: Float64Array) =>
      mark(sizes, { x: (n) => n, y: (n) => clamp(value(row, n), ...domain) });
    return {
      marks: (
        <Chart axes={axes}>
          <Guides y={[fair]} colour="muted" dashed />
          {data.chances.map((row, seat) => (
            <Line {...line(row)} colour={seatPaint(seat)} weight={1.5} />
          ))}
        </Chart>
      ),
      zoom: { extent: all, window, box: axes.box },
      cursor: along(axes, all, {
        option: "n",
        describe: (n) => common.labelled(`n = ${int(n)}`, seatList(text, percents(data, n))),
      }),
    };
  },
};
