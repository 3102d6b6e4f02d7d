/** One turn of the wave as a clock face, with a hand for each of the usual calls. */

import { decimal, int } from "../../base/format.js";
import type { Text } from "../../locales/index.js";
import { Fill, Label, Outline } from "../../plot/marks.js";
import type { Box, Point } from "../../plot/scales.js";
import { linePath, round, shapesPath } from "../../plot/shapes.js";

export interface UsualCall {
  call: number;
  /** At how many sizes it is a best call. */
  uses: number;
  /** How many of the wave's lengths it spans, and what is left of that after the whole turns. */
  waves: number;
  turn: number;
}

const RADIUS = 44;
const LINE = 17;

/** The face comes first and then the list: across a wide box, and down a tall one. */
export function Dial(props: { calls: UsualCall[]; players: number; box: Box; text: Text }) {
  const { calls, players, box } = props;
  const words = props.text.waves.wave;
  const across = box.width > box.height;
  const [x, y] = [box.left + RADIUS + 2, box.top + RADIUS + 36];
  const point = (turn: number, radius: number): Point => [
    x + radius * Math.sin(2 * Math.PI * turn),
    y - radius * Math.cos(2 * Math.PI * turn),
  ];
  const share = 1 / players;
  const arc = `A${RADIUS},${RADIUS} 0 0 1 ${point(share, RADIUS).map(round)}z`;
  const [markX, markY] = point(share, RADIUS + 15);
  const [listX, listY] = across ? [x + RADIUS + 36, y - 30] : [box.left, y + RADIUS + 36];
  // The hands are as long as the calls are common, so that none hides another.
  const tips = calls.map(({ turn }, rank) => point(turn, RADIUS * (0.92 - 0.15 * rank)));
  return (
    <g class="dial">
      <Label x={box.left} y={box.top + 8} anchor="start" colour="muted">
        {words.dial}
      </Label>
      <Fill d={linePath([[x, y], point(0, RADIUS)]) + arc} colour="muted" opacity={0.18} />
      <Outline d={`M${x - RADIUS},${y}a${RADIUS},${RADIUS} 0 1 0 0,-0.01z`} colour="muted" />
      <Label x={x} y={y - RADIUS - 9} colour="muted">
        0
      </Label>
      <Label x={markX} y={markY} bold>
        {`1/${players}`}
      </Label>
      <Outline d={tips.map((tip) => linePath([[x, y], tip])).join("")} colour="accent" />
      <Fill d={shapesPath("circle", tips, 24)} colour="accent" />
      {calls.map(({ call, waves }, rank) => {
        const [whole, part] = decimal(waves).split(".");
        return (
          <Label x={listX} y={listY + rank * LINE} anchor="start">
            {`${int(call)} = ${whole}`}
            <tspan font-weight={700}>{`.${part}`}</tspan>
            {words.turns}
          </Label>
        );
      })}
    </g>
  );
}
