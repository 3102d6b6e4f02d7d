/** Why the position in hand is won or lost, drawn. */

import { useMemo } from "preact/hooks";
import { PlotFrame } from "../../kit/frame.js";
import type { Text } from "../../locales/index.js";
import type { Plot } from "../../plot/plot.js";
import { plain, useText } from "../../ui/text.js";
import { columns } from "./plots/columns.js";
import type { Diagram } from "./plots/diagram.js";
import { leads } from "./plots/leads.js";
import { lines } from "./plots/lines.js";
import { rounds } from "./plots/rounds.js";
import { steps } from "./plots/steps.js";
import { terms } from "./plots/terms.js";
import type { Position } from "./position.js";
import { rulesLine } from "./words.js";

export function Reason({ position }: { position: Position }) {
  const text = useText();
  const plot = useMemo(() => explain(position, text), [position, text]);
  if (typeof plot === "string") return <p class="note">{plot}</p>;
  return <PlotFrame plot={plot} data={position} options={{}} set={() => {}} />;
}

/** A diagram, or a sentence where there is nothing to draw. */
function diagramOf(position: Position, text: Text): Diagram | string {
  const { reason } = position;
  switch (reason.kind) {
    case "rounds":
      return rounds(reason, position, text);
    case "xor":
      return columns(reason, position, text);
    case "lead":
      return leads(reason, position, text);
    case "lostPairs":
      return lines(reason, position, text);
    case "zeckendorf":
      return terms(reason, position, text);
    case "steps":
      return steps(reason, position, text);
    case "onePile":
    case "search":
      return text.stonesPlots[reason.kind];
  }
}

function explain(position: Position, text: Text): Plot | string {
  const words = text.stonesPlots;
  const verdict = position.winner === "first" ? words.moverWins : words.moverLoses;
  const diagram = diagramOf(position, text);
  if (typeof diagram === "string") return diagram + verdict;
  const { title, legend, table } = diagram;
  const caption = (position.best ? diagram.caption : words.over) + verdict;
  const rules = rulesLine(position.options, text);
  return {
    name: "stones-reason",
    title: () => title,
    caption: () => caption,
    height: () => diagram.height,
    describe: () => ({ rules, alt: plain(caption), legend, table }),
    draw: (_, box) => ({ marks: diagram.draw(box) }),
  };
}
