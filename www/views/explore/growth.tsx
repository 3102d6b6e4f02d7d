/** How far from fair each seat has been so far, on logarithmic axes, where a power of n is a straight line. */

import { bisectLeft } from "d3-array";
import { amount, int } from "../../base/format.js";
import { seatColour } from "../../base/palette.js";
import { Chart } from "../../plot/chart.js";
import { Guides, Line, On } from "../../plot/marks.js";
import type { Plot } from "../../plot/plot.js";
import { layOut } from "../../plot/scales.js";
import type { Output } from "../../solver/client.js";
import type { Exact } from "../../solver/types.js";

export const growth: Plot<{ row: Exact | undefined }, Output<"growth">> = {
  name: "growth",
  title: ({ explore }) => explore.growth.title,
  caption: ({ explore }) => explore.growth.caption,
  height: () => 260,

  describe({ data: { rules, seats, sizes, records }, text }) {
    const latest = (records.at(-1) ?? []).map(amount);
    return {
      rules: text.common.rules(rules),
      alt: text.explore.growth.alt(int(sizes.at(-1) ?? 0), text.common.list(latest)),
      legend: seats.map((seat) => ({ label: text.common.seat(seat), colour: seatColour(seat) })),
      table: () => ({
        columns: [text.explore.upTo, ...seats.map(text.common.seat)],
        rows: sizes.map((n, index) => [n, ...(records[index] ?? [])]),
      }),
    };
  },

  draw({ data: { seats, sizes, records }, options, text }, box) {
    const words = text.explore.growth;
    const last = sizes.at(-1) ?? 1;
    const highest = Math.max(10, ...(records.at(-1) ?? []));
    const axes = layOut(box, {
      x: { label: text.common.size, domain: [1, Math.max(10, last)], logarithmic: true },
      y: { label: words.axis, domain: [1, 1.2 * highest], logarithmic: true },
    });
    const marks = (
      <Chart axes={axes}>
        {seats.map((seat, index) => (
          <Line
            data={[...sizes.entries()]}
            x={([, n]) => n}
            y={([at]) => records[at]?.[index] ?? 1}
            colour={seatColour(seat)}
            weight={1.75}
          />
        ))}
      </Chart>
    );
    const row = Number(options.row ?? 0);
    return {
      marks,
      cursor: {
        min: 0,
        max: sizes.length - 1,
        value: row ? bisectLeft(sizes, row) : undefined,
        pick: (at) => ({ row: sizes[at] }),
        at: (x) => bisectLeft(sizes, axes.x.invert(x)),
        describe: (at) =>
          words.readout(int(sizes[at] ?? 0), text.common.list((records[at] ?? []).map(amount))),
        mark: (at) => (
          <On scales={axes}>
            <Guides x={[sizes[at] ?? 1]} />
          </On>
        ),
      },
    };
  },
};
