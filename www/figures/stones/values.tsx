/** One pile's values, size by size, with their period marked. */

import type { Figure } from "../../kit/figure.js";
import type { Text } from "../../locales/index.js";
import { along, Chart, Dots, Guides, layOut, mark, Rects } from "../../plot/index.js";
import type { Exact } from "../../solver/types.js";
import { fromSequence, LENGTH, SEQUENCE_OPTIONS, type Sequence, stretch } from "./sequence.js";

/** A view adds the `piles` that are in play, to have them marked. */
type Data = Sequence & { piles?: Exact[] };

/** The run-up and three periods or, if those are too long, the first hundred values. */
function plotted(data: Data, text: Text) {
  const found = data.found?.values;
  const wanted = found ? Math.max(24, found.start + 3 * found.period) : Infinity;
  const values = data.opening?.values.slice(0, wanted > 2 * LENGTH ? 100 : wanted + 1);
  const shown = stretch(data, text, 0, values ?? []);
  return { ...shown, period: found && found.start < shown.last ? found : undefined };
}

export const values: Figure<typeof SEQUENCE_OPTIONS, Data> = {
  name: "values",
  options: SEQUENCE_OPTIONS,
  ...fromSequence,
  title: ({ stonesPlots: words }, { misere }) => (misere ? words.outcomePlot : words.grundyPlot),
  height: () => 280,

  describe({ data, text }) {
    const words = text.stonesPlots;
    const { description, period } = plotted(data, text);
    const legend = [
      period && ({ label: words.firstPeriod, colour: "line" } as const),
      data.piles && ({ label: words.inPlay, colour: "accent", mark: "diamond" } as const),
    ];
    return { ...description, legend: legend.filter((item) => item !== undefined) };
  },

  draw({ data, text }, box) {
    const { values, sizes, last, valueAt, label, period, picking } = plotted(data, text);
    const axes = layOut(box, {
      x: { label: text.stonesPlots.size, band: [0, last] },
      y: { label, domain: [-0.5, Math.max(1, ...values) + 0.5] },
    });
    const { start = Infinity, period: length = 1 } = period ?? {};
    const starts = sizes.filter((size) => size >= start && (size - start) % length === 0);
    const dots = mark(sizes, { x: (size) => size, y: valueAt });
    const inPlay = data.piles?.filter((size) => size <= last).map(Number) ?? [];
    const marks = (
      <Chart axes={axes}>
        {period && (
          <Rects x={[start, Math.min(last, start + length - 1)]} colour="muted" opacity={0.1} />
        )}
        <Guides x={starts.map((size) => size - 0.5)} colour="muted" dashed />
        <Dots {...dots} area={[8, last > 48 ? 16 : 44]} colour="c1" />
        <Dots {...dots} data={inPlay} area={110} shape="diamond" colour="accent" />
      </Chart>
    );
    return { marks, cursor: along(axes, [0, last], picking) };
  },
};
