/** Staircase Nim: the stairs with every other step marked, and those steps as Nim piles. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { pick } from "../../kit/options.js";
import {
  Arrows,
  beside,
  Discs,
  follow,
  Labels,
  mark,
  On,
  type Point,
  padded,
  Rects,
  scalesIn,
  stacked,
} from "../../plot/index.js";
import { columns, columnsFact, describeColumns } from "./columns.js";
import { reasonFigure, resized } from "./reason.js";

/** A tap adds a stone to a step, or empties one that has this many. */
const FULL = 7;
/** In pixels: what rests on a step, with the arrow above it. */
const [DISC, ARROW] = [31, 26];

const counts = (step: number) => step % 2 === 0;

export const staircase = reasonFigure({
  name: "staircase",
  game: "staircase",
  kinds: ["steps"],
  options: { pile: pick() },
  heights: { narrow: 320, wide: 260 },
  fact: columnsFact,
  describe: describeColumns,

  draw({ data, options, text }, box, narrow) {
    const { piles } = data;
    const words = text.stonesPlots;
    const areas = narrow
      ? stacked(box, { stairs: 132, sum: "rest" })
      : beside(box, { stairs: "rest", gap: 24, sum: "rest" });
    const flight = padded(areas.stairs, { top: DISC + ARROW, bottom: 22 });
    // The ground is the slot before the first step.
    const measures = {
      x: { band: [-1, piles.length - 1], widest: 56 },
      y: { domain: [0, Math.max(4, piles.length)] },
    } as const;
    const scales = { ...scalesIn(flight, measures), outer: box };
    const steps = mark(range(0, piles.length - 1), { x: (at) => at, y: (at) => [0, at + 1] });
    const moves = options.hints ? data.hints.slice(0, 1).map(({ move }) => move) : [];
    const marks = (
      <>
        <On scales={scales}>
          <Rects
            {...steps}
            colour={(step) => (counts(step) ? "c4" : "line")}
            opacity={(step) => (counts(step) ? 0.3 : 0.6)}
          />
          <Discs
            {...steps}
            text={(step) => int(piles[step] ?? 0)}
            size={13}
            colour={(step) => (counts(step) ? "c4" : "wash")}
            textColour={(step) => (counts(step) ? "paper" : "muted")}
            bold={counts}
            resting
          />
          <Labels
            data={range(-1, piles.length - 1)}
            x={(step) => step}
            text={(step) => (step < 0 ? words.ground : text.stones.step(step))}
            shorter={(step) => [step + 1]}
            smallest={10}
            fit="all"
            side="below"
            colour={(step) => (counts(step) ? "c4" : "muted")}
            bold={counts}
          />
        </On>
        <On scales={{ ...scalesIn({ ...flight, top: flight.top - DISC }, measures), outer: box }}>
          <Arrows
            data={moves}
            from={({ pile }): Point => [pile, pile + 1]}
            to={({ pile }): Point => [pile - 1, pile + 1]}
            text={({ take }) => int(take)}
            rise={14}
            head={9}
            colour="good"
            weight={2}
          />
        </On>
        {columns(data, options.hints, text, areas.sum).marks}
      </>
    );
    const cursor = follow(scales, steps, {
      option: "pile",
      key: (step) => step + 1,
      press(step) {
        const size = BigInt(piles[step] ?? 0);
        return { ...resized(data, step, Number(size) === FULL ? 0 : size + 1n), pile: step + 1 };
      },
      describe: (step) =>
        text.common.labelled(text.stones.step(step), counts(step) ? words.counts : words.idle),
    });
    return { marks, cursor, note: words.oddOnly };
  },
});
