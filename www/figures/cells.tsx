/** A strip of hidden numbers, each in the colour of the seat that it hits. */

import { group } from "d3-array";
import { range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { Label, On, Rects } from "../plot/marks.js";
import { type Box, linear, type Span } from "../plot/scales.js";

/** A narrower cell has no room for its seat's number. */
const NUMBERED_FROM = 12;

/** The cells fill `box`. */
export function Cells({ hits, box }: { hits: number[]; box: Box }) {
  const x = linear([0, hits.length], [box.left, box.left + box.width]);
  const y = linear([0, 1], [box.top, box.top + box.height]);
  const pitch = box.width / hits.length;
  const cell = { x: (at: number): Span => [at, at + 1], y: (): Span => [0, 1] };
  return (
    <On scales={{ x, y, box }}>
      {Array.from(
        group(hits.keys(), (at) => hits[at] ?? 0),
        ([seat, data]) => (
          <Rects data={data} {...cell} inset={[pitch > 20 ? 2 : 1, 0]} colour={seatColour(seat)} />
        ),
      )}
      {pitch >= NUMBERED_FROM &&
        hits.map((seat, at) => (
          <Label x={at + 0.5} y={0.5} size={pitch > 20 ? 14 : 11} colour="paper" bold>
            {seat + 1}
          </Label>
        ))}
    </On>
  );
}

/** How many of the cells each seat has. */
export function tally(hits: number[], players: number): number[] {
  return range(0, players - 1).map((seat) => hits.filter((hit) => hit === seat).length);
}
