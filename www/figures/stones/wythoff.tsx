/** Wythoff's game: the lost positions along their two lines, and the moves that reach them. */

import { cross, least } from "d3-array";
import { int } from "../../base/format.js";
import { clamp, range } from "../../base/numbers.js";
import type { Axes } from "../../plot/axes.js";
import type { Cursor } from "../../plot/cursor.js";
import {
  Arrows,
  Chart,
  Dots,
  Labels,
  Line,
  layOut,
  On,
  type Point,
  Rects,
} from "../../plot/index.js";
import type { Exact } from "../../solver/types.js";
import { reasonFigure } from "./reason.js";

/** The slope of the steeper line. It only draws: the solver finds the positions, in integers. */
const PHI = (1 + Math.sqrt(5)) / 2;
const AT = { x: (point: Point) => point[0], y: (point: Point) => point[1] };

const point = ([x = 0, y = 0]: Exact[]): Point => [Number(x), Number(y)];
const scientific = (at: number) => (at ? at.toExponential().replace("+", "") : "0");

/** A cursor over the points of a grid from 0 to `end`, which sets both piles. */
function onGrid(axes: Axes, end: number, here: Point, describe: (at: Point) => string) {
  const side = end + 1;
  const keyOf = ([x, y]: Point) => y * side + x;
  const pointOf = (key: number): Point => [key % side, Math.floor(key / side)];
  const nearest = (at: number) => clamp(Math.round(at), 0, end);
  return (): Cursor<{ piles: string }> => ({
    min: 0,
    max: keyOf([end, end]),
    value: keyOf(here),
    rowStep: -side,
    pick: (key) => ({ piles: pointOf(key).join(" ") }),
    at: (x, y) => keyOf([nearest(axes.x.invert(x)), nearest(axes.y.invert(y))]),
    describe: (key) => describe(pointOf(key)),
    mark: (key) => (
      <On scales={axes}>
        <Dots data={[pointOf(key)]} {...AT} area={260} ring />
      </On>
    ),
  });
}

export const wythoff = reasonFigure({
  name: "wythoff",
  game: "wythoff",
  kinds: ["lostPairs"],
  options: {},
  compared: "beside",
  heights: { narrow: 320, wide: 384 },

  fact({ reason: { gap, lower }, piles }, { stonesPlots }) {
    return stonesPlots.gap(int(gap), int(lower), int(least(piles) ?? 0));
  },

  describe: ({ data: { reason, grid }, text: { stonesPlots: words } }) => ({
    legend: [
      { label: words.now, colour: "ink", mark: "diamond" },
      { label: words.lost, colour: "accent", mark: "circle" },
      { label: words.moves, colour: "muted", mark: "dashes" },
    ],
    table: () => ({ columns: words.pairColumns, rows: (grid ?? reason).lost }),
  }),

  draw({ data: { reason, piles, hints, grid }, options, text }, box) {
    const here = point(piles);
    const end = grid?.end ?? Math.max(...here);
    // Where only a sample is listed, its dots would pass for all of them.
    const listed = reason.stride > 1 ? [] : (grid ?? reason).lost;
    const upper = listed.filter(([, larger]) => larger <= end).map(point);
    const lost = upper.flatMap(([x, y]): Point[] => [
      [x, y],
      [y, x],
    ]);
    const targets = (options.hints ? hints : []).map(({ move: { pile, take, both } }) =>
      point(here.map((size, index) => size - (both || pile === index ? Number(take) : 0))),
    );
    const [x, y] = here;
    const farthest = [
      point([0, y]),
      point([x, 0]),
      point([Math.max(0, x - y), Math.max(0, y - x)]),
    ];
    const rays = [point([end / PHI, end]), point([0, 0]), point([end, end / PHI])];
    const axis = (pile: number) => ({
      label: text.stones.pile(pile),
      domain: [-0.04 * end, 1.04 * end] as const,
      format: end < 1e4 ? undefined : scientific,
    });
    // Square, so that a move in both piles runs at 45 degrees.
    const axes = layOut(box, { x: axis(0), y: axis(1), square: true });
    const isRoomy = end <= 20;
    const marks = (
      <Chart axes={axes} grid={!grid}>
        {/* Squares, since so many circles would be too long for a snippet's still picture. */}
        {grid && (
          <Rects
            data={cross(range(0, end), range(0, end))}
            {...AT}
            colour="line"
            least={isRoomy ? 3 : 2}
          />
        )}
        <Line data={rays} {...AT} colour="accent" opacity={lost.length > 0 ? 0.35 : 1} />
        {farthest.map((target) => (
          <Line data={[here, target]} {...AT} colour="muted" dashed />
        ))}
        <Labels
          data={isRoomy ? upper.slice(2) : []}
          {...AT}
          text={(pair) => pair.join(", ")}
          side="left"
          dy={-7}
          size={10}
          colour="accent"
          halo
        />
        <Dots data={lost} {...AT} colour="accent" area={isRoomy ? 70 : 26} />
        <Arrows
          data={targets}
          from={here}
          to={(target) => target}
          head={11}
          colour="good"
          weight={2.5}
        />
        <Dots data={[here]} {...AT} shape="diamond" area={90} />
      </Chart>
    );
    const describe = (at: Point) =>
      text.stonesPlots.pair(
        ...at,
        lost.some(([x, y]) => x === at[0] && y === at[1]),
      );
    return { marks, cursor: grid && onGrid(axes, end, here, describe) };
  },
});
