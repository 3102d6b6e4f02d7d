/** Nim values as powers of two, one above another, with the powers paired off and the xor under a line. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import type { Colour } from "../../base/palette.js";
import type { Text } from "../../locales/index.js";
import {
  type Box,
  beside,
  Dots,
  Labels,
  Line,
  mark,
  On,
  padded,
  Rects,
  roomFor,
  type Subject,
  scalesIn,
  slotsIn,
} from "../../plot/index.js";
import type { Scales } from "../../plot/scales.js";
import { GAMES } from "./games.js";
import type { Position } from "./position.js";
import { pileName } from "./setup.js";

type Sum = Position<"xor" | "steps">;

/** A power of two in a row: `x` counts from the highest, and `power` from the lowest. */
export interface Cell {
  x: number;
  y: number;
  power: number;
  isOne: boolean;
  colour: Colour;
}

/** With at least this many columns, none comes or goes while small piles change. */
const FEWEST_PLACES = 4;
/** Groups of up to 2^4 are drawn as stones this many pixels apart, in rows that have the room. */
const GROUPS = { places: 5, pitch: 9.5, row: 40 };

/** What the piles count as, in their game. */
function measureOf({ course: { game } }: Sum) {
  if (GAMES[game].hasTable) return "values";
  return game === "bash" ? "remainders" : "sizes";
}

/** A row for each value, then the xor, and then the one value that the winning move changes. */
function rowsOf(data: Sum, text: Text) {
  const { kind, values, digits, xor, xorDigits } = data.reason;
  const piles = values.map((value, y) => {
    const pile = kind === "steps" ? 2 * y : y;
    const from = measureOf(data) === "sizes" ? "" : `${int(data.piles[pile] ?? 0)} → `;
    return { name: pileName(pile, data.course, text), value, from, bits: digits[y] ?? "", y };
  });
  const y = piles.length + 0.15;
  const sum = { name: text.stonesPlots.xor, value: xor, from: "", bits: xorDigits, y };
  // A move that splits a pile has no one row to show it.
  const after = data.after?.values.length === values.length ? data.after : undefined;
  const mover = after && piles.find(({ value, y }) => value !== after.values[y]);
  const moved = mover && {
    name: mover.name,
    value: after.values[mover.y] ?? 0,
    from: `${int(mover.value)} → `,
    bits: after.digits[mover.y] ?? "",
    y: y + 1.15,
  };
  return { piles, sum, mover, moved };
}

export function columnsFact(data: Sum, { stonesPlots: words, common }: Text): string {
  const { endgame, xor } = data.reason;
  const measure = measureOf(data);
  const fact = endgame ? words.endgame : words.xorIs(int(xor), xor > 0);
  return measure === "sizes" ? fact : words.countAs[measure] + common.betweenSentences + fact;
}

export function describeColumns({ data, options, text }: Subject<{ hints: boolean }, Sum>) {
  const words = text.stonesPlots;
  // A column for each digit, since a spreadsheet takes 0101 for the number 101.
  const places = Array.from(data.reason.xorDigits, (_, place) => `2^${place}`).toReversed();
  const { piles, sum } = rowsOf(data, text);
  return {
    legend: [
      { label: words.paired, colour: "c1" } as const,
      { label: words.unpaired, colour: "accent" } as const,
      ...(options.hints ? [{ label: words.afterMove, colour: "good" } as const] : []),
    ],
    table: () => ({
      columns: [text.stones.piles, words.value, ...places],
      rows: [...piles, sum].map(({ name, value, bits }) => [
        name,
        value,
        ...Array.from(bits, Number),
      ]),
    }),
  };
}

/** The stones of each cell's group, in a block about its middle. */
function groupsOf(cells: Cell[], { x, y }: Scales) {
  const [dx, dy] = [x, y].map(({ band }) => GROUPS.pitch / (band?.step ?? 1)) as [number, number];
  return cells.flatMap((cell) => {
    const [across, down] = [2 ** Math.ceil(cell.power / 2), 2 ** Math.floor(cell.power / 2)];
    return range(0, across * down - 1).map((stone) => ({
      x: cell.x + dx * ((stone % across) - (across - 1) / 2),
      y: cell.y + dy * (Math.floor(stone / across) - (down - 1) / 2),
    }));
  });
}

