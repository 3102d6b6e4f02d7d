/** Every seat's offset at up to millions of sizes, drawn as the rows arrive. */

import { nice, ticks } from "d3-array";
import { int, signed, signedAmount } from "../../base/format.js";
import { extent, range } from "../../base/numbers.js";
import { seatPaint } from "../../base/palette.js";
import type { Figure } from "../../kit/figure.js";
import { choice, exactPick, pick, size, type Values, zoom } from "../../kit/options.js";
import { RULE_NAMES, rules } from "../../kit/rules.js";
import type { Text } from "../../locales/index.js";
import { type Axis, MARGIN } from "../../plot/axes.js";
import {
  along,
  Chart,
  Dots,
  Guides,
  layOut,
  NARROW,
  type Span,
  type Subject,
  seatShape,
} from "../../plot/index.js";
import { type LegendItem, legend } from "../../plot/legend.js";
import { Raster } from "../../plot/raster.js";
import { fitWindow, slots } from "../../plot/zoom.js";
import type { Output } from "../../solver/client.js";
import type { Rules } from "../../solver/types.js";
import { withinReach } from "../reach.js";
import { LastSizeControl, RowControl, ScaleControl, SeatControl, shownSeats } from "./controls.js";
import { columnsOf, isExact, type Layers, loadLayers, offsetsAt, tileOf } from "./layers.js";

export type LongTable = Output<"plan"> & {
  rules: Rules;
  /** How many of the plotted rows were there at the solver's last report. */
  rows: number;
  complete: boolean;
  detail?: Layers;
};

const USUAL_SIZE = 100_000;

const OPTIONS = {
  ...rules(4),
  n: size(USUAL_SIZE),
  seat: pick(),
  row: exactPick(),
  zoom,
  scale: choice(["linear", "log"], { logarithmic: "log" }),
};

export type DensityOptions = Values<typeof OPTIONS>;

/** With this many pixels for each size, rows are drawn as points rather than as density. */
const POINT_PITCH = 2.8;
const OFFSET_TICKS = 6;

const height = (narrow: boolean) => (narrow ? 330 : 400);

/** An upright axis of offsets, with ticks at whole numbers. */
export function offsetAxis(text: Text, offsets: Span): Axis {
  return {
    label: text.explore.offset,
    domain: slots(offsets),
    ticks: ticks(...offsets, OFFSET_TICKS).filter(Number.isInteger),
    format: (offset) => signed(offset),
  };
}

function legendOf(seats: number[], text: Text): LegendItem[] {
  return seats.map((seat) => ({
    label: text.common.seat(seat),
    colour: seatPaint(seat),
    mark: seatShape(seat),
  }));
}

/** What the options put on screen, and the pictures that can show it, the latest last. */
function sceneOf({ data, options }: Subject<DensityOptions, LongTable>) {
  const seats = shownSeats(options, data.rules.players);
  const logarithmic = options.scale === "log";
  const layers = [...new Set([data.detail?.overview, data.detail?.latest])]
    .filter((layer) => layer !== undefined)
    .filter(
      ({ input }) => String(input.seats) === String(seats) && input.logarithmic === logarithmic,
    );
  const all: Span = [1, data.last];
  const row = options.row === undefined ? undefined : Number(options.row);
  return { seats, layers, logarithmic, row, window: fitWindow(options.zoom ?? all, all) };
}

