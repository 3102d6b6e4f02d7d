/** A picture from the solver, ready to be stretched under whatever window is on screen. */

import type { ExploreText } from "../../messages/explore.js";
import type { Axes } from "../../plot/axes.js";
import type { Picture, PictureInput } from "../../solver/operations/explore.js";
import { h } from "../../ui/dom.js";
import { colour } from "../../ui/seats.js";
import type { Data } from "../../ui/table.js";

export class Layer {
  readonly canvas: HTMLCanvasElement;
  /** Whether each column is a single size. */
  readonly exact: boolean;

  constructor(
    readonly input: PictureInput,
    readonly picture: Picture,
  ) {
    const { width, height } = picture.image;
    this.canvas = h("canvas", { width, height });
    this.canvas.getContext("2d")?.putImageData(picture.image, 0, 0);
    this.exact = width === input.last - input.first + 1;
  }

  /** Each seat's least and greatest offset in a column, if its rows have been computed. */
  column(index: number): [least: number, most: number][] | undefined {
    const { seats } = this.input;
    const values = this.picture.extremes.subarray(2 * index * seats.length);
    if (index < 0 || values.length === 0) return undefined;
    return seats.map((_, seat) => [values[2 * seat] ?? 0, values[2 * seat + 1] ?? 0]);
  }
}

/** The column of an exact layer that holds the size `n`. */
export function extremesAt(layer: Layer | undefined, n: number) {
  return layer?.column(n - layer.input.first);
}

/** Later layers replace earlier ones where they overlap. */
export function paintLayers(
  canvas: HTMLCanvasElement,
  { x, y, box }: Axes,
  layers: (Layer | undefined)[],
): void {
  canvas.width = box.width * devicePixelRatio;
  canvas.height = box.height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(-box.left, -box.top);
  for (const layer of new Set(layers)) {
    if (!layer) continue;
    const [low, high] = layer.picture.range;
    const [left, top] = [x(layer.input.first - 0.5), y(high + 0.5)];
    const area = [left, top, x(layer.input.last + 0.5) - left, y(low - 0.5) - top] as const;
    // Smoothing hides uneven pixels, but would smear a few distinct offsets into fog.
    pen.imageSmoothingEnabled = layer.canvas.height > box.height / 3;
    pen.clearRect(...area);
    pen.drawImage(layer.canvas, ...area);
  }
}

/** Red, green and blue for each seat, as the theme has them inside `scope`. */
export function seatColours(scope: Element, seats: number[]): number[] {
  const style = getComputedStyle(scope);
  const pen = h("canvas", { width: seats.length, height: 1 }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!pen) return [];
  // A host may write its colours in any CSS notation. Painting them is the one way to read all.
  seats.forEach((seat, index) => {
    pen.fillStyle = style.getPropertyValue(`--${colour(seat)}`);
    pen.fillRect(index, 0, 1, 1);
  });
  return [...pen.getImageData(0, 0, seats.length, 1).data].filter((_, index) => index % 4 < 3);
}

/** The plot as a table, with a row for each column of pixels. */
export function columnData(layer: Layer | undefined, text: ExploreText): Data {
  const starts = [...(layer?.picture.starts ?? [])];
  return {
    columns: [...text.spanColumns, ...(layer?.input.seats ?? []).flatMap(text.extremeColumns)],
    rows: starts.slice(1).flatMap((end, index) => {
      const extremes = layer?.column(index);
      return extremes ? [[starts[index] ?? 0, end - 1, ...extremes.flat()]] : [];
    }),
  };
}
