/** One branch's counts, added up in columns. */

import { range } from "../../base/numbers.js";
import { seatPaint } from "../../base/palette.js";
import type { Text } from "../../locales/index.js";
import {
  type Box,
  beside,
  Guides,
  grid,
  Labels,
  mark,
  On,
  padded,
  roomFor,
} from "../../plot/index.js";
import type { Branch } from "./branches.js";

/** `5–11`, or `5`. */
export function spanOf({ first, last }: Branch): string {
  return first === last ? String(first) : `${first}–${last}`;
}

/** What adds up to a branch's counts, from low to high, and then those counts. */
function linesOf(branches: Branch[], branch: Branch, { tree }: Text) {
  const { call, mover, counts } = branch;
  const parts = branches.filter(({ after }) => after.at(-1) === call);
  const line = (name: (span: string) => string, part: Branch | undefined) => ({
    name: name(part ? spanOf(part) : tree.noNumbers),
    counts: part?.counts ?? counts.map(() => 0),
  });
  const lower = parts.find(({ last }) => last < call);
  const higher = parts.find(({ first }) => first > call);
  return [
    line(tree.lower, lower),
    { name: tree.hit(call), counts: counts.map((_, seat) => Number(seat === mover)) },
    line(tree.higher, higher),
    line(tree.total, branch),
  ];
}

/** The seats' names, the three terms, and their total. */
const ROWS = 5;
/** The most pixels for a seat's column. */
const COLUMN = 80;

export function Sum(props: { box: Box; branches: Branch[]; branch: Branch; text: Text }) {
  const { box, branches, branch, text } = props;
  const { common, tree } = text;
  const seats = range(0, branch.counts.length - 1);
  const rows = linesOf(branches, branch, text).map((line, at) => ({ ...line, row: at + 1 }));
  // The columns keep their places, whichever branch is picked.
  const names = roomFor([tree.total, tree.lower, tree.higher].map((name) => name("10–16")));
  const spare = Math.max(0, box.width - names - COLUMN * seats.length) / 2;
  const whole = padded(box, { left: spare, right: spare });
  const areas = beside(whole, { names, counts: "rest" });
  const isTotal = ({ row }: { row: number }) => row === ROWS - 1;
  const cells = rows.flatMap(({ row, counts }) =>
    counts.map((count, seat) => ({ row, seat, count })),
  );
  return (
    <g class="sum">
      <On scales={grid(whole, 1, ROWS)}>
        <Guides y={[ROWS - 1.5]} colour="muted" />
        <Labels
          {...mark(rows, { y: ({ row }) => row })}
          text={({ name }) => name}
          anchor="start"
          bold={isTotal}
        />
      </On>
      <On scales={grid(areas.counts, seats.length, ROWS)}>
        <Labels
          {...mark(seats, { x: Number, y: 0, inset: [4, 0] })}
          text={common.seat}
          shorter={(seat) => [seat + 1]}
          fit="all"
          colour={seatPaint}
        />
        <Labels
          {...mark(cells, { x: ({ seat }) => seat, y: ({ row }) => row })}
          text={({ count }) => String(count)}
          colour={({ seat }) => seatPaint(seat)}
          bold={isTotal}
          size={14}
        />
      </On>
    </g>
  );
}
