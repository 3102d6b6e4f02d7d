/** The pocket rule: one sentence for a table, beside what it gains and what it gives up. */

import { decimal, int, matters, percent } from "../base/format.js";
import { ChoiceControl, type ControlProps, PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { choice, pick, type Values, whole } from "../kit/options.js";
import type { Text } from "../locales/index.js";
import {
  type Bar,
  chanceBars,
  On,
  Paragraphs,
  padded,
  Rects,
  scalesIn,
  stacked,
} from "../plot/index.js";
import type { Output } from "../solver/client.js";
import { useText } from "../ui/text.js";

type PocketRule = Output<"pocketRule">;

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

function chancesOf({ players, middleChance, chance, bestChance }: PocketRule) {
  return { fair: 1 / players, middle: middleChance, rule: chance, best: bestChance };
}

function sentence({ rule: words }: Text, { players, size, step }: PocketRule): string {
  if (2 * step >= size) return words.alwaysMiddle(players);
  return step === 1 ? words.alwaysEnd(players) : words.sentence(players, step, 2 * step - 1);
}

/** Each gap is the difference of two figures as they are printed, so that the card adds up. */
function verdict({ rule: words }: Text, data: PocketRule): string {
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

function FriendsControl(props: ControlProps<Values<typeof OPTIONS>>) {
  const { friends, habits } = useText().rule;
  return <ChoiceControl {...props} name="friends" label={friends} labels={habits} />;
}

export const rule: Figure<typeof OPTIONS, PocketRule> = {
  name: "rule",
  options: OPTIONS,
  compared: "beside",
  inputs: ["players", "n", "friends"],
  load: (ask, { players, n, friends }) => ask("pocketRule", { players, n, friends }),
  title: (text) => text.rule.title,
  height: (narrow) => (narrow ? 370 : 320),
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

  draw({ data, text }, box) {
    const words = text.rule;
    const chances = chancesOf(data);
    const bars = BARS.map(
      (way): Bar => ({
        name: words.bars[way],
        chance: chances[way],
        value: way === "rule" ? [percent(chances[way]), ""] : ["", percent(chances[way])],
        readout: text.common.labelled(words.meanings[way], percent(chances[way], 2)),
        ...(way === "rule" ? { colour: "accent" } : { colour: "c7", opacity: 0.55 }),
      }),
    );
    const areas = stacked(padded(box, 14), { card: "rest", bars: 160 });
    const [fair, label] = [1 / data.players, words.axis(int(data.size))];
    const { marks, cursor } = chanceBars(areas.bars, bars, {
      label,
      fair,
      option: "bar",
      aligned: true,
    });
    const paragraphs = [
      { class: "sentence", text: sentence(text, data), size: 26, smallest: 14, bold: true },
      { class: "verdict", text: verdict(text, data), size: 13 },
    ];
    const card = (
      <>
        {/* The card has a ground of its own, so that it prints legibly from a dark page too. */}
        <Rects colour="wash" />
        <Rects x={[0, 4]} colour="accent" />
        <On scales={scalesIn(areas.card)}>
          <Paragraphs data={paragraphs} anchor="start" />
        </On>
      </>
    );
    return { marks: [card, marks], cursor, note: words.note };
  },
};
