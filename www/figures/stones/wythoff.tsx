/** Wythoff's game: the lost positions along their two lines, and the moves that reach them. */

import { least } from "d3-array";
import { int } from "../../base/format.js";
import { Chart, Dots, Line, layOut, type Point } from "../../plot/index.js";
import type { Exact } from "../../solver/types.js";
import { reasonFigure } from "./position.js";

/** The slope of the steeper line. It only draws: the solver finds the positions, in integers. */
const PHI = (1 + Math.sqrt(5)) / 2;
const AT = { x: (point: Point) => point[0], y: (point: Point) => point[1] };

const point = ([x = 0, y = 0]: Exact[]): Point => [Number(x), Number(y)];
const scientific = (at: number) => (at ? at.toExponential().replace("+", "") : "0");

export const wythoff = reasonFigure({
  name: "wythoff",
  game: "wythoff",
  kind: "lostPairs",
  title: ({ stonesPlots }) => stonesPlots.lines,
  height: () => 320,

  fact({ reason: { gap, lower }, piles }, { stonesPlots }) {
    return stonesPlots.gap(int(gap), int(lower), int(least(piles) ?? 0));
  },

  describe: ({ reason }, { stonesPlots: words }) => ({
    legend: [
      { label: words.now, colour: "ink", mark: "diamond" },
      { label: words.lost, colour: "accent", mark: "circle" },
      { label: words.winningMove, colour: "good", mark: "circle" },
    ],
    table: () => ({ columns: words.pairColumns, rows: reason.lost }),
  }),

  draw({ data: { reason, piles, hints }, text }, box) {
    const here = point(piles);
    const end = Math.max(1, ...here);
    // Where only a sample is listed, its dots would pass for all of them.
    const listed = reason.stride > 1 ? [] : reason.lost.filter(([, upper]) => upper <= end);
    const lost = listed.flatMap((pair) => [point(pair), point(pair.toReversed())]);
    const targets = hints.map(({ move: { pile, take, both } }) =>
      point(here.map((size, index) => size - (both || pile === index ? Number(take) : 0))),
    );
    const rays = [point([end / PHI, end]), point([0, 0]), point([end, end / PHI])];
    const axis = (pile: number) => ({
      label: text.stones.pile(pile),
      domain: [-0.04 * end, 1.06 * end] as const,
      format: end < 1e4 ? undefined : scientific,
    });
    // Square, so that a move in both piles runs at 45 degrees.
    const marks = (
      <Chart axes={layOut(box, { x: axis(0), y: axis(1), square: true })}>
        <Line data={rays} {...AT} colour="accent" opacity={lost.length > 0 ? 0.35 : 1} />
        {targets.map((target) => (
          <Line data={[here, target]} {...AT} colour="good" weight={2.5} />
        ))}
        <Dots data={targets} {...AT} colour="good" area={150} />
        <Dots data={[here]} {...AT} shape="diamond" area={170} />
        <Dots data={lost} {...AT} colour="accent" area={end > 30 ? 22 : 50} />
      </Chart>
    );
    return { marks };
  },
});
