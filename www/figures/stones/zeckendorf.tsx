/** Fibonacci Nim: the pile cut into the terms of its Zeckendorf sum, and how far a move reaches. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import {
  along,
  Brackets,
  Guides,
  Labels,
  mark,
  On,
  padded,
  Rects,
  type Span,
  scalesIn,
} from "../../plot/index.js";
import type { Exact } from "../../solver/types.js";
import { reasonFigure } from "./reason.js";
import { RULE_OPTIONS } from "./setup.js";

/** A pile up to this size shows each stone, on a scale that stays still. It has at most `ROWS` terms. */
const [SMALL, ROWS] = [40, 4];
/** A longer sum is written with a gap in its middle. */
const MOST_WRITTEN = 6;

const total = (terms: Exact[]) => terms.reduce<bigint>((sum, term) => sum + BigInt(term), 0n);

export const zeckendorf = reasonFigure({
  name: "zeckendorf",
  game: "fibonacci",
  kinds: ["zeckendorf"],
  options: { reach: RULE_OPTIONS.reach },
  hasOnePile: true,
  takes: ["notes"],
  heights: { narrow: 262, wide: 262 },

  fact({ reason: { terms, max }, piles: [size = 0] }, { stonesPlots }) {
    const written = terms.map(int);
    if (terms.length > MOST_WRITTEN) written.splice(1, terms.length - 3, "…");
    const sum = terms.length > 1 ? `${int(size)} = ${written.join(" + ")}` : undefined;
    const least = terms.at(-1) ?? 0;
    return stonesPlots.leastTerm(sum, int(least), least <= max);
  },

  describe: ({ data: { reason }, text: { stonesPlots: words } }) => ({
    legend: [
      { label: words.largerTerms, colour: "c1" },
      { label: words.least, colour: (reason.terms.at(-1) ?? 0) <= reason.max ? "good" : "accent" },
    ],
    table: () => ({ columns: [words.term], rows: reason.terms.map((term) => [term]) }),
  }),

  // A large pile shows only its last terms, which are the ones that a move takes from.
  draw({ data: { reason, piles, winner }, text: { stonesPlots: words } }, box) {
    const [size = 0] = piles;
    const shown = reason.terms.slice(-ROWS);
    const length = Number(total(shown));
    const isSmall = size <= SMALL;
    const terms = mark(
      shown.map((term, at) => {
        const rest = total(shown.slice(at));
        const before = length - Number(rest);
        return { term, rest, row: at + 1, span: [before + 1, before + Number(term)] as Span };
      }),
      { x: ({ span }) => span, y: ({ row }) => row },
    );
    const area = padded(box, { top: 14, right: 2, left: 2 });
    const scales = scalesIn(area, {
      x: { band: [1, isSmall ? SMALL : length] },
      y: { band: [0, ROWS], thickest: 18 },
    });
    const reach = Math.min(length, Number(reason.max));
    const leastColour = winner === "first" ? "good" : "accent";
    const colour = ({ row }: { row: number }) => (row < shown.length ? "c1" : leastColour);
    const pile =
      shown.length < reason.terms.length
        ? words.lastStones(int(total(shown)))
        : words.pileOf(int(size));
    const marks = (
      <On scales={{ ...scales, outer: box }}>
        {isSmall && <Rects x={[1, SMALL]} y={0} colour="wash" />}
        {length > 0 && <Rects x={[1, length]} y={0} colour="c7" />}
        <Rects {...terms} least={3} colour={colour} />
        {isSmall && (
          <Guides x={range(1, SMALL - 1).map((stone) => stone + 0.5)} colour="paper" weight={1.5} />
        )}
        {reach > 0 && <Brackets x={[length - reach + 1, length]} y={0} colour="muted" />}
        <Labels
          y={0}
          side="above"
          dy={-8}
          anchor="start"
          text={words.reach(pile, int(reason.max))}
          shorter={() => [pile]}
          smallest={10}
        />
        <Labels
          {...terms}
          x={({ span }) => span[0]}
          side="above"
          anchor="start"
          text={({ term, rest }) => (rest < 1e6 ? words.fits(int(term), int(rest)) : int(term))}
          colour={colour}
        />
      </On>
    );
    const cursor = along(scales, [1, SMALL], {
      value: Number(size),
      pick: (at) => ({ piles: String(at) }),
      describe: (at) => (at === size ? words.lastStone(at) : words.pileOf(at)),
      highlight: (at) => <Rects x={at} y={0} inset={[-4, -4]} ring />,
    });
    return { marks, cursor: isSmall ? cursor : undefined };
  },
});
