/** How the last seat fares at each small size, which is how a caller fares in what it cuts off. */

import { greatest, least } from "d3-array";
import { amount, int, signed, signedTicks } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import { pick } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { Chart, follow, Guides, Labels, layOut, mark, Rects } from "../plot/index.js";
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
  takes: ["names", "notes"],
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
        columns: ["n", text.figures.casesOf(text.common.seat(seat))],
        rows: range(1, last).map((n) => [n, survey.counts[n]?.[seat] ?? 0]),
      }),
    };
  },

  draw({ data: { survey }, options, text }, box) {
    const { players, goal } = survey.status.rules;
    const { figures } = text;
    const last = lastShown(survey);
    const value = (n: number) => lastSeat(survey, n);
    const bars = mark(range(1, last), { x: Number, y: (n) => [0, value(n)], inset: [1, 0] });
    const [low, high] = extent([0, ...bars.data.map(value)]);
    const room = (high - low) / 6 || 1;
    const axes = layOut(box, {
      x: { label: text.common.size, band: [1, last] },
      y: {
        label: figures.chances.axis(goal),
        domain: [low - room, high + room],
        format: signedTicks,
      },
    });
    const kindest = kindestSize(survey, last);
    const side = goal === "avoid" ? "below" : "above";
    const cases = (n: number) => seatList(text, (survey.counts[n] ?? []).map(amount));
    return {
      marks: (
        <Chart axes={axes}>
          <Rects {...bars} colour={(n) => (n === kindest ? "accent" : seatColour(players - 1))} />
          <Guides y={[0]} colour="muted" />
          <Labels
            text={`n = ${int(kindest)}`}
            x={kindest}
            y={value(kindest)}
            side={side}
            size={13}
            colour="accent"
            bold
            halo
          />
        </Chart>
      ),
      cursor: follow(axes, bars, {
        option: "n",
        value: options.n ?? kindest,
        highlight: "around",
        describe: (n) =>
          figures.lopsided.readout(figures.sizeReadout(int(n), cases(n)), signed(value(n), 1)),
      }),
    };
  },
};
