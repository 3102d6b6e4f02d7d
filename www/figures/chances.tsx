/** Each seat's odds against the size, in a lane of its own. */

import { int, percentTicks, signedTicks } from "../base/format.js";
import { clamp, extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { ChoiceControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { choice, type Values, zoom } from "../kit/options.js";
import { plottedSeats } from "../kit/rules.js";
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
import { useText } from "../ui/text.js";
import {
  aboveFair,
  describePeriod,
  describeSize,
  fromScene,
  lastSize,
  markedSize,
  SCENE_OPTIONS,
  type Scene,
  type Survey,
} from "./scene.js";

const OPTIONS = { ...SCENE_OPTIONS, scale: choice(["distance", "chance"]), zoom };

const MOST_LANES = 6;
/** The plot opens on three turns of the cycle, or on about this many sizes if that is more. */
const OPENING_SIZES = 72;
/** More turns of the cycle than this are not ruled off. */
const MOST_TURNS = { narrow: 13, wide: 26 };

export function ScaleControl(props: Bound<Pick<Values<typeof OPTIONS>, "scale">>) {
  const { scale, scales } = useText().figures.chances;
  return <ChoiceControl {...props} name="scale" label={scale} hideLabel labels={scales} />;
}

function openingWindow(survey: Survey, marked: number | undefined): Span {
  const { start = 1, period = 0 } = survey.status.period ?? {};
  const first = period ? Math.max(1, Math.ceil(start / period)) * period : 1;
  const count = period
    ? period * Math.max(3, Math.round(OPENING_SIZES / period))
    : 2 * OPENING_SIZES;
  const window: Span = [first, first + count - 1];
  return marked ? reveal(window, [1, lastSize(survey)], marked) : window;
}

export const chances: Figure<typeof OPTIONS, Scene> = {
  name: "chances",
  options: OPTIONS,
  takes: ["names", "highlight", "notes"],
  ...fromScene,
  zooms: true,
  controls: { scale: ScaleControl },
  title: ({ figures }) => figures.chances.title,
  caption: ({ figures }) => figures.chances.caption,
  height: (narrow) => (narrow ? 290 : 330),

  describe: ({ data: { survey }, text }) => ({
    rules: text.common.rules(survey.status.rules),
    alt: text.figures.chances.alt + describePeriod(survey, text),
    table: () => ({
      columns: ["n", ...range(0, survey.status.rules.players - 1).map(text.figures.casesOf)],
      rows: survey.counts.map((counts, n) => [n, ...counts]).slice(1),
    }),
  }),

  draw(subject, box, narrow) {
    const { data, options, text } = subject;
    const { survey } = data;
    const { rules, period } = survey.status;
    const words = text.figures.chances;
    const all: Span = [1, lastSize(survey)];
    const marked = markedSize(subject);
    const window = fitWindow(options.zoom ?? openingWindow(survey, marked), all);
    const sizes = range(...window);

    const asChance = options.scale === "chance";
    const fair = asChance ? 1 / rules.players : 0;
    const value = (n: number, seat: number) =>
      fair + aboveFair(survey, n, seat) / (asChance ? n : 1);
    // The wild chances of the smallest sizes would flatten all the others.
    const scaled = asChance ? sizes.filter((n) => n >= window[1] / 25) : sizes;
    const seats = plottedSeats(rules.players, MOST_LANES);
    const lanes = { data: seats, heading: text.common.seat, colour: seatColour };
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
          colour={seatColour(seat)}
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
