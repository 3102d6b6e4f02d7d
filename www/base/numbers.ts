import * as d3 from "d3-array";

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return d3.range(first, last + 1);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The least and the greatest. Without values, a range that holds nothing. */
export function extent(values: Iterable<number>): [least: number, most: number] {
  const [least = Infinity, most = -Infinity] = d3.extent(values);
  return [least, most];
}
