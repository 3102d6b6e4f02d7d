/** Every small table at a glance: which rules have a proved period, which a wave, and which neither. */

import { decimal, int } from "../base/format.js";
import { clamp, extent, range } from "../base/numbers.js";
import type { Colour } from "../base/palette.js";
import { homeLink } from "../kit/address.js";
import { ChoiceControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import { type Bound, useHost } from "../kit/host.js";
import type { Values } from "../kit/options.js";
import { rules, TIE_RULES } from "../kit/rules.js";
import type { Text } from "../locales/index.js";
import { Label, Line, On, Outline, Rects } from "../plot/marks.js";
import { NARROW } from "../plot/plot.js";
import { type Box, linear, type Span } from "../plot/scales.js";
import { gridScales } from "../plot/shades.js";
import { boxPath } from "../plot/shapes.js";
import type { Output } from "../solver/client.js";
import { useText } from "../ui/text.js";
import { lengthOf } from "./waves.js";

export type Cell = Output<"verdicts">[number];

export interface Atlas {
  /** By players and then in the order of `TIE_RULES`, as many as have been computed. */
  cells: Cell[];
}

/** The players and the tie rule say which cell is picked. */
const OPTIONS = rules(4);
type Options = Values<typeof OPTIONS>;

const PLAYERS = range(2, 8);
/** How far each table is computed: what keeps the whole within a few seconds. */
const SIZES = { whole: 200_000, fractions: 20_000 };
const TABLES = PLAYERS.flatMap((players) =>
  TIE_RULES.map((ties) => ({
    players,
    ties,
    n: ties === "random" ? SIZES.fractions : SIZES.whole,
  })),
);
const COLOURS = { period: "good", wave: "c1", neither: "muted" } satisfies Record<string, Colour>;
/** The pixels for the names of the columns and of the rows. */
const [HEAD, SIDE] = [36, 16];
const INSET = [4, 4] as const;

function kindOf({ period, peak }: Cell): keyof typeof COLOURS {
  if (period) return "period";
  return peak ? "wave" : "neither";
}

function pickedIndex({ players, ties }: Options): number {
  return TABLES.findIndex((table) => table.players === players && table.ties === ties);
}

function verdict({ period, peak, n }: Cell, { waves }: Text): string {
  if (period) return waves.atlas.proved(int(period.period), int(period.start));
  return peak ? waves.atlas.seen(lengthOf(peak), int(n)) : waves.atlas.open(int(n));
}

/** The verdict in a few characters, or in a few words where there is room. */
function shortVerdict({ period, peak, n }: Cell, roomy: boolean, { waves }: Text): string {
  const words = waves.atlas;
  if (period) return `${roomy ? words.period : "✓"} ${int(period.period)}`;
  if (!peak) return roomy ? words.noneUpTo(int(n)) : "?";
  const { length } = peak.wave;
  return `${roomy ? words.wave : "≈"} ${decimal(length, length < 100 ? 1 : 0)}`;
}

function Thumbnail({ cell, box, label }: { cell: Cell; box: Box; label: string }) {
  const { left, top, width, height } = box;
  const kind = kindOf(cell);
  const colour = COLOURS[kind];
  const x = linear([0, cell.trace.length - 1], [left + 6, left + width - 6]);
  const y = linear(extent(cell.trace), [top + height - 20, top + 6]);
  const frame = boxPath({ left, top, width, height }, INSET);
  const across: Span = [left, left + width];
  return (
    <g class={`cell ${kind}`}>
      {kind === "period" && (
        <Rects
          data={[cell]}
          x={() => across}
          y={() => [top, top + height]}
          inset={INSET}
          colour={colour}
          opacity={0.1}
        />
      )}
      <Outline d={frame} colour={kind === "neither" ? "line" : colour} dashed={kind === "wave"} />
      <Line
        data={[...cell.trace.entries()]}
        x={([at]) => x(at)}
        y={([, offset]) => y(offset)}
        colour={colour}
      />
      <Label x={left + width / 2} y={top + height - 11} size={11} bold={kind !== "neither"}>
        {label}
      </Label>
    </g>
  );
}

function AtlasHandle({ options, set }: Bound<Options>) {
  const { common, waves } = useText();
  const { lang } = useHost();
  const table = TABLES[pickedIndex(options)];
  const { players, goal, ties } = options;
  const href =
    table &&
    homeLink({ view: "explore", players: String(players), goal, ties, n: String(table.n), lang });
  return (
    <>
      <ChoiceControl
        {...{ options, set }}
        name="goal"
        label={common.goal}
        hideLabel
        labels={waves.atlas.goals}
      />
      {href && (
        <a href={href} target="_blank" rel="noreferrer">
          {waves.atlas.explore}
        </a>
      )}
    </>
  );
}

/** How many cells have each kind of verdict. */
export function verdicts(cells: Cell[]) {
  const count = (kind: string) => cells.filter((cell) => kindOf(cell) === kind).length;
  return { periods: count("period"), waves: count("wave"), neither: count("neither") };
}

export const atlas: Figure<typeof OPTIONS, Atlas> = {
  name: "atlas",
  options: OPTIONS,
  inputs: ["goal"],
  sizeOption: "",
  bounded: true,
  Handle: AtlasHandle,
  title: ({ waves }) => waves.atlas.title,
  caption: ({ waves }) => waves.atlas.caption,
  height: (narrow) => (narrow ? 400 : 440),

  async load(ask, { goal }, show) {
    const tables = TABLES.map((table) => ({ ...table, goal }));
    let shown = 0;
    const cells = await ask("verdicts", { tables }, ({ found }) => {
      if (found.length > shown) show({ cells: [...found] });
      shown = found.length;
    });
    return { cells };
  },

  describe({ data: { cells }, text }) {
    const words = text.waves.atlas;
    const { periods, waves, neither } = verdicts(cells);
    return {
      rules: words.goals[cells[0]?.rules.goal ?? "avoid"],
      alt: words.alt(periods, waves, neither),
      legend: [
        { label: words.key.period, colour: COLOURS.period },
        { label: words.key.wave, colour: COLOURS.wave, mark: "dashes" },
        { label: words.key.neither, colour: "line" },
      ],
      table: () => ({
        columns: [
          text.common.players,
          text.common.ties,
          text.explore.upTo,
          words.period,
          words.wave,
        ],
        rows: cells.map(({ rules, n, period, peak }) => [
          rules.players,
          rules.ties,
          n,
          period?.period ?? "",
          peak?.wave.length ?? "",
        ]),
      }),
    };
  },

  draw({ data: { cells }, options, text }, box) {
    const { common } = text;
    const columns = TIE_RULES.length;
    const area = {
      left: box.left + SIDE,
      top: box.top + HEAD,
      width: box.width - SIDE,
      height: box.height - HEAD,
    };
    const grid = gridScales(area, columns, PLAYERS.length);
    const boxOf = (index: number): Box => ({
      left: grid.x(index % columns),
      top: grid.y(Math.floor(index / columns)),
      width: area.width / columns,
      height: area.height / PLAYERS.length,
    });
    const marks = (
      <>
        <Label x={box.left} y={box.top + 8} anchor="start" colour="muted">
          {`↓ ${common.players}`}
        </Label>
        <Label x={box.left + box.width} y={box.top + 8} anchor="end" colour="muted">
          {common.ties}
        </Label>
        <On scales={grid}>
          {TIE_RULES.map((ties, column) => (
            <Label x={column + 0.5} y={0} dy={-9} bold>
              {common.tieRules[ties]}
            </Label>
          ))}
          {PLAYERS.map((players, row) => (
            <Label x={0} y={row + 0.5} dx={-SIDE} anchor="start" bold>
              {players}
            </Label>
          ))}
        </On>
        {cells.map((cell, index) => (
          <Thumbnail
            cell={cell}
            box={boxOf(index)}
            label={shortVerdict(cell, box.width >= NARROW, text)}
          />
        ))}
      </>
    );
    return {
      marks,
      cursor: {
        min: 0,
        max: TABLES.length - 1,
        rowStep: columns,
        value: pickedIndex(options),
        pick: (index) => ({ players: TABLES[index]?.players, ties: TABLES[index]?.ties }),
        at: (x, y) =>
          clamp(Math.floor(grid.y.invert(y)), 0, PLAYERS.length - 1) * columns +
          clamp(Math.floor(grid.x.invert(x)), 0, columns - 1),
        describe(index) {
          const [{ players, ties }, cell] = [
            TABLES[index] as (typeof TABLES)[number],
            cells[index],
          ];
          const found = cell ? verdict(cell, text) : text.explore.density.notComputed;
          return common.labelled(text.waves.atlas.cell(players, common.tieRules[ties]), found);
        },
        mark(index) {
          return <Outline d={boxPath(boxOf(index), [2, 2])} weight={2.5} />;
        },
      },
    };
  },
};
