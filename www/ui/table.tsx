import type { ComponentChildren } from "preact";
import { decimal, int } from "../base/format.js";

interface TableProps {
  label: string;
  columns: ComponentChildren[];
  rows: ComponentChildren[][];
}

/** A table that scrolls inside its own box. Numbers are formatted; anything else is kept. */
export function DataTable({ label, columns, rows }: TableProps) {
  return (
    // biome-ignore lint/a11y: a box that scrolls needs the focus and a name to be read by keyboard
    <div class="scroll" tabIndex={0} role="group" aria-label={label}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((value) => (
                <td>{cell(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function cell(value: ComponentChildren): ComponentChildren {
  if (typeof value === "number" && !Number.isInteger(value)) return decimal(value, 4);
  return typeof value === "number" || typeof value === "bigint" ? int(value) : value;
}
