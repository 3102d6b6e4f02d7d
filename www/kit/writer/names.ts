/** `names`: the seats go by the writer's names wherever a figure speaks of them. */

import { cut } from "../../base/typeset.js";
import type { Text } from "../../locales/index.js";
import type { Written } from "./layer.js";

/** The most pixels for a name in a sentence, and in a legend. In a plot it has a share of the width. */
const ROOM = { sentence: 200, legend: 120, share: 0.28 };

/** `text`, with these names for the seats. Every message gets a seat's name from these functions. */
export function withNames(text: Text, names: string[] = [], room = Infinity): Text {
  if (names.length === 0) return text;
  const { common, writer } = text;
  const short = names.map((name) => cut(name, room));
  const seat = (at: number) => short[at] || common.seat(at);
  return {
    ...text,
    common: {
      ...common,
      seat,
      seatWithin: (at) => short[at] || common.seatWithin(at),
      seatTag: (at) => short[at] || common.seatTag(at),
      seats: (seats) =>
        seats.some((at) => short[at]) ? writer.together(seats.map(seat)) : common.seats(seats),
      bySeat: (values) => common.list(values.map((value, at) => writer.whose(value, seat(at)))),
    },
  };
}

/** Long names are cut short on screen, and stay whole in `alt` and the data. */
export function named(figure: Written): Written {
  return {
    ...figure,
    title: (text, options, data) =>
      figure.title(withNames(text, options.names, ROOM.sentence), options, data),
    caption: (text, options, data) =>
      figure.caption?.(withNames(text, options.names, ROOM.sentence), options, data) ?? "",
    describe(subject) {
      const { text, options } = subject;
      if (!options.names?.length) return figure.describe(subject);
      const within = (room?: number) =>
        figure.describe({ ...subject, text: withNames(text, options.names, room) });
      const { alt, table } = within();
      return { ...within(ROOM.legend), alt, table };
    },
    draw(subject, box, narrow) {
      const { names, compare } = subject.options;
      const panels = compare && figure.compared === "beside" && !narrow ? 2 : 1;
      const text = withNames(subject.text, names, (ROOM.share * box.width) / panels);
      return figure.draw({ ...subject, text }, box, narrow);
    },
  };
}
