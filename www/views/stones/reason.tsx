/** Why the position in hand is won or lost: a figure, or a sentence where there is nothing to draw. */

import { leads } from "../../figures/stones/leads.js";
import { type Position, verdict } from "../../figures/stones/position.js";
import { rounds } from "../../figures/stones/rounds.js";
import { staircase } from "../../figures/stones/staircase.js";
import { wythoff } from "../../figures/stones/wythoff.js";
import { xor } from "../../figures/stones/xor.js";
import { zeckendorf } from "../../figures/stones/zeckendorf.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Plot } from "../../plot/index.js";
import { useText } from "../../ui/text.js";

const FIGURES = { rounds, xor, lead: leads, lostPairs: wythoff, zeckendorf, steps: staircase };

export function Reason({ position }: { position: Position }) {
  const text = useText();
  const { kind } = position.reason;
  if (kind === "onePile" || kind === "search") {
    return <p class="note">{text.stonesPlots[kind] + verdict(position, text)}</p>;
  }
  const plot = FIGURES[kind] as Plot<unknown, Position>;
  return <PlotFrame plot={plot} data={position} options={{}} set={() => {}} />;
}
