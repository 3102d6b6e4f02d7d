/** Each seat's chance at a real table. */

import { int } from "../../base/format.js";
import { seatPaint } from "../../base/palette.js";
import type { Text } from "../../locales/index.js";
import { chanceBars, Labels } from "../../plot/index.js";
import type { SeatBar } from "../seats.js";
import type { AtTable } from "./either.js";
import { chancesOf, exactly, loadOpening, type Opening, type OpeningOptions } from "./opening.js";
import { alliesTag, tableRules } from "./table.js";

export function barsAtTable(data: Opening, text: Text): SeatBar[] {
  const { common, friends } = text;
  const { seats, teams } = data.seating;
  const percents = chancesOf(data);
  return seats.map((habit, seat) => {
    const tags = [habit !== "perfect" && friends.habits[habit], alliesTag(teams, seat, text)];
    const chance = data.chances[seat] ?? 0;
    const exact = exactly(data, chance);
    return {
      name: [common.seat(seat), ...tags].filter(Boolean).join(" · "),
      exact,
      chance,
      value: [percents[seat] ?? "", ""],
      readout: common.labelled(common.seat(seat), exact),
      colour: seatPaint(seat),
    };
  });
}

export const seatsAtTable: AtTable<OpeningOptions & { seat: number | undefined }, Opening> = {
  load: loadOpening,

  describe({ data, text }) {
    const { n, seating, chances, counts, total } = data;
    const { common, figures, friends } = text;
    return {
      rules: tableRules(text, seating, n),
      alt: figures.seats.alt(
        common.chance(seating.rules.goal),
        int(n),
        common.bySeat(chancesOf(data)),
      ),
      table: () => ({
        columns: [
          figures.seatAxis,
          friends.chance,
          ...(counts ? [figures.cases, friends.total] : []),
        ],
        rows: chances.map((chance, seat) => [
          common.seatTag(seat),
          chance,
          ...(counts ? [counts[seat] ?? 0, total] : []),
        ]),
      }),
    };
  },

  draw({ data, text }, box) {
    const { common, figures } = text;
    const { seats, rules } = data.seating;
    const bars = barsAtTable(data, text);
    const fair = 1 / seats.length;
    const drawn = chanceBars(box, bars, {
      label: common.chance(rules.goal),
      fair,
      option: "seat",
      children: <Labels text={figures.fairShare} x={fair} side="above" colour="muted" />,
    });
    return { ...drawn, note: figures.seats.note(int(data.n)) };
  },
};
