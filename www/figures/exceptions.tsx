/** The sizes at which the usual call is not a best one, along one strip. */

import { amount, int } from "../base/format.js";
import type { Figure } from "../kit/figure.js";
import type { Text } from "../locales/index.js";
import { Chart, follow, layOut, mark, Rects, uprights } from "../plot/index.js";
import { plain } from "../ui/text.js";
import {
  fromScene,
  lastSize,
  markedSize,
  SCENE_OPTIONS,
  type Scene,
  type Survey,
  seatList,
} from "./scene.js";

/** How often the usual call is best, in a sentence. */
export function usualClaim(survey: Survey, { figures }: Text): string {
  const { call, uses, exceptions, orbits } = survey.usual;
  const last = lastSize(survey);
  return orbits
    ? figures.exceptions.alwaysBest(call, exceptions.length, exceptions.at(-1) ?? 0)
    : figures.exceptions.oftenBest(call, uses, last);
}

/** The usual call beside a best one, at the chosen size. */
function comparison({ survey, chosen }: Scene, text: Text): string | undefined {
  if (!chosen) return undefined;
  const words = text.figures.exceptions;
  const { n, counts, after, calls } = chosen;
  const { call } = survey.usual;
  if (chosen.isBest) return words.isBest(int(n), call);
  const best = words.best(int(n), int(calls[0] ?? 1), seatList(text, counts.map(amount)));
  return after ? best + words.instead(call, seatList(text, after.map(amount))) : best;
}

export const exceptions: Figure<typeof SCENE_OPTIONS, Scene> = {
  name: "exceptions",
  options: SCENE_OPTIONS,
  takes: ["names", "notes"],
  ...fromScene,
  title: ({ figures }) => figures.exceptions.title,
  caption: ({ figures }) => figures.exceptions.caption,
  hint: ({ figures }) => figures.exceptions.hint,
  height: () => 140,

  describe({ data: { survey }, text }) {
    const words = text.figures.exceptions;
    const { call, exceptions } = survey.usual;
    return {
      rules: text.common.rules(survey.status.rules),
      alt: plain(usualClaim(survey, text)),
      legend: [
        { label: words.usual(call), colour: "line" },
        { label: words.count(exceptions.length), colour: "accent" },
      ],
      table: () => ({ columns: ["n"], rows: exceptions.map((n) => [n]) }),
    };
  },

  draw(subject, box) {
    const { data, text } = subject;
    const words = text.figures.exceptions;
    const { call, exceptions } = data.survey.usual;
    const last = lastSize(data.survey);
    const axes = layOut(box, {
      x: { label: text.common.size, band: [0, last] },
      y: { label: words.axis(call), domain: [-0.05, 1], ticks: [] },
      left: 5,
    });
    const ticks = mark(exceptions, { x: Number, y: [0, 1], least: 1 });
    const note = comparison(data, text);
    return {
      marks: (
        <Chart axes={axes}>
          <Rects x={[call + 1, last]} y={[0, 1]} colour="line" />
          <Rects {...ticks} colour="accent" />
        </Chart>
      ),
      note,
      places: uprights(axes, { over: true }),
      // It steps from one exception to the next, since single sizes are too thin to aim at.
      cursor: follow(axes, ticks, {
        option: "n",
        value: markedSize(subject),
        highlight: "around",
        describe: (n) => (n === data.chosen?.n && note) || words.notBest(int(n), call),
      }),
    };
  },
};