export const density: Figure<typeof OPTIONS, LongTable> = {
  name: "density",
  options: OPTIONS,
  takes: ["names", "highlight", "notes"],
  inputs: [...RULE_NAMES, "n"],
  sizeOption: "row",
  raster: true,
  zooms: true,
  title: ({ explore }) => explore.density.title,
  caption: ({ explore }, { goal }) => explore.density.caption(goal === "find"),
  height,
  controls: { n: LastSizeControl, row: RowControl, seat: SeatControl, scale: ScaleControl },

  load: (ask, { players, goal, ties, n }, show) =>
    withinReach(n, USUAL_SIZE, async (n) => {
      const plan = await ask("plan", { players, goal, ties, n });
      const { rules, reach } = plan.status;
      const upTo = (rows: number) => ({
        ...plan,
        rules,
        rows: Math.min(rows, plan.last),
        complete: false,
      });
      show(upTo(reach));
      const status = await ask("extend", { ...rules, n: plan.n }, ({ rows }) => show(upTo(rows)));
      return { ...upTo(plan.last), status, complete: true };
    }),

  detail(subject, width) {
    const { data, text } = subject;
    const { seats, window, logarithmic, row } = sceneOf(subject);
    const around = legend(legendOf(seats, text), width).height + MARGIN.top + MARGIN.bottom;
    // The whole width, since that inside the axes changes when a tick's label gains a digit.
    const area = { width, height: height(width < NARROW) - around };
    const table = { ...data.rules, n: data.last };
    const picture = { ...table, first: window[0], last: window[1], ...area, logarithmic, seats };
    return {
      of: table,
      inputs: [picture, row],
      load: (ask, palette, before) => loadLayers(ask, picture, row, palette, before),
    };
  },

  describe(subject) {
    const { data, text } = subject;
    const words = text.explore.density;
    const { seats, layers, window } = sceneOf(subject);
    const layer = layers.at(-1);
    return {
      rules: text.common.rules(data.rules),
      alt: words.alt(text.common.list(seats.map(text.common.seat)), int(window[0]), int(window[1])),
      legend: legendOf(seats, text),
      table: () => ({
        columns: [
          ...words.spanColumns,
          ...seats.map(text.common.seat).flatMap(words.extremeColumns),
        ],
        rows: layer ? columnsOf(layer) : [],
      }),
    };
  },

  draw(subject, box) {
    const { data, text } = subject;
    const { detail } = data;
    const words = text.explore.density;
    const { seats, layers, window, logarithmic } = sceneOf(subject);
    // On a logarithmic axis a size reaches from itself to the next.
    const middle = logarithmic ? 0.5 : 0;
    const layer = layers.at(-1);
    const pitch = box.width / (window[1] - window[0] + 1);
    const asPoints = layer && isExact(layer) && pitch >= POINT_PITCH;
    const points = (asPoints ? range(...window) : []).flatMap((n) => {
      const offsets = layer && offsetsAt(layer, n);
      return offsets ? [{ n, offsets }] : [];
    });
    // A few small sizes would lie flat on the scale of the whole table.
    const span: Span =
      points.length > 0
        ? nice(...extent([-1, 1, ...points.flatMap(({ offsets }) => offsets)]), OFFSET_TICKS)
        : (detail?.latest.range ?? [-1, 1]);
    const axes = layOut(box, {
      x: {
        label: text.common.size,
        domain: slots([window[0] + middle, window[1] + middle]),
        logarithmic,
      },
      y: offsetAxis(text, span),
    });
    const marks = (
      <Chart axes={axes} grid={false}>
        {!asPoints && <Raster tiles={layers.map(tileOf)} />}
        <Guides y={[0]} colour="muted" dashed />
        {seats.map((seat, index) => (
          <Dots
            class="points"
            data={points}
            x={({ n }) => n}
            y={({ offsets }) => offsets[index] ?? 0}
            shape={seatShape(seat)}
            colour={seatPaint(seat)}
            area={Math.min(60, 3 * pitch)}
          />
        ))}
      </Chart>
    );

    function describe(n: number): string {
      const picked = detail?.picked;
      const offsets =
        picked?.n === n
          ? seats.map((seat) => picked.offsets[seat] ?? 0)
          : layer && offsetsAt(layer, n);
      const label = `n = ${int(n)}`;
      if (offsets) {
        const listed = offsets.map(signedAmount).join(" ");
        return text.common.labelled(label, words.offsets(listed, offsets.length));
      }
      const missing = n > Math.max(data.rows, detail?.latest.read ?? 0);
      return missing ? text.common.labelled(label, words.notComputed) : label;
    }
    return {
      marks,
      zoom: { extent: [1, data.last], window, box: axes.box, logarithmic },
      cursor: along(axes, [1, data.last], { option: "row", offset: middle, describe }),
    };
  },
};
