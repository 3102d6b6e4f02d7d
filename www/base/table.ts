/** Rows of data, and the files that they are saved as. */

type Cell = number | bigint | string;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

/** With a byte-order mark, without which Excel misreads Chinese headings. */
export function toCsv({ columns, rows }: Table): string {
  const quote = (value: Cell) => {
    if (typeof value !== "string") return String(value);
    // A spreadsheet would run a name such as "=1+1" as a formula.
    const text = /^[=+\-@]/.test(value) ? `'${value}` : value;
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${[columns, ...rows].map((row) => `${row.map(quote).join(",")}\r\n`).join("")}`;
}

/** Integers past 2^53 are written as strings, since most JSON readers would round them. */
export function toJson(data: Table & { title: string; rules?: string | undefined }): string {
  return `${JSON.stringify(data, (_, value) => (typeof value === "bigint" ? String(value) : value))}\n`;
}
