/** SVG path data. A series is one path, however many points it has. */

import type { Box, Point, Span } from "./scales.js";

/** Corners, turn, and the radii of tips and dents, for a shape of about unit area. */
const SHAPES = {
  circle: [0, 0, 0.56, 0.56],
  triangle: [3, 0, 0.84, 0.42],
  square: [4, 0.5, 0.71, 0.5],
  diamond: [4, 0, 0.74, 0.5],
  cross: [4, 0.5, 0.95, 0.33],
  star: [5, 0, 0.92, 0.38],
  wye: [3, 0.5, 0.95, 0.3],
} as const;

export type Shape = keyof typeof SHAPES;

/** The shape of a seat, or of any series, counting from 0. */
export function seatShape(seat: number): Shape {
  const names = Object.keys(SHAPES) as Shape[];
  return names[seat % names.length] ?? "circle";
}

/** A tenth of a pixel is finer than any screen, and keeps pictures small. */
export function round(pixel: number): number {
  return Math.round(10 * pixel) / 10;
}

/** `shape` at each point. `area` is in square pixels. */
export function shapesPath(shape: Shape, points: Point[], area: number): string {
  const outline = outlineOf(shape, Math.sqrt(area));
  return points.map(([x, y]) => `M${round(x)},${round(y)}${outline}`).join("");
}

/** It is relative to the centre, so the same text serves every point. */
function outlineOf(shape: Shape, size: number): string {
  const [tips, turn, outer, inner] = SHAPES[shape];
  const r = (size * inner).toFixed(2);
  if (shape === "circle") return `m-${r},0a${r},${r} 0 1 0 0,-0.01z`;
  let [penX, penY] = [0, 0];
  const moves = Array.from({ length: 2 * tips }, (_, corner) => {
    const angle = (Math.PI * (corner + 2 * turn)) / tips;
    const radius = size * (corner % 2 ? inner : outer);
    const [fromX, fromY] = [penX, penY];
    [penX, penY] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
    return `${(penX - fromX).toFixed(2)},${(penY - fromY).toFixed(2)}`;
  });
  return `m${moves.join(" ")}z`;
}

/** The point at an angle, clockwise from the top, and a distance from `centre`. */
export function around([x, y]: Point, angle: number, radius: number): Point {
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

/** The part of a ring between two angles. Each edge is two arcs, so that it can go right round. */
export function sectorPath(centre: Point, [from, to]: Span, [inner, outer]: Span): string {
  const at = (angle: number, radius: number) => around(centre, angle, radius).map(round);
  const arc = (end: number, radius: number, sweep: number) =>
    [(from + to) / 2, end]
      .map((angle) => `A${round(radius)},${round(radius)} 0 0 ${sweep} ${at(angle, radius)}`)
      .join("");
  const rim = `M${at(from, outer)}${arc(to, outer, 1)}`;
  const isDisc = inner === 0 && to - from >= 2 * Math.PI;
  return isDisc ? `${rim}z` : `${rim}L${at(to, inner)}${arc(from, inner, 0)}z`;
}

/** A rectangle, grown about its middle to be at least `least` pixels across. */
export function boxPath(box: Box, least = 0): string {
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const [dx, dy] = [Math.max(least, box.width) / 2, Math.max(least, box.height) / 2];
  return `M${round(x - dx)},${round(y - dy)}H${round(x + dx)}V${round(y + dy)}H${round(x - dx)}z`;
}

export function linePath(points: Point[]): string {
  return points.map(([x, y], index) => `${index ? "L" : "M"}${round(x)},${round(y)}`).join("");
}
