/** Bash: a pile cut into rounds, each of which ends at a lost size. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import type { Text } from "../../locales/index.js";
import {
  Arrows,
  type Box,
  Brackets,
  Discs,
  follow,
  Labels,
  mark,
  On,
  type Point,
  padded,
  Rects,
  roomFor,
  type Span,
  type Subject,
  scalesIn,
  slotsIn,
} from "../../plot/index.js";
import type { Exact } from "../../solver/types.js";
import type { Position } from "./position.js";
import { reasonFigure } from "./reason.js";
import { RULE_OPTIONS } from "./setup.js";

type Pile = Subject<{ hints: boolean }, Position<"rounds">>;

/** The least pixels for a stone, and for a round of the strip. */
const NARROWEST = { stone: 22, round: 52 };
/** The most stones in a line, and the largest pile whose numbers fit on its stones. */
const MOST = { line: 20, pile: 900 };

/** What is known of a size up to the pile's, in a sentence. */
function reading(size: number, { data, options, text: { stonesPlots: words } }: Pile): string {
  const lost = data.reason.losing.findLast((lost) => lost <= size);
  if (size > (data.piles[0] ?? 0)) return words.pileOf(size);
  if (size === 0) return words.empty(lost === 0);
  if (lost === size) return words.lostPile(size);
  return words.wonPile(size, options.hints && lost !== undefined ? Number(lost) : undefined);
}

/**
 * Numbered stones in `lines` of `across`, which is whole rounds. A stone's number is also the size of the
 * pile that ends with it. A larger pile shows its last page of them.
 */
function stones(pile: Pile, box: Box, across: number, lines: number) {
  const { data, options, text } = pile;
  const words = text.stonesPlots;
  const [size, length] = [Number(data.piles[0]), Number(data.reason.length)];
  const [spare, page] = [Number(Boolean(data.course.misere)), across * lines];
  const start = spare + page * Math.floor(Math.max(0, size - spare - 1) / page);
  const sizes = range(start > spare ? start : 0, start + page);
  // The sizes before the first round stand in the margin.
  const x = (at: number) => (at > start ? (at - start - 1) % across : at - start - 1);
  const y = (at: number) => Math.max(0, Math.floor((at - start - 1) / across));
  const scales = scalesIn(padded(box, { top: 6, right: 2 }), {
    x: { band: [-1 - spare, across - 1], widest: 36 },
    y: { band: [0, lines - 1], thickest: 32 },
  });

  const losing = data.reason.losing.map(Number);
  const colour = (at: number) => (at > size ? "wash" : losing.includes(at) ? "accent" : "c1");
  const ending = (count: number) => ({ x: (end: number): Span => [x(end) - count + 1, x(end)], y });
  const whole = mark(
    losing.filter((end) => end > start),
    ending(length),
  );
  const remainder = Number(data.reason.remainder);
  const left = mark(remainder > 0 && options.hints ? [size] : [], ending(remainder));
  const marks = (
    <On scales={{ ...scales, outer: box }}>
      <Brackets {...whole} text={(end) => words.round((end - spare) / length)} colour="muted" />
      <Rects {...left} colour="good" opacity={0.2} />
      <Brackets {...left} text={`−${remainder}`} colour="good" />
      <Discs
        {...{ x, y, colour }}
        data={sizes.filter((at) => at > 0)}
        text={String}
        size={start + page > 99 ? 10 : 12}
        bold={(at) => at <= size}
        textColour={(at) => (at > size ? "muted" : "paper")}
      />
      <Labels data={start > spare ? [] : [0]} {...{ x, y, colour }} text="0" size={14} bold />
      <Labels
        {...{ x, y, colour }}
        data={sizes.filter((at) => at <= size)}
        text={(at) => (losing.includes(at) ? words.letters.lost : words.letters.won)}
        side="below"
        dy={-2}
        size={11}
        bold={(at) => losing.includes(at)}
      />
    </On>
  );
  // The keys go on to the next page.
  const place = (at: number) => (at > start + page ? Number.NaN : x(at));
  const cursor = follow(scales, mark([...sizes, start + page + 1], { x: place, y }), {
    value: size,
    pick: (at) => ({ piles: String(at) }),
    describe: (at) => reading(at, pile),
    rowStep: across,
  });
  return { marks, cursor };
}

/** For rounds that are too long or too many to show their stones: the last few, as leaps along a strip. */
function strip({ reason, piles: [size = 0] }: Pile["data"], hints: boolean, text: Text, box: Box) {
  const count = slotsIn(box, Math.max(NARROWEST.round, roomFor([int(size)])));
  const losing = reason.losing.slice(-Math.max(2, count));
  // Only differences become floats, so the picture holds at 10^18.
  const x = (value: Exact) => Number(BigInt(value) - BigInt(losing[0] ?? 0));
  const all: Span = [0, x(size)];
  const area = padded({ ...box, height: 90 }, { top: 64, left: 4, right: 4 });
  const tile = { inset: [2, 0], least: 5 } as const;
  const over = (place: number): Point => [place, 1.1];
  const move = (amount: Exact) => ({
    from: (value: Exact) => over(x(value)),
    to: (value: Exact) => over(x(value) - Number(amount)),
    text: `−${int(amount)}`,
  });
  const winning = hints && reason.remainder > 0 ? [size] : [];
  const marks = (
    <On
      scales={{
        ...scalesIn(area, { x: { band: all, widest: 40 } }),
        outer: padded(area, { right: 20 }),
      }}
    >
      <Rects x={all} {...tile} colour="c1" />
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
        rise={40}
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
      <Labels x={all} side="below" dy={26} colour="muted" text={text.stonesPlots.size} />
    </On>
  );
  return { marks };
}

export const rounds = reasonFigure({
  name: "rounds",
  game: "bash",
  kinds: ["rounds"],
  options: { max: RULE_OPTIONS.max },
  hasOnePile: true,
  takes: ["notes"],
  heights: { narrow: 240, wide: 172 },

  fact({ reason: { spare, count, length, remainder }, piles: [size = 0] }, { stonesPlots: words }) {
    const terms = [spare, `${int(count)} × ${int(length)}`, remainder && int(remainder)];
    const sum = `${int(size)} = ${terms.filter(Boolean).join(" + ")}`;
    return words.leftOver(
      sum,
      int(length),
      int(BigInt(length) - 1n),
      remainder > 0 && int(remainder),
      spare > 0,
    );
  },

  describe: ({ data: { reason }, text: { stonesPlots: words } }) => ({
    legend: [
      { label: words.wonKey, colour: "c1", mark: "circle" },
      { label: words.lostKey, colour: "accent", mark: "circle" },
    ],
    table: () => ({ columns: [words.losingSize], rows: reason.losing.map((lost) => [lost]) }),
  }),

  draw(subject, box, narrow) {
    const { data, options, text } = subject;
    const length = Number(data.reason.length);
    const room = Math.min(MOST.line, slotsIn(box, NARROWEST.stone) - (data.course.misere ? 2 : 1));
    return length > room || (data.piles[0] ?? 0) > MOST.pile
      ? strip(data, options.hints, text, box)
      : stones(subject, box, room - (room % length), narrow ? 3 : 2);
  },
});
