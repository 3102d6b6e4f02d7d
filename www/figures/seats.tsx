/** Each seat's chance at one size. */

import { amount, exactPercent, int } from "../base/format.js";
import { seatPaint } from "../base/palette.js";
import { PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { pick, size } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import type { Text } from "../locales/index.js";
import { type Bar, chanceBars, Labels } from "../plot/index.js";
import type { Output } from "../solver/client.js";
import type { Exact } from "../solver/types.js";

export type Answer = Output<"answer">;

const OPTIONS = { ...rules(3), n: size(100), seat: pick() };

/** From this size on, a fraction is too long to stand beside its bar. */
const LONG_FRACTION = 1e5;

/** Each seat's chance, in the fewest decimals that are exact or else tell unequal chances apart. */
export function percentages({ counts, n }: Pick<Answer, "counts" | "n">): string[] {
  const at = (digits: number) => counts.map((count) => exactPercent(count, n, digits));
  if (100n % BigInt(n) === 0n && counts.every((count) => Number.isInteger(count))) return at(0);
  return at([2, 3, 4].find((digits) => new Set(at(digits)).size === new Set(counts).size) ?? 2);
}

export function fraction(count: Exact, n: Exact): string {
  return `${amount(count)} / ${int(n)}`;
}

/** A seat's count as an exact fraction, if it is not a whole number. */
export function exactCount(
  { fractions }: Pick<Answer, "fractions">,
  seat: number,
): string | undefined {
  return fractions?.[seat]?.includes("/") ? fractions[seat] : undefined;
}

/** A fraction's numerator and denominator. In one cell, a spreadsheet would take `4/3` for a date. */
function termsOf(fraction: string | undefined): bigint[] {
  return fraction ? [...fraction.split("/"), "1"].slice(0, 2).map(BigInt) : [];
}

/** A seat's bar, with its chance as `exact` as a readout gives it. */
export type SeatBar = Bar & { exact: string };

export function seatBars(data: Answer, { common, figures }: Text): SeatBar[] {
  const { n, counts } = data;
  const percents = percentages(data);
  const withFractions = n < LONG_FRACTION && 100 % Number(n) !== 0;
  return counts.map((count, seat) => {
    const [name, share, cases] = [common.seat(seat), fraction(count, n), exactCount(data, seat)];
    const exact = share + (cases ? figures.exactly(cases) : "");
    return {
      name,
      exact,
      chance: Number(count) / Number(n),
      value: [percents[seat] ?? "", withFractions ? ` ${share}` : ""],
      readout: common.labelled(name, exact),
      colour: seatPaint(seat),
    };
  });
}

export const seats: Figure<typeof OPTIONS, Answer> = {
  name: "seats",
  options: OPTIONS,
  takes: ["names", "highlight"],
  inputs: [...RULE_NAMES, "n"],
  load: (ask, { players, goal, ties, n }) => ask("answer", { players, goal, ties, n }),
  title: ({ figures }) => figures.seats.title,
  caption: ({ common, figures }) => figures.seats.caption(common.seat(0)),
  height: () => 250,
  Handle: PlayersControl,

  describe: ({ data, text }) => ({
    rules: `n = ${int(data.n)} · ${text.common.rules(data.status.rules)}`,
    alt: text.figures.seats.alt(
      text.common.chance(data.status.rules.goal),
      int(data.n),
      text.common.bySeat(percentages(data)),
    ),
    table: () => ({
      columns: [
        text.figures.seatAxis,
        text.figures.cases,
        "n",
        ...(data.fractions ? text.figures.exactCases : []),
      ],
      rows: data.counts.map((count, seat) => [
        text.common.seatTag(seat),
        count,
        data.n,
        ...termsOf(data.fractions?.[seat]),
      ]),
    }),
  }),

  draw({ data, text }, box) {
    const { common, figures } = text;
    const { n, counts, status } = data;
    const bars = seatBars(data, text);
    const [fair, label] = [1 / counts.length, common.chance(status.rules.goal)];
    const children = <Labels text={figures.fairShare} x={fair} side="above" colour="muted" />;
    const drawn = chanceBars(box, bars, { label, fair, option: "seat", children });
    return { ...drawn, note: figures.seats.note(int(n)) };
  },
};
