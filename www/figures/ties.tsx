/** The same sizes under each of the four tie rules, folded into rows of one width. */

import { int, signed } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { pick, type Values } from "../kit/options.js";
import { GOAL, rules, TIE_RULES } from "../kit/rules.js";
import type { Ask } from "../kit/task.js";
import type { Text } from "../locales/index.js";
import { Brackets, follow, mark, panelled, Shades, shadesLegend, wrapped } from "../plot/index.js";
import { isFailure } from "../solver/protocol.js";
import type { TieRule } from "../solver/types.js";

const OPTIONS = { players: rules(3).players, goal: GOAL, row: pick() };

const SEARCHED = 10_000;
/** The sizes shown begin near here, by when every known period has set in. */
const SETTLED = 1000;
const ROWS = 14;
/** A row has about this many sizes, and holds whole turns of every period up to twice as long. */
const COLUMNS = 40;

/** For each rule: its period, and the last seat's offsets by row, unless its fractions are too long. */
async function load(ask: Ask, { players, goal }: Values<typeof OPTIONS>) {
  const search = (ties: TieRule) => ask("extend", { players, goal, ties, n: SEARCHED });
  const unlessTooLong = (error: unknown) => {
    if (!isFailure(error) || error.code !== "fractionOverflow") throw error;
  };
  const tables = await Promise.all(TIE_RULES.map((ties) => search(ties).catch(unlessTooLong)));
  const periods = tables.map((table) => table?.period?.period ?? 1);
  const longest = Math.max(...periods.filter((period) => period < 2 * COLUMNS));
  const columns = longest * Math.round(COLUMNS / longest);
  const first = columns * Math.ceil(SETTLED / columns);
  const shape = { first, last: first + ROWS * columns - 1, width: columns, rows: ROWS, columns };
  const panels = TIE_RULES.map(async (ties, index) => {
    const table = tables[index];
    const offsets = table ? await ask("folded", { ...table.rules, ...shape }) : [];
    return { ties, period: table?.period ?? null, offsets };
  });
  return { players, goal, searched: SEARCHED, first, columns, panels: await Promise.all(panels) };
}

type Comparison = Awaited<ReturnType<typeof load>>;
type Panel = Comparison["panels"][number];

function verdict({ period, offsets }: Panel, { waves }: Text): string {
  if (period) return waves.ties.proved(int(period.period));
  return offsets.length > 0 ? waves.ties.none(int(SEARCHED)) : waves.ties.tooLong;
}

export const ties: Figure<typeof OPTIONS, Comparison> = {
  name: "ties",
  options: OPTIONS,
  takes: ["notes"],
  inputs: ["players", "goal"],
  load,
  Handle: PlayersControl,
  title: ({ waves }) => waves.ties.title,
  caption: ({ waves }) => waves.ties.caption,
  height: (narrow) => (narrow ? 380 : 420),

  describe({ data: { players, goal, first, columns, panels }, text }) {
    const { common, waves } = text;
    const each = (say: (panel: Panel) => string) =>
      panels.map((panel) => common.labelled(common.tieRules[panel.ties], say(panel)));
    const cell = (offset?: number) => (offset === undefined ? "" : Number(offset.toFixed(2)));
    const row = (at: number) => [
      first + at,
      ...panels.map(({ offsets }) => cell(offsets.flat()[at])),
    ];
    return {
      rules: waves.rules(String(players), goal),
      alt: waves.ties.alt(common.list(each((panel) => verdict(panel, text)))),
      legend: shadesLegend(seatColour(players - 1), waves.less, waves.more),
      table: () => ({
        columns: ["n", ...each(() => waves.lastOffset)],
        rows: range(0, ROWS * columns - 1).map(row),
      }),
    };
  },

  draw({ data, text }, box) {
    const { first, columns, panels } = data;
    const words = text.waves.ties;
    const sizes = mark(range(first, first + ROWS * columns - 1), wrapped(columns));
    const [top, bottom] = [first / columns, first / columns + ROWS - 1];
    const colour = seatColour(data.players - 1);
    const { marks, facets } = panelled(box, panels, {
      across: 2,
      scales: { x: { band: [0, columns - 1] }, y: { band: [top, bottom] } },
      x: words.axis(columns),
      y: [
        [top - 1.5, "n"],
        [top, int(first)],
        [bottom, int(bottom * columns)],
      ],
      heading: (panel) => ({
        title: text.common.tieRules[panel.ties],
        note: verdict(panel, text),
        colour: panel.period ? "good" : "muted",
      }),
      marks({ period, offsets }) {
        const length = period?.period ?? Infinity;
        const turns = range(1, Math.floor(columns / length));
        return [
          <Brackets data={turns} x={(at) => [(at - 1) * length, at * length - 1]} colour="good" />,
          <Shades values={offsets} domain={extent(offsets.flat())} colour={colour} />,
        ];
      },
    });
    const describe = (n: number) => {
      const cases = panels.map(({ ties, offsets }) => {
        const offset = offsets.flat()[n - first];
        const above = offset === undefined ? "…" : signed(offset / data.players, 1);
        return `${text.common.tieRules[ties]}\u00a0${above}`;
      });
      return words.readout(int(n), text.common.list(cases));
    };
    const cursor = follow(facets, sizes, { option: "row", highlight: "around", describe });
    return { marks, cursor };
  },
};
