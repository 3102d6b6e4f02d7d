/** Each seat's chance at one size. */

import { amount, exactPercent, int, percentTicks } from "../base/format.js";
import { seatColour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import { PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { pick, size } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { Chart } from "../plot/chart.js";
import { Guides, Label, On, Rects } from "../plot/marks.js";
import { layOut, MARGIN, type Span } from "../plot/scales.js";
import type { Output } from "../solver/client.js";
import type { Exact } from "../solver/types.js";

export type Answer = Output<"answer">;

const OPTIONS = { ...rules(3), n: size(100), seat: pick() };

/** A row needs this many pixels for a line of text. */
const LINE = 15;
const THICKEST = 30;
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

  draw({ data, options, text }, box) {
    const { n, counts, status } = data;
    const { players, goal } = status.rules;
    const percents = percentages(data);
    const chances = counts.map((count) => Number(count) / Number(n));
    const pitch = (box.height - MARGIN.top - MARGIN.bottom) / players;
    const withFractions = n < LONG_FRACTION && 100 % Number(n) !== 0;
    const values = counts.map((count, seat) => [
      percents[seat] ?? "",
      withFractions ? ` ${fraction(count, n)}` : "",
    ]);
    const labelled = pitch >= LINE;
    const room = labelled
      ? 10 + Math.max(...values.map((value) => textWidth(value.join(""), 13)))
      : 0;
    const every = Math.ceil(LINE / pitch);
    const longest = Math.max(...chances);
    const axes = layOut(
      { ...box, width: box.width - room },
      {
        x: { label: text.common.chance(goal), domain: [0, longest], format: percentTicks },
        y: {
          label: "",
          domain: [players - 0.5, -0.5],
          ticks: [...counts.keys()].filter((seat) => seat % every === 0),
          format: text.common.seat,
        },
      },
    );
    const bar = {
      x: (seat: number): Span => [0, chances[seat] ?? 0],
      y: (seat: number): Span => [seat - 0.5, seat + 0.5],
      inset: [0, Math.max(0.25 * pitch, pitch - THICKEST)] as const,
      least: 1,
    };
    const marks = (
      <Chart axes={axes} grid={false}>
        <Guides x={[1 / players]} colour="muted" dashed />
        <Label x={1 / players} y={-0.5} dy={-10} colour="muted">
          {text.figures.fairShare}
        </Label>
        {values.map(([percent, exact], seat) => (
          <>
            <Rects data={[seat]} {...bar} colour={seatColour(seat)} />
            {labelled && (
              <Label
                class="value"
                x={chances[seat] ?? 0}
                y={seat}
                dx={7}
                anchor="start"
                size={13}
                halo
              >
                <tspan font-weight={650}>{percent}</tspan>
                {exact}
              </Label>
            )}
          </>
        ))}
      </Chart>
    );
    return {
      marks,
      note: text.figures.seats.note(int(n)),
      cursor: {
        min: 1,
        max: players,
        rowStep: 1,
        value: options.seat,
        pick: (seat) => ({ seat }),
        at: (_, y) => axes.y.invert(y) + 1,
        describe(seat) {
          const exact = exactCount(data, seat - 1);
          const share =
            fraction(counts[seat - 1] ?? 0, n) + (exact ? text.figures.exactly(exact) : "");
          return text.common.labelled(text.common.seat(seat - 1), share);
        },
        mark: (seat) => (
          <On scales={axes}>
            <Rects data={[seat - 1]} {...bar} ring />
          </On>
        ),
      },
    };
  },
};
