/** Nim values in binary, one above another, with their xor under a rule. */

import type { Exact } from "../../api/types.js";
import { stonesText } from "../../messages/stones.js";
import { reasonText } from "../../messages/stones-reasons.js";
import type { FigureSpec } from "../../plot/figure.js";
import { label, line } from "../../plot/marks.js";
import type { Columns } from "../../solver/operations/stones.js";
import { svg } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import { gameOf, type StonesContext } from "./options.js";

const ROW = 32;
const HEAD = 22;
const NAME_WIDTH = 62;

export function columnsFigure(
  context: StonesContext,
  columns: Columns,
  sizes: Exact[],
): FigureSpec {
  const text = reasonText[context.lang];
  const { pile, piles } = stonesText[context.lang];
  const { values, digits, xor, xorDigits, endgame } = columns;
  const rows = [
    ...values.map((value, index) => ({ name: pile(index), value, bits: digits[index] ?? "" })),
    { name: text.xor, value: xor, bits: xorDigits },
  ];
  const game = gameOf(context);
  const shown = rows.map(({ value }, row) => {
    const size = sizes[row];
    return game === "nim" || size === undefined ? int(value) : `${int(size)} → ${int(value)}`;
  });
  const places = xorDigits.length;

  return {
    title: text.binary[game === "bash" || game === "subtraction" ? game : "nim"],
    caption: endgame ? text.endgame : text.xorIs(int(xor)),
    legend: xor ? [{ label: text.oddColumn, colour: "accent" }] : [],
    height: HEAD + ROW * rows.length + 10,

    draw({ width, height, add }) {
      // Where the digits need the room, the numbers give way: they are on the board already.
      const numbers = 8 * Math.max(...shown.map((words) => words.length)) + 14;
      const numbered = NAME_WIDTH + numbers + 20 * places <= width;
      const left = NAME_WIDTH + (numbered ? numbers : 0);
      const step = Math.min(38, (width - left) / places);
      const x = (place: number) => left + (place + 0.5) * step;
      const side = Math.min(26, step * 0.8);

      [...xorDigits].forEach((bit, place) => {
        const band = { x: x(place) - step / 2 + 1, width: step - 2, height, rx: 6 };
        if (bit === "1" && step > 8) add(svg("rect", { ...band, class: "tint accent" }));
        const worth = String(2 ** (places - 1 - place));
        if (6 * worth.length < step) add(label(x(place), 11, worth, { class: "muted small" }));
      });
      rows.forEach(({ name, bits }, row) => {
        const isXor = row === values.length;
        const y = HEAD + (row + 0.5) * ROW + (isXor ? 8 : 0);
        if (isXor) add(line([0, y - 20], [left + places * step, y - 20], "cursor"));
        add(label(0, y, name, { "text-anchor": "start", class: isXor ? "bold" : "muted" }));
        if (numbered)
          add(label(left - 12, y, shown[row] ?? "", { "text-anchor": "end", class: "bold" }));
        [...bits].forEach((bit, place) => {
          const isOne = bit === "1";
          const colour = xorDigits[place] === "1" ? "accent" : "ink";
          const box = { x: x(place) - side / 2, y: y - 13, width: side, height: 26, rx: side / 5 };
          if (isOne || side < 8)
            add(svg("rect", { ...box, class: isOne ? `solid ${colour}` : "tint" }));
          if (side >= 8) add(label(x(place), y, bit, { class: isOne ? "paper bold" : "muted" }));
        });
      });
      return undefined;
    },

    data: () => ({
      columns: [piles, text.value, text.digits],
      rows: rows.map(({ name, value, bits }) => [name, value, bits]),
    }),
  };
}
