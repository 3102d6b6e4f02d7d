/** Marks that many plots share. A series is one path, however many points it has. */

import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from "d3-shape";
import { type Attributes, svg } from "../ui/dom.js";

export type Point = readonly [x: number, y: number];

const SHAPES = [
  symbolCircle,
  symbolTriangle,
  symbolSquare,
  symbolDiamond,
  symbolCross,
  symbolStar,
  symbolWye,
];

/** Path data for the shape of series `index` at each point. `area` is in square pixels. */
export function shapePath(index: number, points: Iterable<Point>, area: number): string {
  const outline = symbol(SHAPES[index % SHAPES.length], area).digits(2)() ?? "";
  // Each command of the outline ends with a point, which is all that moves.
  const commands = [...outline.matchAll(/(.*?)(-?[\d.]+),(-?[\d.]+)(?=[A-Z]|$)/g)];
  let path = "";
  for (const [x, y] of points) {
    for (const [, head, dx, dy] of commands) {
      path += `${head}${(x + Number(dx)).toFixed(2)},${(y + Number(dy)).toFixed(2)}`;
    }
    path += "Z";
  }
  return path;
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
