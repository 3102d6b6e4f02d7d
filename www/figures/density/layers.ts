/** The solver's pictures of a table, and what can be read from their columns. */

import { type Palette, seatColour } from "../../base/palette.js";
import type { Ask } from "../../kit/task.js";
import { channelsOf, type Tile } from "../../plot/raster.js";
import type { Span } from "../../plot/scales.js";
import { slots } from "../../plot/zoom.js";
import type { Input, Output } from "../../solver/client.js";

export type Layer = Output<"picture"> & { input: Input<"picture"> };

export interface Layers {
  /** The latest window. */
  latest: Layer;
  /** The whole range, which fills in while the reader zooms out. */
  overview: Layer | undefined;
  /** Every seat's offset at the picked size, which a wide window cannot tell. */
  picked: { n: number; offsets: number[] } | undefined;
}

/** Pictures the rows that there are so far. It never extends the table. */
export async function loadLayers(
  ask: Ask,
  wanted: Omit<Layer["input"], "colours">,
  row: number | undefined,
  palette: Palette,
  before: Layers | undefined,
): Promise<Layers> {
  const colours = channelsOf(wanted.seats.map((seat) => palette[seatColour(seat)]));
  const input = { ...wanted, colours };
  const latest = { ...(await ask("picture", input)), input };
  const overview = input.first === 1 && input.last === input.n ? latest : before?.overview;
  let picked = before?.picked;
  if (row && row !== picked?.n && row <= latest.read) {
    const { players, goal, ties } = input;
    const { offsets } = await ask("solve", { players, goal, ties, n: row, maxCalls: 0 });
    picked = { n: row, offsets };
  }
  return { latest, overview, picked };
}

export function tileOf({ image, input, range }: Layer): Tile {
  const { first, last, logarithmic, ties } = input;
  // Whole offsets have a slot each, and fractions fill the range.
  const y = ties === "random" ? range : slots(range);
  return { image, x: logarithmic ? [first, last + 1] : slots([first, last]), y };
}

/** Whether each column is a single size. */
export function isExact({ image, input }: Layer): boolean {
  return !input.logarithmic && image.width === input.last - input.first + 1;
}

/** Each seat's least and greatest offset in a column, if its rows have been computed. */
function extremesIn({ input, extremes }: Layer, column: number): Span[] | undefined {
  const start = 2 * column * input.seats.length;
  if (column < 0 || start >= extremes.length) return undefined;
  return input.seats.map((_, index) => [
    extremes[start + 2 * index] ?? 0,
    extremes[start + 2 * index + 1] ?? 0,
  ]);
}

/** The offsets of the layer's seats at the size `n`, if it has a column for that size alone. */
export function offsetsAt(layer: Layer, n: number): number[] | undefined {
  if (!isExact(layer)) return undefined;
  return extremesIn(layer, n - layer.input.first)?.map(([offset]) => offset);
}

/** For each column that has rows: its first and last size, then each seat's extremes. */
export function columnsOf(layer: Layer): number[][] {
  return [...layer.starts].slice(1).flatMap((next, column) => {
    const extremes = extremesIn(layer, column);
    const first = layer.starts[column] ?? 0;
    // On a logarithmic axis a small size fills several columns, of which the last is listed.
    return extremes && next > first
      ? [[first, Math.min(next - 1, layer.read), ...extremes.flat()]]
      : [];
  });
}
