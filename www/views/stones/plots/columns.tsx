/** Nim values in binary, one above another, with their xor under a rule. */

import { int } from "../../../base/format.js";
import { range } from "../../../base/numbers.js";
import { textWidth } from "../../../base/typeset.js";
import type { Text } from "../../../locales/index.js";
import { Guides, Label, On, Rects } from "../../../plot/marks.js";
import { type Box, linear, type Span } from "../../../plot/scales.js";
import { descriptorOf, gameOf } from "../options.js";
import type { Position } from "../position.js";
import { pileName } from "../words.js";
import type { Diagram, ReasonOf } from "./diagram.js";

const ROW = 32;
/** Room for the legend and the places' worths. */
const HEAD = 52;
const NAME_WIDTH = 62;
const WIDEST_PLACE = 38;

interface Row {
  name: string;
  number: string;
  bits: string;
}

/** `pileOf` says which pile each of the reason's values belongs to. */
export function columns(
  reason: ReasonOf<"xor" | "steps">,
  { piles, options }: Position,
  text: Text,
  pileOf = (index: number) => index,
): Diagram {
  const { stones, stonesPlots: words } = text;
  const { values, digits, xor, xorDigits, endgame } = reason;
  const plain = gameOf(options) === "bash" ? "remainders" : "sizes";
  const kind = descriptorOf(options).hasTable ? "values" : plain;
  const rows = values.map((value, index) => ({
    name: pileName(pileOf(index), options, text),
    value,
    number: kind === "sizes" ? int(value) : `${int(piles[pileOf(index)] ?? 0)} → ${int(value)}`,
    bits: digits[index] ?? "",
  }));
  rows.push({ name: words.xor, value: xor, number: int(xor), bits: xorDigits });
  return {
    title: words.binary[kind],
    caption: endgame ? words.endgame : words.xorIs(int(xor)),
    legend: [{ label: words.oddColumn, colour: "accent" }],
    height: HEAD + ROW * rows.length,
    draw: (box) => <Columns rows={rows} odd={xorDigits} box={box} />,
    table: () => ({
      columns: [stones.piles, words.value, words.digits],
      rows: rows.map(({ name, value, bits }) => [name, value, bits]),
    }),
  };
}

/** The last of `rows` is the xor, whose digits are `odd`. */
function Columns({ rows, odd, box }: { rows: Row[]; odd: string; box: Box }) {
  const places = range(0, odd.length - 1);
  // Where the digits need the room, the numbers give way: they are on the board already.
  const numbers = 14 + Math.max(...rows.map(({ number }) => textWidth(number, 13)));
  const numbered = NAME_WIDTH + numbers + 20 * places.length <= box.width;
  const left = NAME_WIDTH + (numbered ? numbers : 0);
  const step = Math.min(WIDEST_PLACE, (box.width - left) / places.length);
  const top = box.top + 22;
  const scales = {
    x: linear([-0.5, 0.5], [left, left + step]),
    y: linear([-0.5, 0.5], [top, top + ROW]),
    box: { ...box, width: left + step * places.length },
  };
  const sum = rows.length - 1;
  const level = (row: number) => (row === sum ? row + 0.2 : row);
  const cells = rows.flatMap(({ bits }, row) =>
    places.map((place) => ({ place, y: level(row), bit: bits[place], isOdd: odd[place] === "1" })),
  );
  type Cell = (typeof cells)[number];
  const side = Math.min(26, 0.8 * step);
  const around = (middle: number): Span => [middle - 0.5, middle + 0.5];
  const tiles = (keep: (cell: Cell) => boolean) => ({
    data: cells.filter(keep),
    x: (cell: Cell) => around(cell.place),
    y: (cell: Cell) => around(cell.y),
    inset: [step - side, 6] as const,
  });
  const edge = scales.x.invert(0);
  return (
    <On scales={scales}>
      <Rects
        data={places.filter((place) => odd[place] === "1" && step > 8)}
        x={around}
        y={() => [-1.15, sum + 0.75]}
        inset={[2, 0]}
        colour="accent"
        opacity={0.12}
      />
      {places.map((place) => {
        const worth = String(2 ** (places.length - 1 - place));
        return (
          textWidth(worth, 10) < step && (
            <Label x={place} y={-0.8} size={10} colour="muted">
              {worth}
            </Label>
          )
        );
      })}
      <Guides y={[sum - 0.4]} />
      <Rects {...tiles(({ bit }) => bit === "0" && side < 8)} colour="line" />
      <Rects {...tiles(({ bit, isOdd }) => bit === "1" && !isOdd)} />
      <Rects {...tiles(({ bit, isOdd }) => bit === "1" && isOdd)} colour="accent" />
      {side >= 8 &&
        cells.map(({ place, y, bit }) => (
          <Label
            x={place}
            y={y}
            size={13}
            bold={bit === "1"}
            colour={bit === "1" ? "paper" : "muted"}
          >
            {bit}
          </Label>
        ))}
      {rows.map(({ name, number }, row) => (
        <>
          <Label
            x={edge}
            y={level(row)}
            anchor="start"
            bold={row === sum}
            colour={row === sum ? "ink" : "muted"}
          >
            {name}
          </Label>
          {numbered && (
            <Label x={-0.5} dx={-12} y={level(row)} anchor="end" size={13} bold>
              {number}
            </Label>
          )}
        </>
      ))}
    </On>
  );
}
