/** Each size that the proof compares with the one a period later. */

import { int, signed } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { describePeriod, type Survey } from "../../figures/scene.js";
import { along, Chart, Dots, Labels, layOut, mark, type Plot, Rects } from "../../plot/index.js";

function comparisons({ status, cycle, counts }: Survey) {
  const { start = 0, period = 0 } = status.period ?? {};
  const mismatches = new Set(cycle?.mismatches);
  return {
    start,
    period,
    last: 2 * start + period,
    equal: (n: number) => !mismatches.has(n),
    offsets: (n: number) =>
      `(${counts[n]?.map((count) => signed(status.rules.players * count - n)).join(", ")})`,
  };
}

export const checkedRange: Plot<{ row: number | undefined }, Survey> = {
  name: "checked-range",
  title: ({ proof }) => proof.rangeTitle,
  height: () => 185,

  describe({ data, text }) {
    const { period, last, equal, offsets } = comparisons(data);
    return {
      rules: text.common.rules(data.status.rules),
      alt: describePeriod(data, text),
      legend: [
        { label: text.proof.equal, colour: "good", mark: "circle" },
        { label: text.proof.different, colour: "accent", mark: "cross" },
      ],
      table: () => ({
        columns: ["n", "a(n)", `a(n + ${period})`, text.proof.equal],
        rows: range(0, last).map((n) => [n, offsets(n), offsets(n + period), Number(equal(n))]),
      }),
    };
  },

  draw({ data, text }, box) {
    const { start, period, last, equal, offsets } = comparisons(data);
    const format = (row: number) => (row ? "=" : "≠");
    const axes = layOut(box, {
      x: { label: text.common.size, band: [0, last] },
      y: { label: text.proof.rangeAxis(period), domain: [-0.5, 2], ticks: [0, 1], format },
    });
    return {
      marks: (
        <Chart axes={axes}>
          <Rects x={[start, last]} colour="good" opacity={0.1} />
          <Labels
            text={`${int(start)} ≤ n ≤ ${int(last)}`}
            x={[start, last]}
            side="top"
            dy={3}
            bold
          />
          <Dots
            {...mark(range(0, last), { x: Number, y: (n) => Number(equal(n)) })}
            shape={(n) => (equal(n) ? "circle" : "cross")}
            colour={(n) => (equal(n) ? "good" : "accent")}
            area={[16, 50]}
          />
        </Chart>
      ),
      cursor: along(axes, [0, last], {
        option: "row",
        y: [-0.5, 1.4],
        describe: (n) => `a(${n}) = ${offsets(n)}, a(${n + period}) = ${offsets(n + period)}`,
      }),
    };
  },
};
