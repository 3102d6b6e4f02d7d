/** Nim values in binary, one above another, with their xor under a line. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import type { Text } from "../../locales/index.js";
import {
  type Box,
  beside,
  Guides,
  Labels,
  Line,
  mark,
  On,
  padded,
  Rects,
  roomFor,
  scalesIn,
  slotsIn,
} from "../../plot/index.js";
import { GAMES } from "./games.js";
import type { Position } from "./position.js";
import { pileName } from "./setup.js";

type Sum = Position<"xor" | "steps">;

/** In pixels: a value's row, and the room for the legend and the places' worths. */
const [ROW, HEAD] = [32, 52];

/** What the piles count as, in their game. */
export function measureOf({ course: { game } }: Sum) {
  if (GAMES[game].hasTable) return "values";
  return game === "bash" ? "remainders" : "sizes";
}

/** The last row is the xor, which stands a little apart. */
function rowsOf(data: Sum, text: Text) {
  const { kind, values, digits, xor, xorDigits } = data.reason;
  const rows = values.map((value, y) => {
    const pile = kind === "steps" ? 2 * y : y;
    const from = measureOf(data) === "sizes" ? "" : `${int(data.piles[pile] ?? 0)} → `;
    return { name: pileName(pile, data.course, text), value, from, bits: digits[y] ?? "", y };
  });
  const sum = { name: text.stonesPlots.xor, value: xor, from: "", bits: xorDigits };
  return [...rows, { ...sum, y: rows.length + 0.2 }];
}

export function columnsHeight(data: Sum | undefined): number {
  return HEAD + ROW * ((data?.reason.values.length ?? 3) + 1);
}

export function columnsFact({ reason }: Sum, { stonesPlots: words }: Text): string {
  return reason.endgame ? words.endgame : words.xorIs(int(reason.xor));
}

export function describeColumns(data: Sum, text: Text) {
  const words = text.stonesPlots;
  // A column for each digit, since a spreadsheet takes 0101 for the number 101.
  const places = Array.from(data.reason.xorDigits, (_, place) => `2^${place}`).toReversed();
  return {
    legend: [{ label: words.oddColumn, colour: "accent" } as const],
    table: () => ({
      columns: [text.stones.piles, words.value, ...places],
      rows: rowsOf(data, text).map(({ name, value, bits }) => [
        name,
        value,
        ...Array.from(bits, Number),
      ]),
    }),
  };
}

export function Columns({ data, text, box }: { data: Sum; text: Text; box: Box }) {
  const rows = mark(rowsOf(data, text), { y: ({ y }) => y });
  const [odd, sum] = [data.reason.xorDigits, rows.data.length - 1];
  const last = odd.length - 1;
  const number = ({ from, value }: (typeof rows.data)[number]) => from + int(value);
  const cut = (numbers: number) =>
    beside(padded(box, { top: 22 }), { names: 62, numbers, digits: "rest" });
  // Where the digits need the room, the numbers give way: they are on the board already.
  const numbered = cut(roomFor(rows.data.map(number), 13));
  const areas = slotsIn(numbered.digits, 20) > last ? numbered : cut(0);
  const isLegible = slotsIn(areas.digits, 10) > last;
  const y = { band: [0, sum], widest: ROW, thickest: 26 } as const;
  const x = { band: [0, last], widest: 38, thickest: 26, padding: 0.2 } as const;
  const places = mark(range(0, last), { x: (place) => [place, place] });
  const cells = mark(
    rows.data.flatMap(({ bits, y }) => places.data.map((x) => ({ x, y, isOne: bits[x] === "1" }))),
    { x: ({ x }) => x, y: ({ y }) => y },
  );
  const line = { y: [sum - 0.4] };
  return (
    <>
      <On scales={scalesIn(areas.names, { y })}>
        <Guides {...line} />
        <Labels
          {...rows}
          text={({ name }) => name}
          anchor="start"
          bold={({ y }) => y > sum}
          colour={({ y }) => (y > sum ? "ink" : "muted")}
        />
      </On>
      <On scales={scalesIn(areas.numbers, { y })}>
        <Guides {...line} />
        <Labels {...rows} text={number} anchor="end" dx={-12} size={13} bold fit />
      </On>
      <On scales={scalesIn(areas.digits, { x, y })}>
        <Rects
          {...places}
          data={places.data.filter((place) => isLegible && odd[place] === "1")}
          y={[-0.65, sum + 0.25]}
          inset={[2, 0]}
          colour="accent"
          opacity={0.12}
        />
        <Labels {...places} y={-0.8} text={(x) => 2 ** (last - x)} size={10} colour="muted" fit />
        <Line data={[-0.5, last + 0.5]} x={(x) => x} y={sum - 0.4} />
        <Rects
          {...cells}
          data={cells.data.filter(({ isOne }) => isOne || !isLegible)}
          colour={({ x, isOne }) => (!isOne && "line") || (odd[x] === "1" ? "accent" : "ink")}
        />
        <Labels
          {...cells}
          text={({ isOne }) => isLegible && String(Number(isOne))}
          size={13}
          bold={({ isOne }) => isOne}
          colour={({ isOne }) => (isOne ? "paper" : "muted")}
        />
      </On>
    </>
  );
}
