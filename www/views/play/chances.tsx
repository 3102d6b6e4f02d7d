/** The review's plot: each seat's chance after every answer. */

import { percent, percentTicks } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { seatColour } from "../../base/palette.js";
import type { Text } from "../../locales/index.js";
import { along, Chart, Dots, Line, layOut, mark, type Plot, seatShape } from "../../plot/index.js";
import type { Move, Report, Review } from "../../solver/operations/habits.js";
import { describeTurn } from "../party/turns.js";

export interface Reviewed {
  report: Report;
  review: Review;
  names: string[];
}

/** Calls closer together than this many pixels get no shapes, which would hide the lines. */
const SHAPES_FROM = 8;

/** Each seat's chance once `calls` calls have been answered. */
function chancesAfter({ review }: Reviewed, calls: number): number[] {
  return review.calls[calls - 1]?.chances ?? review.seats.map((seat) => seat.start);
}

function describeStage(text: Text, data: Reviewed, calls: number): string {
  const turn = data.report.turns[calls - 1];
  const chances = chancesAfter(data, calls).map(
    (chance, seat) => `${data.names[seat]} ${percent(chance)}`,
  );
  return `${turn ? describeTurn(text, turn, data.names) : text.play.atStart} · ${text.common.list(chances)}`;
}

export const reviewPlot: Plot<{ after: number | undefined }, Reviewed> = {
  name: "review",
  title: (text) => text.play.reviewTitle,
  caption: (text) => text.play.reviewCaption,
  height: () => 270,

  describe({ data, text }) {
    const { report, review, names } = data;
    const { play } = text;
    const cell = (move: Move) => (move === "pass" ? text.party.pass : move);
    const row = (calls: number) => {
      const [turn, call] = [report.turns[calls - 1], review.calls[calls - 1]];
      const made =
        turn && call
          ? [
              names[turn.seat] ?? "",
              cell(turn.call),
              cell(call.bestCall),
              call.gaveUp,
              call.luck[turn.seat] ?? 0,
            ]
          : ["", "", "", "", ""];
      return [calls, ...made, ...chancesAfter(data, calls)];
    };
    return {
      rules: text.common.rules(report.rules),
      alt: text.common.list(
        [0, report.turns.length].map((calls) => describeStage(text, data, calls)),
      ),
      legend: names.map((label, seat) => ({
        label,
        colour: seatColour(seat),
        mark: seatShape(seat),
      })),
      table: () => ({
        columns: [play.callsAxis, ...play.callColumns, play.best, play.gaveUp, play.luck, ...names],
        rows: range(0, report.turns.length).map(row),
      }),
    };
  },

  draw({ data, text }, box) {
    const { turns, rules } = data.report;
    const axes = layOut(box, {
      x: { label: text.play.callsAxis, domain: [0, turns.length] },
      y: { label: text.common.chance(rules.goal), domain: [0, 1], format: percentTicks },
    });
    const stages = range(0, turns.length);
    const marked = axes.box.width / turns.length > SHAPES_FROM ? stages : stages.slice(-2);
    const trace = (seat: number) => {
      const chances = mark(stages, {
        x: Number,
        y: (calls) => chancesAfter(data, calls)[seat] ?? 0,
      });
      return (
        <g key={seat}>
          <Line {...chances} colour={seatColour(seat)} weight={2} />
          <Dots
            {...chances}
            data={marked}
            colour={seatColour(seat)}
            shape={seatShape(seat)}
            area={36}
          />
        </g>
      );
    };
    return {
      marks: <Chart axes={axes}>{range(0, rules.players - 1).map(trace)}</Chart>,
      cursor: along(axes, [0, turns.length], {
        option: "after",
        describe: (calls) => describeStage(text, data, calls),
      }),
    };
  },
};
