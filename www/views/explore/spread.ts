/** Each seat's average offset and its spread. */

import type { Context } from "../../element/view.js";
import type { ExploreText } from "../../messages/explore.js";
import { drawAxes } from "../../plot/axes.js";
import type { FigureSpec } from "../../plot/figure.js";
import { dots, line } from "../../plot/marks.js";
import type { Picture, SeatSpread } from "../../solver/operations/explore.js";
import { svg } from "../../ui/dom.js";
import { decimal, int, signed } from "../../ui/format.js";
import type { CheckedRules } from "../../ui/rules.js";
import { colour } from "../../ui/seats.js";

export function spreadFigure(
  context: Context,
  text: ExploreText,
  rules: CheckedRules,
  { spread, range, read }: Picture,
): FigureSpec {
  return {
    title: text.spreadTitle,
    caption: text.spreadCaption(int(read)),
    rules: context.text.rules(rules),
    height: 240,
    draw(surface) {
      const axes = drawAxes(surface, {
        x: {
          label: text.seatAxis,
          domain: [0.5, spread.length + 0.5],
          ...(spread.length <= 12 && { ticks: spread.map((_, seat) => seat + 1) }),
        },
        y: { label: text.offsetAxis, domain: range, format: (offset) => signed(offset) },
      });
      const width = Math.min(26, (0.6 * axes.box.width) / spread.length);
      const marks = spread.map(({ mean, deviation, least, most }, seat) => {
        const x = axes.x(seat + 1);
        const [top, bottom] = [axes.y(mean + deviation), axes.y(mean - deviation)];
        return [
          line([x, axes.y(least)], [x, axes.y(most)], `cursor ${colour(seat)}`),
          svg("rect", {
            class: `solid ${colour(seat)}`,
            opacity: 0.35,
            x: x - width / 2,
            y: top,
            width,
            height: bottom - top,
            rx: 3,
          }),
          dots(seat, colour(seat), [[x, axes.y(mean)]], Math.min(70, 5 * width)),
        ];
      });
      surface.add(axes.horizontal(0, "guide muted"), marks);
      return {
        min: 1,
        max: spread.length,
        at: (x) => axes.x.invert(x),
        mark: (seat) => axes.vertical(seat, "guide"),
        describe(seat) {
          const { mean, deviation, least, most } = spread[seat - 1] as SeatSpread;
          const figures = `${signed(mean, 2)} ± ${decimal(deviation)} (${signed(least)} … ${signed(most)})`;
          return context.text.labelled(context.text.seat(seat - 1), figures);
        },
      };
    },
    data: () => ({
      columns: [text.seatAxis, ...text.spreadColumns],
      rows: spread.map(({ mean, deviation, least, most }, seat) => [
        seat + 1,
        mean,
        deviation,
        least,
        most,
      ]),
    }),
  };
}
