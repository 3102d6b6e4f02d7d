/** Each seat's odds against the size, in a lane of its own. */

import { int, percentTicks, signedTicks } from "../base/format.js";
import { clamp, extent, range } from "../base/numbers.js";
import { seatPaint } from "../base/palette.js";
import { ChoiceControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { choice, type Values, zoom } from "../kit/options.js";
import { plottedSeats } from "../kit/rules.js";
import { writersIn } from "../kit/writer/options.js";
import type { Text } from "../locales/index.js";
import { inRange } from "../plot/cursor.js";
import {
  along,
  Brackets,
  Chart,
  Guides,
  Lanes,
  layOut,
  mark,
  On,
  Rects,
  type Span,
} from "../plot/index.js";
import { fitWindow, reveal } from "../plot/zoom.js";
import type { Exact } from "../solver/types.js";
import { useText } from "../ui/text.js";
import {
  aboveFair,
  continued,
  describePeriod,
  describeSize,
  fromScene,
  lastSize,
  markedSize,
  SCENE_OPTIONS,
  type Scene,
  type Survey,
  seatColumns,
  surveyedSize,
} from "./scene.js";

const OPTIONS = { ...SCENE_OPTIONS, scale: choice(["distance", "chance"]), zoom };

export const MOST_LANES = 6;
/** The plot opens on three turns of the cycle, or on about this many sizes if that is more. */
const OPENING_SIZES = 72;
/** More turns of the cycle than this are not ruled off. */
const MOST_TURNS = { narrow: 13, wide: 26 };

export function ScaleControl(props: Bound<Pick<Values<typeof OPTIONS>, "scale">>) {
  const { scale, scales } = useText().figures.chances;
  return <ChoiceControl {...props} name="scale" label={scale} hideLabel labels={scales} />;
}

/** A few turns of the cycle, or else `count` sizes, that hold the marked size. */
function turnsAbout(survey: Survey, marked: number | undefined, count?: number): Span {
  const { start = 1, period = 0 } = survey.status.period ?? {};
  const first = period ? Math.max(1, Math.ceil(start / period)) * period : 1;
  const turns = period
    ? period * Math.max(3, Math.round(OPENING_SIZES / period))
    : 2 * OPENING_SIZES;
  const window: Span = [first, first + (count ?? turns) - 1];
  return marked ? reveal(window, [1, lastSize(survey)], marked) : window;
}

/**
 * The sizes on screen, and the marked one. Without a zoom the plot opens on a writer's notes, and
 * then marks our default size only if that is among them.
 */
export function framing(
  survey: Survey,
  options: Pick<Values<typeof OPTIONS>, "n" | "zoom">,
  { all, marked, count }: { all: Span; marked: number | undefined; count?: number | undefined },
) {
  const notes = (writersIn(options).notes ?? []).map(({ at }) => at);
  const noted = notes.filter((n) => n >= all[0] && n <= all[1]);
  const turns = turnsAbout(survey, marked, count);
  if (options.zoom || noted.length === 0)
    return { window: fitWindow(options.zoom ?? turns, all), marked };
  const isChosen = marked !== undefined && String(options.n) !== OPTIONS.n.fallback;
  const [low, high] = extent(isChosen ? [...noted, marked] : noted);
  const half = Math.max(turns[1] - turns[0], 1.2 * (high - low)) / 2;
  const middle = (low + high) / 2;
  const window = fitWindow([Math.floor(middle - half), Math.ceil(middle + half)], all);
  return { window, marked: inRange({ min: window[0], max: window[1] }, marked) };
}

/** What became of a chosen size that the plot does not reach. */
function pastThePlot(survey: Survey, n: Exact | undefined, { figures }: Text) {
  if (n === undefined || n <= lastSize(survey) || String(n) === OPTIONS.n.fallback) return;
  const twin = surveyedSize(survey, n);
  const words = figures.chances;
  const text = twin ? words.twin(int(twin)) : words.endsAt(int(lastSize(survey)));
  return { text, colour: "muted" } as const;
}

export const chances: Figure<typeof OPTIONS, Scene> = {
  name: "chances",
  options: OPTIONS,
  takes: ["names", "highlight", "notes"],
  ...fromScene,
  // A short cycle has a short survey, which would cut the other set's off. A real table has none.
  aligned: (own, other) =>
    "survey" in own && "survey" in other
      ? { ...own, survey: continued(own.survey, lastSize(other.survey)) }
      : own,
  zooms: true,
  controls: { scale: ScaleControl },
  title: ({ figures }) => figures.chances.title,
  caption: ({ figures }) => figures.chances.caption,
  height: (narrow) => (narrow ? 290 : 330),

  describe: ({ data: { survey }, options: { n }, text }) => ({
    rules: text.common.rules(survey.status.rules),
    status: pastThePlot(survey, n, text),
    alt: text.figures.chances.alt + describePeriod(survey, text),
    table: () => ({
      columns: ["n", ...seatColumns(text, survey.status.rules.players, text.figures.casesOf)],
      rows: survey.counts.map((counts, n) => [n, ...counts]).slice(1),
    }),
  }),

  draw(subject, box, narrow) {
    const { data, options, text } = subject;
    const { survey } = data;
    const { rules, period } = survey.status;
    const words = text.figures.chances;
    const all: Span = [1, lastSize(survey)];
    const { window, marked } = framing(survey, options, { all, marked: markedSize(subject) });
    const sizes = range(...window);

    const asChance = options.scale === "chance";
    const fair = asChance ? 1 / rules.players : 0;
    const value = (n: number, seat: number) =>
      fair + aboveFair(survey, n, seat) / (asChance ? n : 1);
    // The wild chances of the smallest sizes would flatten all the others.
    const scaled = asChance ? sizes.filter((n) => n >= window[1] / 25) : sizes;
    const seats = plottedSeats(rules.players, MOST_LANES, writersIn(options).highlight);
    const lanes = { data: seats, heading: text.common.seat, colour: seatPaint };
    const domain = (seat: number) => extent([fair, ...scaled.map((n) => value(n, seat))]);

    // The turns of the cycle are ruled off and bracketed or, where they would crowd, all as one.
    const { start = Infinity, period: length = 1 } = period ?? {};
    const ruled = period && sizes.length / length <= MOST_TURNS[narrow ? "narrow" : "wide"];
    const turnOf = (n: number) => Math.floor(n / length);
    const shown = ruled ? range(turnOf(window[0]), turnOf(window[1] + 1)) : [];
    const edges = shown.map((turn) => turn * length);
    const starts = edges.filter((n) => n >= start);
    const turns = mark(starts, { x: (n) => [n, n + length - 1] });
    const asOne = starts.length === 0 && start > 1 && start <= window[1];
    const settled: Span = [Math.max(start, window[0]), window[1]];
    const ticks = edges.length > 2 ? edges.filter((n) => n >= window[0]) : undefined;
    const axes = layOut(box, {
      x: { label: text.common.size, band: window, padding: 0.2, ticks },
      y: { label: asChance ? text.common.chance(rules.goal) : words.axis(rules.goal) },
      left: asChance ? 52 : 30,
      above: 38,
    });

    const lane = (seat: number, ends: Span) => (
      <>
        <Rects
          data={sizes.filter((n) => value(n, seat) !== fair)}
          x={(n) => n}
          y={(n) => [fair, clamp(value(n, seat), ...ends)]}
          least={0.5}
          colour={seatPaint(seat)}
        />
        <Guides y={[fair]} colour="muted" />
      </>
    );
    const shaded = starts.filter((first) => first % (2 * length) === 0);
    const format = asChance ? percentTicks : signedTicks;
    const marks = (
      <Chart axes={axes}>
        <On scales={axes} clip>
          <Rects {...turns} data={shaded} colour="muted" opacity={0.09} />
          <Guides x={starts.map((first) => first - 0.5)} colour="line" />
          <Brackets {...turns} text={int(length)} colour="accent" />
          {asOne && <Brackets x={settled} text={words.repeatsFrom(int(start))} colour="accent" />}
        </On>
        <Lanes {...lanes} domain={domain} format={format} whole={!asChance}>
          {lane}
        </Lanes>
      </Chart>
    );
    return {
      marks,
      zoom: { extent: all, window, box: axes.box },
      cursor: along(axes, all, {
        value: marked,
        // Without a zoom the window is found from the size, and would slide from under the pointer.
        pick: (n) => ({ n, zoom: window }),
        describe: (n) => describeSize(subject, n),
        highlight: (n) => <Rects x={[n, n]} inset={[-2, 0]} opacity={0.25} />,
      }),
    };
  },
};
