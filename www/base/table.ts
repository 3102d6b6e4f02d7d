/** Rows of data, and the files that they are saved as. */

import { csvFormatRow } from "d3-dsv";

type Cell = number | bigint | string;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** With a byte-order mark, without which Excel misreads Chinese headings. */
export function toCsv({ columns, rows }: Table): string {
  // A spreadsheet would run a name such as "=1+1" as a formula.
  const inert = (cell: Cell) =>
    typeof cell === "string" ? cell.replace(/^[=+\-@]/, "'$&") : String(cell);
  return `\ufeff${[columns, ...rows].map((row) => `${csvFormatRow(row.map(inert))}\r\n`).join("")}`;
}

/** Integers past 2^53 are written as strings, since most JSON readers would round them. */
export function toJson(data: Table & { title: string; rules?: string | undefined }): string {
  const exact = (whole: bigint) => (Number.isSafeInteger(Number(whole)) ? Number : String)(whole);
  return `${JSON.stringify(data, (_, value) => (typeof value === "bigint" ? exact(value) : value))}\n`;
}
