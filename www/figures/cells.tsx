/** A strip of hidden numbers, each in the colour of the seat that it hits. */

import { range } from "../base/numbers.js";
import { seatPaint } from "../base/palette.js";
import { Labels, mark, Rects } from "../plot/index.js";

/** A cell in each slot of the x scale from `first` on, across the box or in the slot `y`. */
export function Cells({ hits, first = 1, y }: { hits: number[]; first?: number; y?: number }) {
  const cells = mark([...hits.entries()], { x: ([at]) => first + at, y, inset: [1.5, 0] });
  const seat = ([, hit]: [number, number]) => hit + 1;
  return (
    <>
      <Rects {...cells} least={2.2} colour={([, hit]) => seatPaint(hit)} />
      <Labels {...cells} inset={[5.5, 0]} text={seat} size={14} smallest={10} colour="paper" bold />
    </>
  );
}

/** How many of the cells each seat has. */
export function tally(hits: number[], players: number): number[] {
  return range(0, players - 1).map((seat) => hits.filter((hit) => hit === seat).length);
}
