/** Each seat's average offset and its spread. Picking a seat shows it alone in the density plot. */

import { decimal, int, signed, signedAmount } from "../../base/format.js";
import { seatColour } from "../../base/palette.js";
import { offsetAxis } from "../../figures/density/index.js";
import type { Layer } from "../../figures/density/layers.js";
import {
  Chart,
  Dots,
  follow,
  Guides,
  Line,
  layOut,
  mark,
  type Plot,
  Rects,
  seatShape,
} from "../../plot/index.js";
import type { Rules } from "../../solver/types.js";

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

  draw({ data, text }, box) {
    const seats = data.spread.map((spread, seat) => ({ ...spread, seat }));
    const axes = layOut(box, {
      x: {
        label: text.figures.seatAxis,
        band: [1, seats.length],
        padding: 0.4,
        thickest: 26,
        format: String,
      },
      y: offsetAxis(text, data.range),
    });
    const boxes = mark(seats, {
      x: ({ seat }) => seat + 1,
      y: ({ mean, deviation }) => [mean - deviation, mean + deviation],
    });
    const colour = ({ seat }: { seat: number }) => seatColour(seat);
    return {
      marks: (
        <Chart axes={axes}>
          <Guides y={[0]} colour="muted" dashed />
          {seats.map(({ seat, least, most }) => (
            <Line
              data={[least, most]}
              x={seat + 1}
              y={Number}
              colour={seatColour(seat)}
              weight={1.5}
            />
          ))}
          <Rects {...boxes} colour={colour} opacity={0.35} />
          <Dots {...boxes} shape={({ seat }) => seatShape(seat)} colour={colour} area={[10, 70]} />
        </Chart>
      ),
      note: text.explore.spread.note,
      cursor: follow(axes, boxes, {
        option: "seat",
        key: ({ seat }) => seat + 1,
        highlight: "band",
        describe: ({ seat, mean, deviation, least, most }) =>
          text.common.labelled(
            text.common.seat(seat),
            `${signed(mean, 2)} ± ${decimal(deviation)} (${signedAmount(least)} … ${signedAmount(most)})`,
          ),
      }),
    };
  },
};
