/** Staircase Nim: the stairs with every other step marked, and those steps as Nim piles. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { Discs, Labels, mark, On, padded, Rects, scalesIn, stacked } from "../../plot/index.js";
import { Columns, columnsFact, columnsHeight, describeColumns } from "./columns.js";
import { reasonFigure } from "./position.js";

/** In pixels: the stairs, and the second line that the legend takes on a phone. */
const [STAIRS, LEGEND_LINE] = [160, 19];

const counts = (step: number) => step % 2 === 0;

export const staircase = reasonFigure({
  name: "staircase",
  game: "staircase",
  kind: "steps",
  title: ({ stonesPlots }) => stonesPlots.steps,
  fact: columnsFact,
  height: (_, __, data) => STAIRS + LEGEND_LINE + columnsHeight(data),

  describe(data, text) {
    const { legend, table } = describeColumns(data, text);
    const discs = { label: text.stonesPlots.counts, colour: "c1", mark: "circle" } as const;
    return { legend: [discs, ...legend], table };
  },

  draw({ data, text }, box) {
    const { piles } = data;
    const { stairs, columns } = stacked(box, { stairs: STAIRS, columns: "rest" });
    const scales = scalesIn(padded(stairs, { top: 32, bottom: 46 }), {
      x: { band: [0, piles.length - 1], widest: 56 },
      y: { domain: [0, Math.max(4, piles.length)] },
    });
    const steps = mark(range(0, piles.length - 1), { x: (at) => at, y: (at) => [0, at + 1] });
    const marks = (
      <>
        <On scales={scales}>
          <Rects {...steps} colour="line" />
          <Discs
            {...steps}
            text={(step) => int(piles[step] ?? 0)}
            size={13}
            colour={(step) => (counts(step) ? "c1" : "wash")}
            textColour={(step) => (counts(step) ? "paper" : "muted")}
            bold={counts}
            resting
          />
          <Labels {...steps} text={(step) => step + 1} side="below" colour="muted" />
          <Labels
            side="below"
            dy={19}
            anchor="start"
            colour="muted"
            text={text.stonesPlots.stepAxis}
          />
        </On>
        <Columns {...{ data, text }} box={columns} />
      </>
    );
    return { marks };
  },
});
