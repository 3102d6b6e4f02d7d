/** The pocket rule: one sentence for a table, beside what it gains and what it gives up. */

import { decimal, int, matters, percent, percentTicks } from "../base/format.js";
import { BOLD, textWidth, wrap } from "../base/typeset.js";
import { ChoiceControl, type ControlProps, PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { choice, pick, type Values, whole } from "../kit/options.js";
import type { Text } from "../locales/index.js";
import { Chart } from "../plot/chart.js";
import { Guides, Label, On, Rects } from "../plot/marks.js";
import { type Box, layOut, pixels, type Span } from "../plot/scales.js";
import type { Output } from "../solver/client.js";
import { useText } from "../ui/text.js";

type Rule = Output<"pocketRule">;

/** The most numbers and players that the solver finds a rule for. */
export const POCKET_SIZES = 1000;
const POCKET_PLAYERS = 12;

const OPTIONS = {
  players: whole(4, { min: 2, max: POCKET_PLAYERS }),
  n: whole(100, { max: POCKET_SIZES }),
  friends: choice(["random", "middle"]),
  bar: pick(),
};

const BARS = ["fair", "middle", "rule", "best"] as const;
const BARS_HEIGHT = 160;
const PADDING = 14;

function chancesOf({ players, middleChance, chance, bestChance }: Rule) {
  return { fair: 1 / players, middle: middleChance, rule: chance, best: bestChance };
}

function sentence({ rule: words }: Text, { players, size, step }: Rule): string {
  if (2 * step >= size) return words.alwaysMiddle(players);
  return step === 1 ? words.alwaysEnd(players) : words.sentence(players, step, 2 * step - 1);
}

/** Each gap is the difference of two figures as they are printed, so that the card adds up. */
function verdict({ rule: words }: Text, data: Rule): string {
  const { fair, middle, rule, best } = chancesOf(data);
  const printed = (chance: number) => Number(decimal(100 * chance, 1));
  const gap = (worse: number, better: number) =>
    matters(worse - better) && decimal(printed(worse) - printed(better), 1);
  const middleWillDo = 2 * data.step < data.size && !gap(middle, rule);
  return (
    words.verdict(data.friends, gap(fair, rule), gap(rule, best)) +
    (middleWillDo ? words.middleWillDo : "")
  );
}

/** The card has a ground of its own, so that it prints legibly from a dark page too. */
function Ground({ box }: { box: Box }) {
  const y = (): Span => [box.top, box.top + box.height];
  return (
    <On scales={pixels(box)}>
      <Rects data={[box]} x={() => [0, box.width]} y={y} colour="wash" />
      <Rects data={[box]} x={() => [0, 4]} y={y} colour="accent" />
    </On>
  );
}

/** The sentence, as large as fits, and under it the verdict. */
function Words({ text, data, box }: { text: Text; data: Rule; box: Box }) {
  const width = box.width - 2 * PADDING;
  const set = (words: string, size: number, stretch = 1) =>
    wrap(words, width / stretch, size).map((line) => ({ line, size }));
  const leading = ({ size }: { size: number }) => 1.35 * size;
  const heightOf = (lines: { size: number }[]) =>
    lines.reduce((sum, line) => sum + leading(line), 0);
  const small = set(verdict(text, data), 13);
  const room = box.height - 2 * PADDING - heightOf(small) - PADDING / 2;
  const bold = (size: number) => set(sentence(text, data), size, BOLD);
  const size = [26, 24, 22, 20, 18, 16].find((size) => heightOf(bold(size)) <= room) ?? 14;
  const large = bold(size);
  const top = box.top + PADDING + (room - heightOf(large)) / 2;
  const lines = [...large, ...small];
  return (
    <On scales={pixels(box)}>
      {lines.map((line, index) => {
        const isLarge = index < large.length;
        const y =
          top + heightOf(lines.slice(0, index)) + leading(line) / 2 + (isLarge ? 0 : PADDING / 2);
        return (
          <Label
            key={`${isLarge} ${index}`}
            x={PADDING + 2}
            y={y}
            anchor="start"
            size={line.size}
            bold={isLarge}
            class={isLarge ? "sentence" : "verdict"}
          >
            {`${line.line} `}
          </Label>
        );
      })}
    </On>
  );
}

function FriendsControl(props: ControlProps<Values<typeof OPTIONS>>) {
  const { friends, habits } = useText().rule;
  return <ChoiceControl {...props} name="friends" label={friends} labels={habits} />;
}

export const rule: Figure<typeof OPTIONS, Rule> = {
  name: "rule",
  options: OPTIONS,
  inputs: ["players", "n", "friends"],
  load: (ask, { players, n, friends }) => ask("pocketRule", { players, n, friends }),
  title: (text) => text.rule.title,
  height: (narrow) => BARS_HEIGHT + (narrow ? 210 : 160),
  Handle: PlayersControl,
  controls: { friends: FriendsControl },

  describe: ({ data, text }) => ({
    rules: text.rule.table(data.players, int(data.size)),
    alt: `${sentence(text, data)} ${verdict(text, data)}`,
    table: () => ({
      columns: [text.rule.way, text.common.chance("avoid")],
      rows: BARS.map((bar) => [text.rule.bars[bar], chancesOf(data)[bar]]),
    }),
  }),

  draw({ data, options, text }, box) {
    const words = text.rule;
    const bars = BARS.map((name, row) => ({ row, name, chance: chancesOf(data)[name] }));
    const card = { ...box, height: box.height - BARS_HEIGHT };
    const width = box.width - 2 * PADDING - textWidth("00.0%", 13);
    const axes = layOut(
      { left: PADDING, top: card.top + card.height - 18, width, height: BARS_HEIGHT + 8 },
      {
        x: {
          label: words.axis(int(data.size)),
          domain: [0, 1 / data.players],
          format: percentTicks,
        },
        y: {
          label: "",
          domain: [3.5, -0.5],
          ticks: [...BARS.keys()],
          format: (row) => words.bars[BARS[row] ?? "fair"],
        },
      },
    );
    const shape = {
      x: ({ chance }: (typeof bars)[number]): Span => [0, chance],
      y: ({ row }: (typeof bars)[number]): Span => [row - 0.5, row + 0.5],
      inset: [0, 7] as const,
    };
    const marks = (
      <>
        <Ground box={box} />
        <Words text={text} data={data} box={card} />
        <Chart axes={axes} grid={false}>
          <Guides x={[1 / data.players]} colour="muted" dashed />
          {bars.map((bar) => (
            <>
              <Rects
                data={[bar]}
                {...shape}
                colour={bar.name === "rule" ? "accent" : "c7"}
                opacity={bar.name === "rule" ? 1 : 0.55}
              />
              <Label
                class="value"
                x={1 / data.players}
                y={bar.row}
                dx={7}
                anchor="start"
                size={13}
                bold={bar.name === "rule"}
              >
                {percent(bar.chance)}
              </Label>
            </>
          ))}
        </Chart>
      </>
    );
    return {
      marks,
      note: words.note,
      cursor: {
        min: 1,
        max: bars.length,
        rowStep: 1,
        value: options.bar,
        pick: (bar) => ({ bar }),
        at: (_, y) => axes.y.invert(y) + 1,
        describe(place) {
          const { name = "fair", chance = 0 } = bars[place - 1] ?? {};
          return text.common.labelled(words.meanings[name], percent(chance, 2));
        },
        mark: (place) => (
          <On scales={axes}>
            <Rects data={bars.slice(place - 1, place)} {...shape} ring />
          </On>
        ),
      },
    };
  },
};
