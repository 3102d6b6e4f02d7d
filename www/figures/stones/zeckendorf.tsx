/** Fibonacci Nim: the pile cut into the terms of its Zeckendorf sum, and how far a move reaches. */

import { cumsum } from "d3-array";
import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import {
  Brackets,
  Guides,
  Labels,
  mark,
  On,
  padded,
  Rects,
  type Span,
  scalesIn,
  slotsIn,
} from "../../plot/index.js";
import { reasonFigure } from "./position.js";
import { RULE_OPTIONS } from "./setup.js";

/** The terms that are drawn add up to at most this many times the least, which so stays in sight. */
const WIDEST_RATIO = 30;
/** A longer sum is written with a gap in its middle. */
const MOST_WRITTEN = 6;

export const zeckendorf = reasonFigure({
  name: "zeckendorf",
  game: "fibonacci",
  kind: "zeckendorf",
  options: { reach: RULE_OPTIONS.reach },
  title: ({ stonesPlots }) => stonesPlots.zeckendorf,
  height: () => 126,

  fact({ reason: { terms, max }, piles: [size = 0] }, { stonesPlots }) {
    const written = terms.map(int);
    if (terms.length > MOST_WRITTEN) written.splice(1, terms.length - 3, "…");
    const sum = terms.length > 1 ? `${int(size)} = ${written.join(" + ")}` : undefined;
    const least = terms.at(-1) ?? 0;
    return stonesPlots.leastTerm(sum, int(least), least <= max);
  },

  describe: ({ reason }, { stonesPlots: words }) => ({
    legend: [
      { label: words.largerTerms, colour: "c7" },
      { label: words.least, colour: "accent" },
    ],
    table: () => ({ columns: [words.term], rows: reason.terms.map((term) => [term]) }),
  }),

  // Stones are counted back from the right-hand end, which is where they are taken.
  draw({ data: { reason }, text }, box) {
    const rising = reason.terms.toReversed();
    const ends = [...cumsum(rising, Number)];
    const shown = ends.filter((end) => end <= WIDEST_RATIO * Number(rising[0]));
    const length = shown.at(-1);
    if (!length) return { marks: null };
    // A tenth more stands for all the larger terms.
    const first = -length - (shown.length < ends.length ? Math.ceil(length / 10) : 0);
    const x = (term: number): Span => [-(ends[term] ?? 0), -(ends[term - 1] ?? 0) - 1];
    const terms = mark([...shown.keys()], { x });
    const name = (term: number) => int(rising[term] ?? 0);
    const names = { text: name, side: "below", dy: 3, size: 13, bold: true, halo: true } as const;
    const bar = padded({ ...box, height: 68 }, { top: 38 });
    const gaps = length < slotsIn(box, 8) ? range(1, length - 1) : [];
    const reach = Number(reason.max);
    const marks = (
      <On scales={{ ...scalesIn(bar, { x: { band: [first, -1], widest: 40 } }), outer: box }}>
        <Rects {...terms} inset={[4, 0]} least={3} colour={(term) => (term ? "c7" : "accent")} />
        <Guides x={gaps.map((gap) => -gap - 0.5)} colour="paper" />
        <Labels {...terms} data={terms.data.slice(1)} {...names} fit />
        <Labels {...terms} data={[0]} {...names} colour="accent" />
        <Labels x={[first, -length - 1]} size={20} colour="c7" text={first < -length && "⋯"} />
        {reach > 0 && <Brackets x={[Math.max(first, -reach), -1]} y={1.1} />}
        <Labels
          x={-1}
          side="above"
          dy={-12}
          anchor="end"
          size={13}
          text={text.stonesPlots.reach(int(reason.max))}
        />
      </On>
    );
    return { marks };
  },
});
