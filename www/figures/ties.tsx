/** The same sizes under each of the four tie rules, folded into rows of one width. */

import { int, signed } from "../base/format.js";
import { clamp, extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import { PlayersControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { pick } from "../kit/options.js";
import { GOAL, rules, TIE_RULES } from "../kit/rules.js";
import type { Text } from "../locales/index.js";
import { Label, On, Outline, Rects } from "../plot/marks.js";
import type { Box } from "../plot/scales.js";
import { gridScales, Shades, shadesLegend } from "../plot/shades.js";
import { round } from "../plot/shapes.js";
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
/** The pixels above a fold for its rule and verdict, between two folds, and for an axis's label. */
const [HEAD, GAP, AXIS] = [48, 12, 20];

function verdict({ period, offsets }: TiePanel, searched: number, { waves }: Text): string {
  if (period) return waves.ties.proved(int(period.period));
  return offsets.length > 0 ? waves.ties.none(int(searched)) : waves.ties.tooLong;
}

/** The last seat's cases above a fair share at a size, under each rule. */
function casesAt({ panels, first, columns, players }: TieComparison, n: number) {
  const [row, column] = [Math.floor((n - first) / columns), (n - first) % columns];
  return panels.map(({ offsets }) => (offsets[row]?.[column] ?? Number.NaN) / players);
}

function Panel(props: { data: TieComparison; panel: TiePanel; box: Box; text: Text }) {
  const { data, panel, box, text } = props;
  const { left, top, width } = box;
  const turn = ((panel.period?.period ?? Infinity) / data.columns) * width;
  const brackets = range(0, Math.floor(width / turn + 0.001) - 1).map(
    (index) => `M${round(left + index * turn + 1)},${round(top - 2)}v-4h${round(turn - 2)}v4`,
  );
  return (
    <g class="tie-rule">
      <Label x={left} y={top - 33} anchor="start" size={13} bold>
        {text.common.tieRules[panel.ties]}
      </Label>
      <Label x={left} y={top - 17} anchor="start" colour={panel.period ? "good" : "muted"}>
        {verdict(panel, data.searched, text)}
      </Label>
      <Outline d={brackets.join("")} colour="good" weight={1.5} />
      <Shades
        values={panel.offsets}
        domain={extent(panel.offsets.flat())}
        colour={seatColour(data.players - 1)}
        box={box}
      />
    </g>
  );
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
      rules: waves.rules(data.players, data.goal),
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

  draw({ data, options, text }, box) {
    const { first, columns, panels } = data;
    const words = text.waves.ties;
    const last = first + ROWS * columns - 1;
    const left = box.left + 6 + textWidth(int(last), 11);
    const width = (box.left + box.width - left - GAP) / 2;
    const pitch = (box.height - AXIS) / 2;
    const boxOf = (index: number): Box => ({
      left: left + (index % 2) * (width + GAP),
      top: box.top + Math.floor(index / 2) * pitch + HEAD,
      width,
      height: pitch - HEAD - 4,
    });
    const grid = (index: number) => gridScales(boxOf(index), columns, ROWS);
    const tick = { anchor: "end", dx: -5, size: 11, colour: "muted" } as const;
    const marks = (
      <>
        {panels.map((panel, index) => (
          <Panel data={data} panel={panel} box={boxOf(index)} text={text} />
        ))}
        {[0, 2].map((index) => (
          <On scales={grid(index)}>
            <Label x={0} y={0} dy={-10} {...tick}>
              n
            </Label>
            {[0, ROWS - 1].map((row) => (
              <Label x={0} y={row + 0.5} {...tick}>
                {int(first + row * columns)}
              </Label>
            ))}
          </On>
        ))}
        <Label x={left + width + GAP / 2} y={box.top + box.height - 9} colour="muted">
          {words.axis(columns)}
        </Label>
      </>
    );
    return {
      marks,
      cursor: {
        min: first,
        max: last,
        rowStep: columns,
        value: options.row,
        pick: (row) => ({ row }),
        at(x, y) {
          const under = grid(Number(x > left + width + GAP / 2) + 2 * Number(y > box.top + pitch));
          const column = clamp(Math.floor(under.x.invert(x)), 0, columns - 1);
          return first + clamp(Math.floor(under.y.invert(y)), 0, ROWS - 1) * columns + column;
        },
        describe(n) {
          const cases = casesAt(data, n).map((at) => (Number.isNaN(at) ? "…" : signed(at, 1)));
          return words.readout(int(n), text.common.list(cases));
        },
        mark(n) {
          const [row, column] = [Math.floor((n - first) / columns), (n - first) % columns];
          return panels.map((_, index) => (
            <On scales={grid(index)}>
              <Rects
                data={[n]}
                x={() => [column, column + 1]}
                y={() => [row, row + 1]}
                inset={[-3, -3]}
                ring
              />
            </On>
          ));
        },
      },
    };
  },
};
