/** Where a value of a plot's main axis is drawn, so that a note can point at it. */

import type { Box, Scales } from "./scales.js";

/** An upright line in pixels, which may end at a cell. */
export interface Place {
  x: number;
  top: number;
  bottom: number;
  cell?: Box;
  /** Whether the line lies over the marks, which would otherwise hide it. */
  over?: boolean;
}

/** A value's places: one in each facet that shows it, and none if it is out of view. */
export type Places = (value: number) => Place[];

/** Places that reach right down the scales' box. */
export function uprights({ x, box }: Scales, { offset = 0, over = false } = {}): Places {
  return (value) => {
    const at = x(value + offset);
    const shown = at >= box.left - 0.5 && at <= box.left + box.width + 0.5;
    return shown ? [{ x: at, top: box.top, bottom: box.top + box.height, over }] : [];
  };
}

/** The place of a cell. Among `rows` of others, its line runs between them, down to its corner. */
export function atCell(cell: Box, rows?: Box): Place {
  const [x, top] = rows ? [cell.left, rows.top] : [cell.left + cell.width / 2, cell.top];
  return { x, top, bottom: cell.top, cell, over: true };
}
