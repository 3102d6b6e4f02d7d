/** What the figures of one size share at a real table: its opening, and its weights. */

import { exactPercent, int, percent } from "../../base/format.js";
import type { Ask } from "../../kit/task.js";
import { WeightBars } from "../../kit/weights/bars.js";
import type { Text } from "../../locales/index.js";
import { type Box, Labels, On, scalesIn, stacked } from "../../plot/index.js";
import type { Measure } from "../../plot/scales.js";
import type { SeatingOutlook } from "../../solver/operations/seating.js";
import type { Exact } from "../../solver/types.js";
import { percentages } from "../seats.js";
import { seatingOf, type TableOptions } from "./table.js";

export type Opening = SeatingOutlook;
export type OpeningOptions = TableOptions & { n: Exact };

export function loadOpening(ask: Ask, options: OpeningOptions): Promise<Opening> {
  return ask("seatingOutlook", { ...seatingOf(options), n: options.n });
}

/** Each seat's chance as a percentage. */
export function chancesOf({ counts, total, chances }: Opening): string[] {
  return counts ? percentages({ counts, n: total }) : chances.map((chance) => percent(chance, 2));
}

/** A chance of the opening, with its fraction if no seat calls at random. */
export function exactly({ counts, total }: Opening, chance: number): string {
  const cases = Math.round(chance * total);
  return counts
    ? `${int(cases)} / ${int(total)} = ${exactPercent(cases, total)}`
    : percent(chance, 2);
}

/** What a call's readout says of it. */
export function callReadout(data: Opening, call: number, { figures, friends }: Text): string {
  const verdict = data.bestCalls.includes(call) ? "best" : "worse";
  const weight = data.seating.weights?.[call - 1];
  const readout = figures.risk.callReadout(
    int(call),
    exactly(data, data.risks[call - 1] ?? 0),
    verdict,
  );
  return readout + (weight === undefined ? "" : friends.weighs(weight));
}

/** The pixels for the weights over a number line: their label, their bars, and a gap. */
const LANE = { label: 20, bars: 34, gap: 6 };

/** The height that a figure gains for its weights. */
export function roomForWeights({ weights }: TableOptions): number {
  return weights?.trim() ? LANE.label + LANE.bars + LANE.gap : 0;
}

/** Takes a lane off the top of `box` if there are weights. `lane` draws them over a number line. */
export function weighed(box: Box, { seating: { weights } }: Opening, text: Text) {
  if (!weights) return { rest: box, lane: () => null };
  const { bars, rest } = stacked(box, { ...LANE, rest: "rest" });
  const most = Math.max(...weights);
  const lane = ({ left, width }: Box, x: Measure) => {
    const scales = scalesIn({ ...bars, left, width }, { x, y: { domain: [0, most] } });
    return (
      <>
        <On scales={scalesIn(bars)}>
          <Labels
            text={text.friends.weights.lane(most)}
            anchor="start"
            side="above"
            colour="muted"
          />
        </On>
        <On scales={scales} clip>
          <WeightBars weights={weights} low={1} />
        </On>
      </>
    );
  };
  return { rest, lane };
}
