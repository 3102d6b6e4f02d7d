/** Rows of data, as a table to read and as CSV or JSON to save. */

import type { Exact } from "../api/types.js";
import { type Child, h } from "./dom.js";
import { decimal, int } from "./format.js";

export interface Data {
  columns: string[];
  rows: (Exact | string)[][];
}

/** A table that scrolls inside its own box. Numbers are formatted; nodes and strings are kept. */
export function table(label: string, columns: string[], rows: (Child | bigint)[][]): HTMLElement {
  const head = columns.map((column) => h("th", { scope: "col" }, column));
  const body = rows.map((row) => h("tr", {}, row.map(cell)));
  return h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": label },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
  );
}

function cell(value: Child | bigint): HTMLElement {
  if (typeof value === "number" && !Number.isInteger(value)) return h("td", {}, decimal(value, 4));
  return h("td", {}, typeof value === "number" || typeof value === "bigint" ? int(value) : value);
}

/** With a byte-order mark, without which Excel misreads Chinese headings. */
export function toCsv({ columns, rows }: Data): string {
  const quote = (value: Exact | string) => {
    if (typeof value !== "string") return String(value);
    // A spreadsheet would run a name such as "=1+1" as a formula.
    const text = /^[=+\-@]/.test(value) ? `'${value}` : value;
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${[columns, ...rows].map((row) => `${row.map(quote).join(",")}\r\n`).join("")}`;
}

/** Integers past 2^53 are written as strings, since most JSON readers would round them. */
export function toJson(data: Data & { title: string; rules?: string | undefined }): string {
  return `${JSON.stringify(data, (_, value) => (typeof value === "bigint" ? String(value) : value))}\n`;
}
