/** How a seat looks in running text and lists: a colour and a number, so colour is never the only cue. */

import { seatColour } from "../base/palette.js";

/** A disc with the seat's number. `seat` counts from 0. */
export function SeatBadge({ seat }: { seat: number }) {
  return (
    <span class={`badge ${seatColour(seat)}`} aria-hidden="true">
      <span>{seat + 1}</span>
    </span>
  );
}
