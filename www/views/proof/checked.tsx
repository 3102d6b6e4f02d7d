/** Each size that the proof compares with the one a period later. */

import { int, signed } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { describePeriod, type Survey } from "../../figures/scene.js";
import { Chart } from "../../plot/chart.js";
import { Band, Dots, Guides, Label, On } from "../../plot/marks.js";
import type { Plot } from "../../plot/plot.js";
import { layOut } from "../../plot/scales.js";
import { slots } from "../../plot/zoom.js";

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

  draw({ data, options, text }, box) {
    const { start, period, last, equal, offsets } = comparisons(data);
    const axes = layOut(box, {
      x: { label: text.common.size, domain: slots([0, last]) },
      y: {
        label: text.proof.rangeAxis(period),
        domain: [-0.5, 2],
        ticks: [0, 1],
        format: (row) => (row ? "=" : "≠"),
      },
    });
    const sizes = range(0, last);
    const dots = {
      x: (n: number) => n,
      y: (n: number) => Number(equal(n)),
      area: last > 100 ? 16 : 50,
    };
    const marks = (
      <Chart axes={axes}>
        <Band x={slots([start, last])} colour="good" />
        <Label x={(start + last) / 2} y={2} dy={13} bold>
          {`${int(start)} ≤ n ≤ ${int(last)}`}
        </Label>
        <Dots data={sizes.filter(equal)} {...dots} colour="good" />
        <Dots data={sizes.filter((n) => !equal(n))} {...dots} shape="cross" colour="accent" />
      </Chart>
    );
    const below = { ...axes.box, top: axes.y(1.4), height: axes.y(-0.5) - axes.y(1.4) };
    return {
      marks,
      cursor: {
        min: 0,
        max: last,
        value: options.row,
        pick: (row) => ({ row }),
        at: axes.x.invert,
        describe: (n) => `a(${n}) = ${offsets(n)}, a(${n + period}) = ${offsets(n + period)}`,
        mark: (n) => (
          <On scales={{ ...axes, box: below }}>
            <Guides x={[n]} />
          </On>
        ),
      },
    };
  },
};
