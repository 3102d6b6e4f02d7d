/** Bash: the strip of sizes up to the pile, with the losing ones a round apart. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import {
  Arrows,
  Labels,
  On,
  type Point,
  padded,
  Rects,
  roomFor,
  type Span,
  scalesIn,
  slotsIn,
} from "../../plot/index.js";
import type { Exact } from "../../solver/types.js";
import { reasonFigure } from "./position.js";
import { RULE_OPTIONS } from "./setup.js";

/** The least pixels for a round, and for a size that has a cell of its own. */
const NARROWEST = { round: 52, cell: 6 };

export const rounds = reasonFigure({
  name: "rounds",
  game: "bash",
  kind: "rounds",
  options: { max: RULE_OPTIONS.max, misere: RULE_OPTIONS.misere },
  title: ({ stonesPlots }, _, data) => stonesPlots.rounds(data ? int(data.reason.length) : "…"),
  height: () => 178,

  fact({ reason: { spare, count, length, remainder }, piles: [size = 0] }, { stonesPlots: words }) {
    const terms = [spare, `${int(count)} × ${int(length)}`, remainder && int(remainder)];
    const sum = `${int(size)} = ${terms.filter(Boolean).join(" + ")}`;
    return (spare ? words.spare : "") + words.leftOver(sum, int(remainder));
  },

  describe: ({ reason }, { stonesPlots: words }) => ({
    legend: [
      { label: words.losingSize, colour: "accent" },
      { label: words.round, colour: "muted", mark: "dashes" },
      { label: words.winningMove, colour: "good", mark: "triangle" },
    ],
    table: () => ({ columns: [words.losingSize], rows: reason.losing.map((lost) => [lost]) }),
  }),

  draw({ data: { reason, piles }, text }, box) {
    const [size = 0] = piles;
    const count = slotsIn(box, Math.max(NARROWEST.round, roomFor([int(size)])));
    const losing = reason.losing.slice(-Math.max(2, count));
    // Only differences become floats, so the picture holds at 10^18.
    const x = (value: Exact) => Number(BigInt(value) - BigInt(losing[0] ?? 0));
    const all: Span = [0, x(size)];
    const cells: (number | Span)[] = x(size) < slotsIn(box, NARROWEST.cell) ? range(...all) : [all];
    const strip = padded({ ...box, height: 80 }, { top: 54, left: 4, right: 4 });
    const tile = { inset: [2, 0], least: 5 } as const;
    const over = (place: number): Point => [place, 1.1];
    const move = (amount: Exact) => ({
      from: (value: Exact) => over(x(value)),
      to: (value: Exact) => over(x(value) - Number(amount)),
      text: `−${int(amount)}`,
    });
    const winning = reason.remainder > 0 ? [size] : [];
    const marks = (
      <On scales={{ ...scalesIn(strip, { x: { band: all, widest: 40 } }), outer: box }}>
        <Rects data={cells} x={(cell) => cell} {...tile} colour="line" />
        <Rects data={losing} x={x} {...tile} colour="accent" />
        <Rects x={x(size)} {...tile} ring />
        <Arrows
          data={losing.slice(1)}
          {...move(reason.length)}
          rise={22}
          head={0}
          colour="muted"
          dashed
        />
        <Arrows
          data={winning}
          {...move(reason.remainder)}
          rise={33}
          head={11}
          colour="good"
          weight={2}
        />
        <Labels
          data={[size, ...losing.filter((value) => value < size).reverse()]}
          x={x}
          text={int}
          side="below"
          dy={6}
          bold={(value) => value === size}
          colour={(value) => (value === size ? "ink" : "accent")}
          thin
        />
        <Labels x={all} side="below" dy={30} colour="muted" text={text.stonesPlots.size} />
      </On>
    );
    return { marks };
  },
});
