/** Each seat's odds against the size, in a lane of its own. */

import { sum, ticks } from "d3-array";
import { int, percentTicks, signedTicks } from "../base/format.js";
import { clamp, extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import { ChoiceControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { choice, type Values, zoom } from "../kit/options.js";
import { plottedSeats } from "../kit/rules.js";
import { Chart } from "../plot/chart.js";
import { Band, Guides, Label, On, Outline, Rects } from "../plot/marks.js";
import { type Axes, type Box, layOut, linear, pixels, type Span } from "../plot/scales.js";
import { fitWindow, reveal, slots } from "../plot/zoom.js";
import type { Period } from "../solver/types.js";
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
/** The pixels above each lane for its name, and above them all for the turns' brackets. */
const LANE_HEAD = 19;
const BRACKETS = 14;
/** A turn of the cycle that is narrower than this is not ruled off. */
const RULED_FROM = 26;

export function ScaleControl(props: Bound<Pick<Values<typeof OPTIONS>, "scale">>) {
  const { scale, scales } = useText().figures.chances;
  return <ChoiceControl {...props} name="scale" label={scale} hideLabel labels={scales} />;
}

function openingWindow({ status }: Survey): Span {
  if (!status.period) return [1, 2 * OPENING_SIZES];
  const { start, period } = status.period;
  const first = Math.max(1, Math.ceil(start / period)) * period;
  return [first, first + period * Math.max(3, Math.round(OPENING_SIZES / period)) - 1];
}

/** Stacks a lane for each domain. All have the same unit, so that their bars compare. */
function stack(box: Box, domains: Span[]): Box[] {
  const unit =
    (box.height - 4 - LANE_HEAD * domains.length) / sum(domains, ([low, high]) => high - low);
  let bottom = box.top;
  return domains.map(([low, high]) => {
    const lane = { ...box, top: bottom + LANE_HEAD, height: unit * (high - low) };
    bottom = lane.top + lane.height;
    return lane;
  });
}

/** A bracket over each turn of the cycle or, where they would crowd, one over them all. */
function Turns({ axes, period, turns }: { axes: Axes; period: Period; turns: number[] }) {
  const words = useText().figures.chances;
  const { x, box } = axes;
  const [left, right, y] = [box.left, box.left + box.width, box.top - 5];
  const from = Math.max(left, x(period.start - 0.5));
  const spans = turns.map((first): Span => [x(first - 0.5), x(first + period.period - 0.5)]);
  const label = turns.length > 0 ? int(period.period) : words.repeatsFrom(int(period.start));
  if (turns.length === 0 && period.start > 1 && from < right) spans.push([from, right]);
  return (
    <On scales={pixels(box)} clip>
      {spans.map(([start, end]) => {
        const [first, last] = [Math.max(left, start), Math.min(right, end)];
        return (
          <>
            <Outline d={`M${start + 2},${y + 4}v-4H${end - 2}v4`} colour="accent" weight={1.5} />
            {last - first > textWidth(label) && (
              <Label x={(first + last) / 2} y={y - 8} colour="accent" bold>
                {label}
              </Label>
            )}
          </>
        );
      })}
    </On>
  );
}

export const chances: Figure<typeof OPTIONS, Scene> = {
  name: "chances",
  options: OPTIONS,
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

  draw(subject, box) {
    const { data, options, text } = subject;
    const { survey } = data;
    const { rules, period } = survey.status;
    const words = text.figures.chances;
    const all: Span = [1, lastSize(survey)];
    const marked = markedSize(subject);
    const opening = openingWindow(survey);
    const window = fitWindow(
      options.zoom ?? (marked ? reveal(opening, all, marked) : opening),
      all,
    );
    const sizes = range(...window);

    const asChance = options.scale === "chance";
    const fair = asChance ? 1 / rules.players : 0;
    const value = (n: number, seat: number) =>
      fair + aboveFair(survey, n, seat) / (asChance ? n : 1);
    // The wild chances of the smallest sizes would flatten all the others.
    const scaled = asChance ? sizes.filter((n) => n >= window[1] / 25) : sizes;
    const seats = plottedSeats(rules.players, MOST_LANES);
    const domains = seats.map((seat) => extent([fair, ...scaled.map((n) => value(n, seat))]));

    const ruled = period && (box.width * period.period) / sizes.length >= RULED_FROM;
    const multiples = ruled
      ? range(Math.floor(window[0] / period.period), Math.floor((window[1] + 1) / period.period))
      : [];
    const edges = multiples.map((turn) => turn * (period?.period ?? 0));
    const turns = edges.filter((n) => n >= (period?.start ?? 0));
    const framed = layOut(box, {
      x: {
        label: text.common.size,
        domain: slots(window),
        ticks: edges.length > 2 ? edges.filter((n) => n >= window[0]) : undefined,
      },
      y: {
        label: asChance ? text.common.chance(rules.goal) : words.axis(rules.goal),
        domain: [0, 1],
        ticks: [],
      },
      left: asChance ? 52 : 30,
    });
    const inner = { top: framed.box.top + BRACKETS, height: framed.box.height - BRACKETS };
    const axes = { ...framed, box: { ...framed.box, ...inner } };
    const pitch = axes.box.width / sizes.length;

    const lanes = stack(axes.box, domains).map((lane, index) => {
      const [seat = 0, domain = all] = [seats[index], domains[index]];
      const scales = {
        x: axes.x,
        y: linear(domain, [lane.top + lane.height, lane.top]),
        box: lane,
      };
      const [left, top] = [axes.x.invert(lane.left), domain[1]];
      const round = ticks(...domain, lane.height / 22).filter(
        (at) => asChance || Number.isInteger(at),
      );
      return (
        <On scales={scales}>
          <Label x={left} y={top} dx={4} dy={-9} anchor="start" colour={seatColour(seat)} bold>
            {text.common.seat(seat)}
          </Label>
          <Guides y={round} colour="line" />
          {round.map((at) => (
            <Label x={left} y={at} dx={-6} anchor="end" colour="muted">
              {asChance ? percentTicks(at) : signedTicks(at)}
            </Label>
          ))}
          <Rects
            data={sizes.filter((n) => value(n, seat) !== fair)}
            x={(n) => slots([n, n])}
            y={(n) => [fair, clamp(value(n, seat), ...domain)]}
            inset={[pitch > 4 ? 0.2 * pitch : 0, 0]}
            least={0.5}
            colour={seatColour(seat)}
          />
          <Guides y={[fair]} colour="muted" />
        </On>
      );
    });

    const marks = (
      <>
        <On scales={axes} clip>
          {period &&
            turns
              .filter((first) => (first / period.period) % 2 === 0)
              .map((first) => (
                <Band x={slots([first, first + period.period - 1])} opacity={0.09} />
              ))}
          <Guides x={turns.map((first) => first - 0.5)} colour="line" />
        </On>
        <Chart axes={axes}>{lanes}</Chart>
        {period && <Turns axes={axes} period={period} turns={turns} />}
      </>
    );
    return {
      marks,
      zoom: { extent: all, window, box: axes.box },
      cursor: {
        min: all[0],
        max: all[1],
        value: marked,
        // Without a zoom the window is found from the size, and would slide from under the pointer.
        pick: (n) => ({ n, zoom: window }),
        at: axes.x.invert,
        describe: (n) => describeSize(subject, n),
        mark: (n) => (
          <On scales={axes} clip>
            <Band x={slots([n - 1 / pitch, n + 1 / pitch])} colour="ink" opacity={0.25} />
          </On>
        ),
      },
    };
  },
};
