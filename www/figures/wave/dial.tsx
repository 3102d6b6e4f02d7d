/** One turn of the wave as a clock face, with a hand for each of the usual calls. */

import { decimal, int } from "../../base/format.js";
import type { Text } from "../../locales/index.js";
import {
  Arrows,
  type Box,
  beside,
  Dots,
  Labels,
  On,
  type Point,
  padded,
  polar,
  Rects,
  scalesIn,
  stacked,
  Tint,
} from "../../plot/index.js";

export interface UsualCall {
  call: number;
  /** At how many sizes it is a best call. */
  uses: number;
  /** How many of the wave's lengths it spans, and what is left of that after the whole turns. */
  waves: number;
  turn: number;
}

/** Its diameter, in pixels. */
const FACE = 88;

/** The face comes first and then the list: across a wide box, and down a tall one. */
export function Dial(props: { calls: UsualCall[]; players: number; box: Box; text: Text }) {
  const { calls, players, box } = props;
  const words = props.text.waves.wave;
  const body = padded(box, { top: 36, left: 2, bottom: 6 });
  const { face, list } =
    box.width > box.height
      ? beside(body, { face: FACE, gap: 36, list: "rest" })
      : stacked({ ...body, width: FACE }, { face: FACE, gap: 28, list: "rest" });
  // The hands are as long as the calls are common, so that none hides another.
  const tips = calls.map(({ turn }, rank): Point => [turn, 0.92 - 0.15 * rank]);
  const entry = ({ call, waves }: UsualCall) => {
    const [whole, part] = decimal(waves).split(".");
    return [`${int(call)} = ${whole}`, <Tint bold>{`.${part}`}</Tint>, words.turns];
  };
  return (
    <g class="dial">
      <On scales={scalesIn(box)}>
        <Labels text={words.dial} anchor="start" side="top" dy={-2} colour="muted" />
      </On>
      <On scales={polar(face)}>
        <Rects x={[0, 1 / players]} colour="muted" opacity={0.18} />
        <Rects outline colour="muted" />
        <Labels text="0" x={0} y={1.2} colour="muted" />
        <Labels text={`1/${players}`} x={1 / players} y={1.34} bold />
        <Arrows data={tips} from={[0, 0]} to={(tip) => tip} head={0} colour="accent" />
        <Dots
          data={tips}
          x={([turn]) => turn}
          y={([, length]) => length}
          area={24}
          colour="accent"
        />
      </On>
      <On scales={scalesIn(list, { y: { band: [0, calls.length - 1], widest: 17 } })}>
        <Labels data={calls} y={(call) => calls.indexOf(call)} text={entry} anchor="start" />
      </On>
    </g>
  );
}
