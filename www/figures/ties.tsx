/** The same sizes under each of the four tie rules, folded into rows of one width. */

import { int, signed } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { pick } from "../kit/options.js";
import { GOAL, rules, TIE_RULES } from "../kit/rules.js";
import type { Text } from "../locales/index.js";
import {
  Brackets,
  facetOf,
  follow,
  grid,
  Labels,
  mark,
  On,
  padded,
  Shades,
  shadesLegend,
  wrapped,
} from "../plot/index.js";
import { isFailure } from "../solver/protocol.js";
import type { Goal, Period, TieRule } from "../solver/types.js";

export interface TiePanel {
  ties: TieRule;
  /** Proved, or `null` if the sizes up to `searched` have none. */
  period: Period | null;
  /** The last seat's offsets, by row and then column. None if the exact fractions are too long. */
  offsets: number[][];
}

export interface TieComparison {
  players: number;
  goal: Goal;
  searched: number;
  /** The first size shown, and how many there are in a row. */
  first: number;
  columns: number;
  /** In the order of `TIE_RULES`. */
  panels: TiePanel[];
}

const OPTIONS = { players: rules(3).players, goal: GOAL, row: pick() };

const SEARCHED = 10_000;
/** The sizes shown begin near here, by when every known period has set in. */
const SETTLED = 1000;
const ROWS = 14;
/** A row has about this many sizes, and holds whole turns of every period up to twice as long. */
const COLUMNS = 40;
/** Room for a fold's rule and verdict, and between two folds. */
const MARGIN = { top: 48, right: 6, bottom: 4, left: 6 };

function verdict({ period, offsets }: TiePanel, searched: number, { waves }: Text): string {
  if (period) return waves.ties.proved(int(period.period));
  return offsets.length > 0 ? waves.ties.none(int(searched)) : waves.ties.tooLong;
}

/** The last seat's cases above a fair share at a size, under each rule. */
function casesAt({ panels, first, columns, players }: TieComparison, n: number) {
  const [row, column] = [Math.floor((n - first) / columns), (n - first) % columns];
  return panels.map(({ offsets }) => (offsets[row]?.[column] ?? Number.NaN) / players);
}

export const ties: Figure<typeof OPTIONS, TieComparison> = {
  name: "ties",
  options: OPTIONS,
  inputs: ["players", "goal"],
  sizeOption: "",
  Handle: PlayersControl,
  title: ({ waves }) => waves.ties.title,
  caption: ({ waves }) => waves.ties.caption,
  height: (narrow) => (narrow ? 380 : 420),

  async load(ask, { players, goal }) {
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
  },

  describe({ data, text }) {
    const { common, waves } = text;
    const names = data.panels.map(({ ties }) => common.tieRules[ties]);
    const verdicts = data.panels.map((panel, index) =>
      common.labelled(names[index] ?? "", verdict(panel, data.searched, text)),
    );
    return {
      rules: waves.rules(String(data.players), data.goal),
      alt: waves.ties.alt(common.list(verdicts)),
      legend: shadesLegend(seatColour(data.players - 1), waves.less, waves.more),
      table: () => ({
        columns: ["n", ...names.map((name) => common.labelled(name, waves.lastOffset))],
        rows: range(0, ROWS * data.columns - 1).map((index) => [
          data.first + index,
          ...data.panels
            .map(({ offsets }) => offsets.flat()[index]?.toFixed(2))
            .map((offset) => (offset ? Number(offset) : "")),
        ]),
      }),
    };
  },

  draw({ data, text }, box) {
    const { first, columns, panels } = data;
    const words = text.waves.ties;
    const sizes = mark(range(first, first + ROWS * columns - 1), wrapped(columns));
    const rows = [first / columns, first / columns + ROWS - 1] as const;
    const scales = { x: { band: [0, columns - 1] }, y: { band: rows } } as const;
    const quarters = grid(padded(box, { left: 32, right: -MARGIN.right, bottom: 20 }), 2, 2);
    const facet = (index: number) =>
      facetOf(quarters, { ...wrapped(2), margin: MARGIN, scales }, index);
    const colour = seatColour(data.players - 1);
    const tick = (row: number) => (row < rows[0] ? "n" : int(row * columns));
    const panel = (tie: TiePanel, index: number) => {
      const period = tie.period?.period ?? Infinity;
      const turns = range(1, Math.floor(columns / period));
      const ticks = mark(index % 2 ? [] : [rows[0] - 1.5, ...rows], { y: (row) => row });
      const head = { anchor: "start", side: "above" } as const;
      const found = verdict(tie, data.searched, text);
      return (
        <On scales={facet(index)}>
          <Labels {...head} text={text.common.tieRules[tie.ties]} dy={-22.5} size={13} bold />
          <Labels {...head} text={found} dy={-7} colour={tie.period ? "good" : "muted"} />
          <Brackets data={turns} x={(at) => [(at - 1) * period, at * period - 1]} colour="good" />
          <Shades values={tie.offsets} domain={extent(tie.offsets.flat())} colour={colour} />
          <Labels {...ticks} text={tick} side="left" size={11} colour="muted" />
        </On>
      );
    };
    const marks = (
      <On scales={quarters}>
        {panels.map(panel)}
        <Labels text={words.axis(columns)} side="below" colour="muted" />
      </On>
    );
    const describe = (n: number) => {
      const cases = casesAt(data, n).map((at, index) => {
        const rule = text.common.tieRules[panels[index]?.ties ?? "lowest"];
        return `${rule}\u00a0${Number.isNaN(at) ? "…" : signed(at, 1)}`;
      });
      return words.readout(int(n), text.common.list(cases));
    };
    const facets = panels.map((_, index) => facet(index));
    const cursor = follow(facets, sizes, { option: "row", highlight: "around", describe });
    return { marks, cursor };
  },
};
