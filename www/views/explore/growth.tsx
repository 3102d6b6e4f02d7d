/** How far from fair each seat has been so far, on logarithmic axes, where a power of n is a straight line. */

import { bisectLeft } from "d3-array";
import { amount, int } from "../../base/format.js";
import { seatColour } from "../../base/palette.js";
import { Chart, follow, Line, layOut, mark, type Plot } from "../../plot/index.js";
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
    const highest = Math.max(10, ...(records.at(-1) ?? []));
    const axes = layOut(box, {
      x: { label: text.common.size, domain: [1, Math.max(10, ...sizes)], logarithmic: true },
      y: { label: words.axis, domain: [1, 1.2 * highest], logarithmic: true },
    });
    const steps = mark([...sizes.keys()], { x: (at) => sizes[at] ?? 1 });
    const line = (seat: number, index: number) => (
      <Line
        {...steps}
        y={(at) => records[at]?.[index] ?? 1}
        colour={seatColour(seat)}
        weight={1.75}
      />
    );
    return {
      marks: <Chart axes={axes}>{seats.map(line)}</Chart>,
      cursor: follow(axes, steps, {
        value: options.row ? bisectLeft(sizes, Number(options.row)) : undefined,
        pick: (at) => ({ row: sizes[at] }),
        highlight: "line",
        describe: (at) =>
          words.readout(int(sizes[at] ?? 0), text.common.list((records[at] ?? []).map(amount))),
      }),
    };
  },
};
