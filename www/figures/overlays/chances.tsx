/** Each seat's odds against the size under two sets of options: bars for one, and a line for the other. */

import { amount, int, percent, percentTicks, signedTicks } from "../../base/format.js";
import { clamp, extent, range } from "../../base/numbers.js";
import { seatPaint } from "../../base/palette.js";
import { plottedSeats } from "../../kit/rules.js";
import { playersOf } from "../../kit/seating.js";
import type { WriterOptions } from "../../kit/writer/options.js";
import { along, Chart, Guides, Lanes, Line, layOut, Rects, type Span } from "../../plot/index.js";
import type { Overlay, Side } from "../../plot/overlay.js";
import { mapPair } from "../../plot/pair.js";
import { fitWindow } from "../../plot/zoom.js";
import type { Exact } from "../../solver/types.js";
import { framing, MOST_LANES } from "../chances.js";
import { type Data as AtTable, POINTS } from "../friends/chances.js";
import { isSeated } from "../friends/either.js";
import type { TableOptions } from "../friends/table.js";
import { lastSize, type Scene, seatList } from "../scene.js";
import { against, axisOf, stripesOf } from "./keys.js";

type Options = TableOptions &
  Partial<WriterOptions> & { n: Exact | undefined; scale: string; zoom: Span | undefined };
type Data = Scene | AtTable;

/** The pixels for the legend and the axes, and for a lane. */
const [AROUND, LANE] = [110, 90];
const LANES_OF_FULL_HEIGHT = 4;
/** A phone opens on this many sizes, since the line would hide thinner bars. */
const NARROW_SIZES = 48;

/** One set's odds, whoever plays: its last size, and each seat's cases at a size. */
function courseOf({ data }: Side<Options, Data>) {
  if (!isSeated<AtTable>(data)) {
    const { counts, status } = data.survey;
    const cases = (n: number, seat: number) => counts[n]?.[seat] ?? 0;
    return { ...status.rules, last: lastSize(data.survey), cases };
  }
  const cases = (n: number, seat: number) => n * (data.chances[seat]?.[n - 1] ?? 0);
  return { ...data.seating.rules, last: data.last, cases };
}

type Course = ReturnType<typeof courseOf>;

export const chancesOverlay: Overlay<Options, Data> = {
  pick: "n",
  height: (_, sets) =>
    AROUND + LANE * clamp(Math.max(...sets.map(playersOf)), 3, LANES_OF_FULL_HEIGHT),

  legend: ([first, second]) => [
    {
      label: first.label,
      colour: "muted",
      stripes: stripesOf(playersOf(first.options), first.options.highlight),
    },
    { label: second.label, colour: "ink", mark: "line" },
  ],

  draw(sides, box, narrow) {
    const [{ data, options, text }, second] = sides;
    const { common, figures } = text;
    const courses = mapPair(sides, courseOf);
    const all: Span = [1, Math.min(courses[0].last, courses[1].last)];
    // A real table has no cycle to open on, and its chances need not be whole cases.
    const scene = isSeated<AtTable>(data) || isSeated(second.data) ? undefined : data;
    const chosen = options.n !== undefined && options.n <= all[1] ? Number(options.n) : undefined;
    const count = narrow ? NARROW_SIZES : undefined;
    const { window, marked } = scene
      ? framing(scene.survey, options, { all, marked: chosen, count })
      : { window: fitWindow(options.zoom ?? all, all), marked: chosen };
    const step = Math.ceil((window[1] - window[0] + 1) / POINTS);
    const sizes = range(...window).filter((n) => (window[1] - n) % step === 0);

    const asChance = options.scale === "chance";
    const fair = ({ players }: Course) => (asChance ? 1 / players : 0);
    const value = ({ cases, players }: Course, n: number, seat: number) =>
      asChance ? cases(n, seat) / n : cases(n, seat) - n / players;
    // The wild chances of the smallest sizes would flatten all the others.
    const scaled = sizes.filter((n) => !asChance || n >= window[1] / 25);
    const having = (seat: number) => courses.filter(({ players }) => seat < players);
    const domain = (seat: number) =>
      extent(having(seat).flatMap((set) => [fair(set), ...scaled.map((n) => value(set, n, seat))]));
    const goals = mapPair(courses, ({ goal }) => goal);
    const axes = layOut(box, {
      x: { label: common.size, band: window, padding: 0.2 },
      y: {
        label: asChance
          ? axisOf(goals, common.chance, text.friends.chance)
          : axisOf(goals, figures.chances.axis, text.writer.aboveFair),
      },
      left: asChance ? 52 : 36,
    });

    const lane = (seat: number, ends: Span) => {
      const [bars, line] = mapPair(courses, (set) => ({
        data: seat < set.players ? sizes : [],
        y: (n: number) => clamp(value(set, n, seat), ...ends),
      }));
      // Each size is a level stretch of the line, as wide as its bar's slot.
      const corners = line.data.flatMap((n) =>
        [-0.5, 0.5].map((half) => [n + half * step, line.y(n)] as const),
      );
      return (
        <>
          <Rects
            data={bars.data}
            x={(n) => (step > 1 ? [n - step + 1, n] : n)}
            y={(n) => [fair(courses[0]), bars.y(n)]}
            colour={seatPaint(seat)}
            opacity={0.75}
          />
          <Guides y={having(seat).map(fair)} colour="muted" />
          <Line data={corners} x={([n]) => n} y={([, y]) => y} weight={1.25} />
        </>
      );
    };
    const players = Math.max(courses[0].players, courses[1].players);
    const marks = (
      <Chart axes={axes}>
        <Lanes
          data={plottedSeats(players, MOST_LANES, options.highlight)}
          heading={common.seat}
          colour={seatPaint}
          domain={domain}
          format={asChance ? percentTicks : signedTicks}
          whole={!asChance}
        >
          {lane}
        </Lanes>
      </Chart>
    );

    const reading = (n: number) => (set: Course) => {
      const cases = range(0, set.players - 1).map((seat) => set.cases(n, seat));
      return seatList(text, scene ? cases.map(amount) : cases.map((hit) => percent(hit / n, 2)));
    };
    function describe(n: number): string {
      const readings = against(mapPair(courses, reading(n)), text);
      return scene
        ? figures.sizeReadout(int(n), readings)
        : common.labelled(`n = ${int(n)}`, readings);
    }
    return {
      marks,
      note: (options.n ?? 0) > all[1] ? figures.chances.endsAt(int(all[1])) : undefined,
      zoom: { extent: all, window, box: axes.box },
      cursor: along(axes, all, {
        value: marked,
        pick: (n) => ({ n, zoom: window }),
        describe,
        highlight: (n) => <Rects x={[n, n]} inset={[-2, 0]} opacity={0.25} />,
      }),
    };
  },
};
