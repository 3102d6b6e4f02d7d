/** A sequence wrapped into rows. When the rows are as wide as its period, the columns turn solid. */

import { svg } from "../ui/dom.js";
import { colour } from "../ui/seats.js";
import { drawAxes, MARGIN } from "./axes.js";
import type { Picker } from "./cursor.js";
import type { Surface } from "./figure.js";
import type { LegendItem } from "./legend.js";
import { dots, label, type Point } from "./marks.js";

export interface Fold {
  /** The index of `kinds[0]` in the sequence. An index sits in the column `index % columns`. */
  first: number;
  /** What each entry is, counting from 0. A negative kind is drawn blank. */
  kinds: ArrayLike<number>;
  columns: number;
  xLabel: string;
  yLabel: string;
  /** Writes each kind in its cell where there is room, instead of drawing its shape. */
  numbered?: boolean;
  /** Each kind's colour class, in place of the palette's. */
  colours?: string[];
}

/** The legend entry that matches the cells of a kind. */
export function foldLegend(kind: number, text: string, colours?: string[]): LegendItem {
  return { label: text, colour: colourOf(kind, colours), ...(kind >= 0 && { inset: kind }) };
}

/** A figure height that keeps the cells about square, and no taller than `cell` pixels. */
export function foldHeight(fold: Fold, cell = 20): (width: number) => number {
  const rows = rowOf(fold, fold.first + fold.kinds.length - 1) + 1;
  return (width) =>
    MARGIN.top + MARGIN.bottom + rows * Math.min(cell, Math.max(9, width / fold.columns));
}

/** Draws the fold. Add `describe` to the result to make it the figure's picker. */
export function drawFold(surface: Surface, fold: Fold): Omit<Picker, "describe"> {
  const { first, kinds, columns } = fold;
  const last = first + kinds.length - 1;
  const rows = rowOf(fold, last) + 1;
  const origin = first - (first % columns);
  const every = Math.ceil(rows / (surface.height / 50));
  const starts = Array.from(
    { length: Math.ceil(rows / every) },
    (_, i) => origin + i * every * columns,
  );
  const { x, y, box } = drawAxes(surface, {
    x: { label: fold.xLabel, domain: [-0.5, columns - 0.5] },
    y: {
      label: fold.yLabel,
      domain: [origin + (rows - 0.5) * columns, origin - columns / 2],
      ticks: starts,
    },
    grid: false,
  });
  const [width, height] = [box.width / columns, box.height / rows];
  const side = Math.min(width, height);
  const gap = side > 7 ? 1 : 0;
  const centre = (index: number): Point => [x(index % columns), y(index - (index % columns))];
  const tile = ([cx, cy]: Point, inset: number) =>
    `M${(cx - (width - inset) / 2).toFixed(2)},${(cy - (height - inset) / 2).toFixed(2)}` +
    `h${(width - inset).toFixed(2)}v${(height - inset).toFixed(2)}h${(inset - width).toFixed(2)}Z`;

  const cells = new Map<number, Point[]>();
  for (let index = first; index <= last; index++) {
    const kind = Math.max(-1, kinds[index - first] ?? -1);
    const points = cells.get(kind) ?? [];
    cells.set(kind, points);
    points.push(centre(index));
  }
  for (const [kind, points] of cells) {
    const d = points.map((point) => tile(point, gap)).join("");
    const insets = () =>
      fold.numbered && side >= 13
        ? points.map((point) => label(...point, kind, { class: "paper small" }))
        : dots(kind, "paper inset", points, Math.min(30, (side * side) / 7));
    const marks = [svg("path", { class: "solid", d }), kind >= 0 && side >= 4 && insets()];
    surface.add(svg("g", { class: colourOf(kind, fold.colours) }, marks));
  }

  return {
    min: first,
    max: last,
    rowStep: columns,
    at(px, py) {
      const column = Math.min(columns - 1, Math.max(0, Math.round(x.invert(px))));
      return origin + Math.floor((py - box.top) / height) * columns + column;
    },
    mark: (index) =>
      ["halo", "ring"].map((part) => svg("path", { class: part, d: tile(centre(index), -2) })),
  };
}

function colourOf(kind: number, colours: string[] = []): string {
  return kind < 0 ? "faint" : (colours[kind] ?? colour(kind));
}

function rowOf({ first, columns }: Fold, index: number): number {
  return Math.floor(index / columns) - Math.floor(first / columns);
}
