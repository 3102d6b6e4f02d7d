/** Each seat's chance at one size. */

import { amount, exactPercent, int, percentTicks } from "../base/format.js";
import { range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { pick, size } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { Chart, follow, Guides, Labels, layOut, mark, Rects, Tint } from "../plot/index.js";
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

export const seats: Figure<typeof OPTIONS, Answer> = {
  name: "seats",
  options: OPTIONS,
  inputs: [...RULE_NAMES, "n"],
  load: (ask, { players, goal, ties, n }) => ask("answer", { players, goal, ties, n }),
  title: ({ figures }) => figures.seats.title,
  caption: ({ figures }) => figures.seats.caption,
  height: () => 250,
  Handle: PlayersControl,

  describe: ({ data, text }) => ({
    rules: `n = ${int(data.n)} · ${text.common.rules(data.status.rules)}`,
    alt: text.figures.seats.alt(
      text.common.chance(data.status.rules.goal),
      int(data.n),
      text.common.list(percentages(data)),
    ),
    table: () => ({
      columns: [
        text.figures.seatAxis,
        text.figures.cases,
        "n",
        ...(data.fractions ? [text.figures.exactCases] : []),
      ],
      rows: data.counts.map((count, seat) => [
        seat + 1,
        count,
        data.n,
        ...(data.fractions?.slice(seat, seat + 1) ?? []),
      ]),
    }),
  }),

  draw({ data, text }, box) {
    const { n, counts, status } = data;
    const { players, goal } = status.rules;
    const percents = percentages(data);
    const share = (seat: number) => fraction(counts[seat - 1] ?? 0, n);
    const withFractions = n < LONG_FRACTION && 100 % Number(n) !== 0;
    const value = (seat: number) => [percents[seat - 1], withFractions ? ` ${share(seat)}` : ""];
    const chance = (seat: number) => Number(counts[seat - 1]) / Number(n);
    const bars = mark(range(1, players), { x: (seat) => [0, chance(seat)], y: Number, least: 1 });
    const name = (seat: number) => text.common.seat(seat - 1);
    const longest = Math.max(...bars.data.map(chance));
    const axes = layOut(box, {
      x: { label: text.common.chance(goal), domain: [0, longest], format: percentTicks },
      y: { label: "", band: [1, players], padding: 0.25, thickest: 30, format: name },
      beside: bars.data.map((seat) => value(seat).join("")),
    });
    const label = (seat: number) => [<Tint bold>{value(seat)[0]}</Tint>, value(seat)[1] ?? ""];
    return {
      marks: (
        <Chart axes={axes} grid={false}>
          <Guides x={[1 / players]} colour="muted" dashed />
          <Labels text={text.figures.fairShare} x={1 / players} side="above" colour="muted" />
          <Rects {...bars} colour={(seat) => seatColour(seat - 1)} />
          <Labels {...bars} class="value" text={label} side="right" size={13} fit halo />
        </Chart>
      ),
      note: text.figures.seats.note(int(n)),
      cursor: follow(axes, bars, {
        option: "seat",
        describe(seat) {
          const exact = exactCount(data, seat - 1);
          return text.common.labelled(
            name(seat),
            share(seat) + (exact ? text.figures.exactly(exact) : ""),
          );
        },
      }),
    };
  },
};
