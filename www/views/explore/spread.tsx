/** Each seat's average offset and its spread. Picking a seat shows it alone in the density plot. */

import { decimal, int, signed, signedAmount } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { seatColour } from "../../base/palette.js";
import { offsetAxis } from "../../figures/density/index.js";
import type { Layer } from "../../figures/density/layers.js";
import { Chart } from "../../plot/chart.js";
import { Band, Dots, Guides, Line, On, Rects } from "../../plot/marks.js";
import type { Plot } from "../../plot/plot.js";
import { layOut } from "../../plot/scales.js";
import { seatShape } from "../../plot/shapes.js";
import { slots } from "../../plot/zoom.js";
import type { Rules } from "../../solver/types.js";

const WIDEST_BOX = 26;

export const spread: Plot<{ seat: number | undefined }, Layer> = {
  name: "spread",
  title: ({ explore }) => explore.spread.title,
  caption: ({ explore }) => explore.spread.caption,
  height: () => 260,

  describe: ({ data, text }) => ({
    rules: `n ≤ ${int(data.read)} · ${text.common.rules(data.input as Rules)}`,
    alt: text.explore.spread.alt(text.common.list(data.spread.map(({ mean }) => signed(mean, 2)))),
    table: () => ({
      columns: [text.figures.seatAxis, ...text.explore.spread.columns],
      rows: data.spread.map(({ mean, deviation, least, most }, seat) => [
        seat + 1,
        mean,
        deviation,
        least,
        most,
      ]),
    }),
  }),

  draw({ data, options, text }, box) {
    const players = data.spread.length;
    const axes = layOut(box, {
      x: { label: text.figures.seatAxis, domain: slots([1, players]), ticks: range(1, players) },
      y: offsetAxis(text, data.range),
    });
    const pitch = axes.box.width / players;
    const width = Math.min(WIDEST_BOX, 0.6 * pitch);
    const marks = (
      <Chart axes={axes}>
        <Guides y={[0]} colour="muted" dashed />
        {data.spread.map(({ mean, deviation, least, most }, seat) => {
          const [x, colour] = [() => seat + 1, seatColour(seat)];
          return (
            <>
              <Line data={[least, most]} x={x} y={(end) => end} colour={colour} weight={1.5} />
              <Rects
                data={[mean]}
                x={() => slots([x(), x()])}
                y={() => [mean - deviation, mean + deviation]}
                inset={[pitch - width, 0]}
                colour={colour}
                opacity={0.35}
              />
              <Dots
                data={[mean]}
                x={x}
                y={() => mean}
                shape={seatShape(seat)}
                colour={colour}
                area={Math.min(70, 5 * width)}
              />
            </>
          );
        })}
      </Chart>
    );
    const readouts = data.spread.map(
      ({ mean, deviation, least, most }) =>
        `${signed(mean, 2)} ± ${decimal(deviation)} (${signedAmount(least)} … ${signedAmount(most)})`,
    );
    return {
      marks,
      note: text.explore.spread.note,
      cursor: {
        min: 1,
        max: players,
        value: options.seat,
        pick: (seat) => ({ seat }),
        at: axes.x.invert,
        describe: (seat) =>
          text.common.labelled(text.common.seat(seat - 1), readouts[seat - 1] ?? ""),
        mark: (seat) => (
          <On scales={axes}>
            <Band x={slots([seat, seat])} opacity={0.15} />
          </On>
        ),
      },
    };
  },
};
