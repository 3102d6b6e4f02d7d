/** Nim: the piles as powers of two, and the columns that do not pair. It draws any sum that acts as Nim. */

import { int } from "../../base/format.js";
import { orNone, pick, size, text } from "../../kit/options.js";
import { follow } from "../../plot/index.js";
import { type Cell, columns, columnsFact, describeColumns } from "./columns.js";
import { reasonFigure, resized } from "./reason.js";

/** More powers of two than this are not spelled out. */
const MOST_WRITTEN = 6;
/** A cell's key is this many times its pile's number, plus its exponent. */
const KEYS_A_PILE = 100;

export const xor = reasonFigure({
  name: "xor",
  game: "nim",
  kinds: ["xor"],
  options: {
    /** Any of these three makes the piles those of another game, which count as Nim piles. */
    max: { ...orNone(size(3)), optional: false },
    set: orNone(text()),
    code: orNone(text()),
    cell: pick(),
  },
  gameOf: ({ code, set, max }) =>
    (code && "octal") || (set && "subtraction") || (max ? "bash" : "nim"),
  title: ({ stonesPlots: { binary } }, game) =>
    game === "nim" ? undefined : binary[game === "bash" ? "remainders" : "values"],
  compared: "beside",
  heights: { narrow: 300, wide: 300 },
  fact: columnsFact,
  describe: describeColumns,

  draw({ data, options, text }, box) {
    const { marks, scales, piles, cells } = columns(data, options.hints, text, box);
    const key = ({ y, power }: Cell) => KEYS_A_PILE * (y + 1) + power;
    const worth = ({ power }: Cell) => 1n << BigInt(power);
    const cursor = follow(scales, cells, {
      option: "cell",
      key,
      press(cell) {
        // Only in Nim is a value the pile itself.
        if (data.course.game !== "nim") return undefined;
        const size = BigInt(data.piles[cell.y] ?? 0) + (cell.isOne ? -worth(cell) : worth(cell));
        return { ...resized(data, cell.y, size), cell: key(cell) };
      },
      describe({ y }) {
        const { name = "", value = 0, bits = "" } = piles[y] ?? {};
        const terms = cells.data.filter((cell) => cell.y === y && cell.isOne).map(worth);
        const isShort = bits.length <= MOST_WRITTEN;
        const sum = [int(value), ...(isShort && terms.length > 1 ? [terms.join(" + ")] : [])].join(
          " = ",
        );
        return text.common.labelled(name, isShort ? text.stonesPlots.inBinary(sum, bits) : sum);
      },
    });
    return { marks, cursor, note: text.stonesPlots.joined };
  },
});
