/** How a seat looks everywhere: a colour, a shape and a number, so colour is never the only cue. */

import { type Child, h } from "./dom.js";

const COLOURS = 12;

/** The class that sets `color` to the palette's entry. Marks then use `currentColor`. */
export function colour(index: number): string {
  return `c${(index % COLOURS) + 1}`;
}

/** The seats that a plot shows together: all of them, unless that would be a blur. */
export function plottedSeats(players: number): number[] {
  return players <= 8 ? Array.from({ length: players }, (_, seat) => seat) : [0, 1, players - 1];
}

/** A disc with the seat's number. `seat` counts from 0. */
export function seatBadge(seat: number): HTMLElement {
  return h(
    "span",
    { class: `badge ${colour(seat)}`, "aria-hidden": "true" },
    h("span", {}, seat + 1),
  );
}

export interface SeatBar {
  seat: number;
  name: Child;
  chance: number;
  /** The figure at the end of the bar. */
  value: Child;
  /** What is too long for that place, on a line of its own. */
  below?: Child;
  current?: boolean;
}

/** One bar for each seat's chance, scaled to the longest. */
export function seatBars(bars: SeatBar[]): HTMLElement {
  const longest = Math.max(...bars.map((bar) => bar.chance)) || 1;
  const row = (bar: SeatBar) => {
    const style = { width: `${(100 * bar.chance) / longest}%` };
    return h(
      "li",
      { "aria-current": bar.current && "true" },
      seatBadge(bar.seat),
      h("span", { class: "name" }, bar.name),
      h("span", { class: "track" }, h("span", { class: colour(bar.seat), style })),
      h("span", { class: "value" }, bar.value),
      bar.below && h("span", { class: "below" }, bar.below),
    );
  };
  return h("ol", { class: "seat-bars" }, bars.map(row));
}
