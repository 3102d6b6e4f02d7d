/** Marks that many plots share. A series is one path, however many points it has. */

import { type Attributes, svg } from "../ui/dom.js";

export type Point = readonly [x: number, y: number];

/** Circle, triangle, square, diamond, cross, star and wye: corners, turn, and radii of tips and dents. */
const SHAPES = [
  [0, 0, 0.56, 0.56],
  [3, 0, 0.84, 0.42],
  [4, 0.5, 0.71, 0.5],
  [4, 0, 0.74, 0.5],
  [4, 0.5, 0.95, 0.33],
  [5, 0, 0.92, 0.38],
  [3, 0.5, 0.95, 0.3],
] as const;

/** Shapes that carry a meaning of their own: a tied call, a mismatch, and a best call. */
export const DIAMOND = 3;
export const CROSS = 4;
export const STAR = 5;

/** Path data for the shape of series `index` at each point. `area` is in square pixels. */
function shapePath(index: number, points: Iterable<Point>, area: number): string {
  const [tips, turn, outer, inner] = SHAPES[index % SHAPES.length] ?? SHAPES[0];
  let [penX, penY] = [0, 0];
  const moves = Array.from({ length: 2 * tips }, (_, corner) => {
    const angle = (Math.PI * (corner + 2 * turn)) / tips;
    const radius = Math.sqrt(area) * (corner % 2 ? inner : outer);
    const [fromX, fromY] = [penX, penY];
    [penX, penY] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
    return `${(penX - fromX).toFixed(2)},${(penY - fromY).toFixed(2)}`;
  });
  const radius = (Math.sqrt(area) * inner).toFixed(2);
  const circle = `m-${radius},0a${radius},${radius} 0 1 0 0,-0.01z`;
  // The outline is relative, so the same text serves every point.
  const outline = index % SHAPES.length === 0 ? circle : `m${moves.join(" ")}z`;
  return Array.from(points, ([x, y]) => `M${x.toFixed(1)},${y.toFixed(1)}${outline}`).join("");
}

/** Series `index` as points, in the colour that `className` sets. */
export function dots(
  index: number,
  className: string,
  points: Iterable<Point>,
  area: number,
): SVGElement {
  return svg("path", { class: `solid ${className}`, d: shapePath(index, points, area) });
}

export function label(
  x: number,
  y: number,
  text: string | number,
  attributes: Attributes = {},
): SVGElement {
  return svg("text", { x, y, dy: "0.35em", "text-anchor": "middle", ...attributes }, text);
}

export function line([x1, y1]: Point, [x2, y2]: Point, className: string): SVGElement {
  return svg("line", { x1, y1, x2, y2, class: className });
}
