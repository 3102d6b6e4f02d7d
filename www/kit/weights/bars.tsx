import { Rects, type Span } from "../../plot/index.js";
import { type Run, runsOf } from "./runs.js";

/** A bar for each number from `low` on, on a band of numbers and a scale of weights. */
export function WeightBars({ weights, low }: { weights: readonly number[]; low: number }) {
  return (
    <Rects
      class="weights"
      data={runsOf(weights, low).filter(({ weight }) => weight > 0)}
      x={({ first, last }: Run): Span => [first, last]}
      y={({ weight }: Run): Span => [0, weight]}
      least={1}
      colour="muted"
      opacity={0.55}
    />
  );
}
