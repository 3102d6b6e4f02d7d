/** How a seat looks in running text and lists: a colour and a number, so colour is never the only cue. */

import type { ComponentChildren } from "preact";
import { seatColour } from "../base/palette.js";

/** A disc with the seat's number. `seat` counts from 0. */
export function SeatBadge({ seat }: { seat: number }) {
  return (
    <span class={`badge ${seatColour(seat)}`} aria-hidden="true">
      <span>{seat + 1}</span>
    </span>
  );
}

export interface SeatBar {
  seat: number;
  name: ComponentChildren;
  chance: number;
  /** The figure at the end of the bar. */
  value: ComponentChildren;
  current?: boolean;
}

/** One bar for each seat's chance, scaled to the longest. */
export function SeatBars({ bars }: { bars: SeatBar[] }) {
  const longest = Math.max(...bars.map((bar) => bar.chance)) || 1;
  return (
    <ol class="seat-bars">
      {bars.map(({ seat, name, chance, value, current }) => (
        <li key={seat} aria-current={current || undefined}>
          <SeatBadge seat={seat} />
          <span class="name">{name}</span>
          <span class="track">
            <span class={seatColour(seat)} style={{ width: `${(100 * chance) / longest}%` }} />
          </span>
          <span class="value">{value}</span>
        </li>
      ))}
    </ol>
  );
}
