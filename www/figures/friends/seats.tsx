/** Each seat's chance at a real table. */

import { int } from "../../base/format.js";
import { seatColour } from "../../base/palette.js";
import { type Bar, chanceBars, Labels } from "../../plot/index.js";
import type { AtTable } from "./either.js";
import { chancesOf, exactly, loadOpening, type Opening, type OpeningOptions } from "./opening.js";
import { alliesTag, tableRules } from "./table.js";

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
        common.list(chancesOf(data)),
      ),
      table: () => ({
        columns: [
          figures.seatAxis,
          friends.chance,
          ...(counts ? [figures.cases, friends.total] : []),
        ],
        rows: chances.map((chance, seat) => [
          seat + 1,
          chance,
          ...(counts ? [counts[seat] ?? 0, total] : []),
        ]),
      }),
    };
  },

  draw({ data, text }, box) {
    const { common, figures, friends } = text;
    const { seats, teams, rules } = data.seating;
    const percents = chancesOf(data);
    const bars = seats.map((habit, seat): Bar => {
      const tags = [habit !== "perfect" && friends.habits[habit], alliesTag(teams, seat, text)];
      const chance = data.chances[seat] ?? 0;
      return {
        name: [common.seat(seat), ...tags].filter(Boolean).join(" · "),
        chance,
        value: [percents[seat] ?? "", ""],
        readout: common.labelled(common.seat(seat), exactly(data, chance)),
        colour: seatColour(seat),
      };
    });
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
