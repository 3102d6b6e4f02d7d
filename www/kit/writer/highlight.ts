/** `highlight`: some seats keep their colours, and the others are grey. */

import { range } from "../../base/numbers.js";
import { type Palette, seatColour } from "../../base/palette.js";
import { playersOf } from "../seating.js";
import type { Options, Written } from "./layer.js";
import { secondOptions, type WriterOptions } from "./options.js";

/** The number of seats in the plot, which may have two tables. */
export function seatCount(options: Partial<WriterOptions>): number {
  return Math.max(
    ...[options, secondOptions(options) ?? options].map((set: object) => playersOf(set)),
  );
}

/** The highlighted seats that there are, counted from 0. With none, every seat keeps its colour. */
function kept(options: Options): number[] {
  const count = seatCount(options);
  return (options.highlight ?? []).filter((seat) => seat <= count).map((seat) => seat - 1);
}

/** The colours of a raster, which has them in its pixels. */
function greyed(palette: Palette, options: Options): Palette {
  const colours = kept(options).map(seatColour);
  const others = range(0, seatCount(options) - 1).map(seatColour);
  const grey = others.filter((colour) => !colours.includes(colour));
  return { ...palette, ...Object.fromEntries(grey.map((colour) => [colour, palette.line])) };
}

export function highlighted(figure: Written): Written {
  const { detail } = figure;
  return {
    ...figure,
    highlighted: kept,
    describe(subject) {
      const { options, text } = subject;
      const description = figure.describe(subject);
      // It is no error, since the reader may have taken players away.
      const missing = options.highlight?.find((seat) => seat > seatCount(options));
      if (missing === undefined) return description;
      const remark = {
        label: text.writer.noSuchSeat(missing),
        colour: "muted",
        mark: "none",
      } as const;
      return { ...description, legend: [...(description.legend ?? []), remark] };
    },
    detail:
      detail &&
      ((subject, width) => {
        const [order, { options }] = [detail(subject, width), subject];
        if (kept(options).length === 0) return order;
        return {
          ...order,
          of: [order.of, kept(options)],
          load: (ask, palette, before) => order.load(ask, greyed(palette, options), before),
        };
      }),
  };
}