/** The marks, and the piles' cells with their scales, for a cursor. */
export function columns(data: Sum, hints: boolean, text: Text, box: Box) {
  const { piles, sum, mover, moved } = rowsOf(data, text);
  const after = hints && moved ? [moved] : [];
  const rows = mark([...piles, sum, ...after], { y: ({ y }) => y });
  const count = Math.max(FEWEST_PLACES, sum.bits.length);
  const places = range(0, count - 1);
  const has = ({ bits }: { bits: string }, x: number) => bits[bits.length - count + x] === "1";

  // The ones of a column pair off from the top. If it can be, the one left over is the mover's.
  const pairing = places.map((x) => {
    const ones = piles.filter((row) => has(row, x));
    const odd = has(sum, x) ? (ones.find((row) => row === mover) ?? ones.at(-1)) : undefined;
    return { x, odd, paired: ones.filter((row) => row !== odd) };
  });
  const links = pairing.flatMap(({ x, paired }) =>
    paired.flatMap(({ y }, at) => (at % 2 ? [{ x, from: paired[at - 1]?.y ?? y, to: y }] : [])),
  );
  const colourOf = (row: (typeof rows.data)[number], x: number): Colour => {
    if (row === moved) return "good";
    return row === sum || row === pairing[x]?.odd ? "accent" : "c1";
  };
  const cellsOf = (some: typeof rows.data): Cell[] =>
    some.flatMap((row) =>
      places.map((x) => ({
        x,
        y: row.y,
        power: count - 1 - x,
        isOne: has(row, x),
        colour: colourOf(row, x),
      })),
    );

  const number = ({ from, value }: (typeof rows.data)[number]) => from + int(value);
  const cut = (numbers: number) =>
    beside(padded(box, { top: 22 }), { names: 54, numbers, digits: "rest" });
  // Where the digits need the room, the numbers give way: they are in the field of the piles.
  const numbered = cut(roomFor([...rows.data.map(number), "00 → 00"], 13));
  const areas = slotsIn(numbered.digits, 20) >= count ? numbered : cut(0);
  const y = { band: [0, piles.length + 1.3], widest: 52, padding: 0.2 } as const;
  const scales = scalesIn(areas.digits, {
    x: { band: [0, count - 1], widest: 64, padding: 0.14 },
    y,
  });
  const step = scales.y.band?.step ?? 0;
  const isLegible = slotsIn(areas.digits, 10) >= count;
  const showsStones =
    measureOf(data) === "sizes" &&
    count <= GROUPS.places &&
    step >= GROUPS.row + (count === GROUPS.places ? 6 : 0) &&
    slotsIn(areas.digits, 44) >= count;

  const at = { x: ({ x }: { x: number }) => x, y: ({ y }: { y: number }) => y };
  const cells = mark(cellsOf(rows.data), at);
  const isCrossed = ({ x, y }: Cell) =>
    links.some((link) => link.x === x && link.from < y && y < link.to);
  const ones = cells.data.filter(({ isOne }) => isOne);
  const size = Math.min(13, Math.floor(step) - 2);
  const tone = (row: (typeof rows.data)[number]) => (row === moved ? "good" : "ink");
  const marks = (
    <>
      <On scales={scalesIn(areas.names, { y })}>
        <Labels
          {...rows}
          text={({ name }) => name}
          anchor="start"
          size={Math.min(12, size)}
          bold={({ y }) => y >= sum.y}
          colour={(row) => (row.y >= sum.y ? tone(row) : "muted")}
        />
      </On>
      <On scales={scalesIn(areas.numbers, { y })}>
        <Labels {...rows} text={number} anchor="end" dx={-10} size={size} colour={tone} bold fit />
      </On>
      <On scales={scales}>
        <Rects
          data={places.filter((x) => has(sum, x))}
          x={(x) => [x, x]}
          y={[0, sum.y]}
          colour="accent"
          opacity={0.12}
        />
        <Labels
          data={places}
          x={(x) => x}
          side="above"
          text={(x) => 2 ** (count - 1 - x)}
          smallest={9}
          colour={(x) => (has(sum, x) ? "accent" : "muted")}
          bold
        />
        <Rects {...cells} data={cells.data.filter(({ isOne }) => !isOne)} colour="line" outline />
        {links.map(({ x, from, to }) => (
          <Line data={isLegible ? [from, to] : []} x={x} y={(y) => y} colour="c1" weight={3} />
        ))}
        <Line data={[-0.5, count - 0.5]} x={(x) => x} y={sum.y - 0.575} />
        <Rects {...cells} data={ones} colour={({ colour }) => colour} />
        <Dots {...at} data={groupsOf(showsStones ? ones : [], scales)} colour="paper" area={44} />
        <Labels
          {...cells}
          text={(cell) =>
            isLegible && !showsStones && !isCrossed(cell) && String(Number(cell.isOne))
          }
          size={size}
          bold={({ isOne }) => isOne}
          colour={({ isOne }) => (isOne ? "paper" : "muted")}
        />
      </On>
    </>
  );
  return { marks, scales, piles, cells: mark(cellsOf(piles), at) };
}
