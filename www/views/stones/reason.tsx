/** Why the position in hand is won or lost: a figure, or a sentence where there is nothing to draw. */

import { leads, rounds, staircase, wythoff, xor, zeckendorf } from "../../figures/stones/index.js";
import type { Position } from "../../figures/stones/position.js";
import { verdict } from "../../figures/stones/reason.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Plot } from "../../plot/index.js";
import { useText } from "../../ui/text.js";

type Reasoning = Plot<{ hints: boolean; misere: boolean | undefined }, Position>;

/** A figure that is only looked at, since here the board changes the piles. */
function following(figure: unknown): Reasoning {
  const { hint, draw, ...plot } = figure as Reasoning;
  return { ...plot, draw: (...given) => ({ marks: draw(...given).marks }) };
}

const FIGURES = {
  rounds: following(rounds),
  xor: following(xor),
  lead: following(leads),
  lostPairs: following(wythoff),
  zeckendorf: following(zeckendorf),
  steps: following(staircase),
};

export function Reason({ position, hints }: { position: Position; hints: boolean }) {
  const text = useText();
  const { kind } = position.reason;
  if (kind === "onePile" || kind === "search") {
    const sentences = [text.stonesPlots[kind], verdict(position, text, hints)];
    return <p class="note">{sentences.join(text.common.betweenSentences)}</p>;
  }
  return (
    <PlotFrame
      plot={FIGURES[kind]}
      data={position}
      options={{ hints, misere: position.course.misere }}
      set={() => {}}
    />
  );
}
