/** How the last seat fares at each small size, which is how a caller fares in what it cuts off. */

import { greatest, least } from "d3-array";
import { amount, int, signed, signedTicks } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import { pick } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { Chart } from "../plot/chart.js";
import { Guides, Label, On, Rects } from "../plot/marks.js";
import { layOut, type Span } from "../plot/scales.js";
import { slots } from "../plot/zoom.js";
import { aboveFair, lastSize, loadSurvey, type Scene, type Survey, seatList } from "./scene.js";

const OPTIONS = { ...rules(3), n: pick() };

/** Few enough that a finger can pick a bar on a phone. */
const SIZES = 60;

function lastSeat(survey: Survey, n: number): number {
  return aboveFair(survey, n, survey.status.rules.players - 1);
}

/** Of the sizes up to `last`, the first at which the last seat is best off. */
export function kindestSize(survey: Survey, last = lastSize(survey)): number {
  const { goal, players } = survey.status.rules;
  // In offsets, since thirds that are equal may differ as floats.
  const offset = (n: number) => Math.round(1e6 * players * lastSeat(survey, n));
  return (goal === "avoid" ? least : greatest)(range(1, last), offset) ?? 1;
}

const lastShown = (survey: Survey) => Math.min(SIZES, lastSize(survey));

export const lopsided: Figure<typeof OPTIONS, Scene> = {
  name: "lopsided",
  options: OPTIONS,
  inputs: RULE_NAMES,
  load: async (ask, options) => ({ survey: await loadSurvey(ask, options) }),
  title: ({ figures }) => figures.lopsided.title,
  caption: ({ figures }) => figures.lopsided.caption,
  height: () => 260,

  describe({ data: { survey }, text }) {
    const last = lastShown(survey);
    const seat = survey.status.rules.players - 1;
    return {
      rules: text.common.rules(survey.status.rules),
      alt: text.figures.lopsided.alt(last, kindestSize(survey, last)),
      table: () => ({
        columns: ["n", text.figures.casesOf(seat)],
        rows: range(1, last).map((n) => [n, survey.counts[n]?.[seat] ?? 0]),
      }),
    };
  },

  draw({ data: { survey }, options, text }, box) {
    const { players, goal } = survey.status.rules;
    const words = text.figures.lopsided;
    const last = lastShown(survey);
    const sizes = range(1, last);
    const value = (n: number) => lastSeat(survey, n);
    const [low, high] = extent([0, ...sizes.map(value)]);
    const room = (high - low) / 6 || 1;
    const axes = layOut(box, {
      x: { label: text.common.size, domain: slots([1, last]) },
      y: {
        label: text.figures.chances.axis(goal),
        domain: [low - room, high + room],
        format: signedTicks,
      },
    });
    const kindest = kindestSize(survey, last);
    const bar = {
      x: (n: number) => slots([n, n]),
      y: (n: number): Span => [0, value(n)],
      inset: [1, 0] as const,
    };
    const size = (n: number) =>
      text.figures.sizeReadout(int(n), seatList(text, (survey.counts[n] ?? []).map(amount)));
    const marks = (
      <Chart axes={axes}>
        <Rects
          data={sizes.filter((n) => n !== kindest)}
          {...bar}
          colour={seatColour(players - 1)}
        />
        <Rects data={[kindest]} {...bar} colour="accent" />
        <Guides y={[0]} colour="muted" />
        <Label
          x={kindest}
          y={value(kindest)}
          dy={goal === "avoid" ? 11 : -11}
          size={13}
          colour="accent"
          bold
          halo
        >
          {`n = ${int(kindest)}`}
        </Label>
      </Chart>
    );
    return {
      marks,
      cursor: {
        min: 1,
        max: last,
        value: options.n ?? kindest,
        pick: (n) => ({ n }),
        at: axes.x.invert,
        describe: (n) => words.readout(size(n), signed(value(n), 1)),
        mark: (n) => (
          <On scales={axes}>
            <Rects data={[n]} {...bar} inset={[-1, -2]} ring />
          </On>
        ),
      },
    };
  },
};
