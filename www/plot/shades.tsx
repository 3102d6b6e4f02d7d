/** A grid of values as shades of one colour. */

import { scaleLinear } from "d3-scale";
import { useContext } from "preact/hooks";
import { clamp } from "../base/numbers.js";
import type { Colour } from "../base/palette.js";
import type { LegendItem } from "./legend.js";
import { On, Rects, ScalesContext } from "./marks.js";
import { grid, type Span } from "./scales.js";

const SHADES = 9;
const PALEST = 0.06;

interface Patch {
  shade: number;
  columns: Span;
  rows: Span;
}

/** A key to the two ends of the shades. */
export function shadesLegend(colour: Colour, least: string, most: string): LegendItem[] {
  return [
    { label: least, colour, opacity: 2 * PALEST },
    { label: most, colour },
  ];
}

/** Fills the box with `values`, by row from the top. `domain` runs from the palest to the deepest. */
export function Shades(props: { values: number[][]; domain: Span; colour: Colour }) {
  const { values, domain, colour } = props;
  const { box } = useContext(ScalesContext);
  const scale = scaleLinear(domain, [0, SHADES - 1]);
  const shades = values.map((row) => row.map((at) => clamp(Math.round(scale(at)), 0, SHADES - 1)));
  return (
    <On scales={grid(box, values[0]?.length ?? 1, values.length)}>
      <g class="shades" shape-rendering="crispEdges">
        <Rects
          data={patchesOf(shades)}
          x={({ columns }) => columns}
          y={({ rows }) => rows}
          colour={colour}
          opacity={({ shade }) =>
            Number((PALEST + ((1 - PALEST) * shade) / (SHADES - 1)).toFixed(2))
          }
        />
      </g>
    </On>
  );
}

/** Joins equal neighbours along each row, and then equal runs downwards, which keeps pictures small. */
function patchesOf(shades: number[][]): Patch[] {
  const patches: Patch[] = [];
  const latest = new Map<string, Patch>();
  for (const [row, cells] of shades.entries()) {
    let start = 0;
    for (const [column, shade] of cells.entries()) {
      if (cells[column + 1] === shade) continue;
      const patch: Patch = { shade, columns: [start, column], rows: [row, row] };
      const key = [shade, start, column].join();
      const above = latest.get(key);
      if (above?.rows[1] === row - 1) above.rows = [above.rows[0], row];
      else {
        patches.push(patch);
        latest.set(key, patch);
      }
      start = column + 1;
    }
  }
  return patches;
}
