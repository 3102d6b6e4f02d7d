/** Every small table at a glance: which rules have a proved period, which a wave, and which neither. */

import type { ComponentChildren } from "preact";
import { decimal, int } from "../base/format.js";
import { extent } from "../base/numbers.js";
import { isOrder, stepsOf } from "../base/orders.js";
import type { Colour } from "../base/palette.js";
import { ChoiceControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { HomeLink } from "../kit/link.js";
import { orNone, type Values, whole } from "../kit/options.js";
import { rules } from "../kit/rules.js";
import type { Text } from "../locales/index.js";
import {
  Facets,
  follow,
  grid,
  Labels,
  Line,
  mark,
  On,
  padded,
  Rects,
  Within,
  wrapped,
} from "../plot/index.js";
import type { Output } from "../solver/client.js";
import { Select } from "../ui/choices.js";
import { useText } from "../ui/text.js";
import { gridOf, ORDER_GRIDS } from "./atlas-grids.js";
import { lengthOf } from "./waves.js";

export type Cell = Output<"verdicts">[number];

export interface Atlas {
  /** The option of that name, which says whose cells these are. */
  orders?: number;
  /** Row by row, as many as have been computed. */
  cells: Cell[];
}

/** The players and the tie rule say which cell is picked. `orders` shows all those of so many players. */
const OPTIONS = { ...rules(4), orders: orNone(whole(4, { min: 4, max: 5 })) };
type Options = Values<typeof OPTIONS>;

/** In pixels, for the grids of orders. */
const HEIGHTS: Record<number, number> = { 4: 280, 5: 620 };
const COLOURS = { period: "good", wave: "c1", neither: "muted" } satisfies Record<string, Colour>;

type Room = "words" | "number" | "sign";

function kindOf({ period, peak }: Cell): keyof typeof COLOURS {
  if (period) return "period";
  return peak ? "wave" : "neither";
}

function verdict({ period, peak, n }: Cell, { waves }: Text): string {
  if (period) return waves.atlas.proved(int(period.period), period.start > 1 && int(period.start));
  return peak ? waves.atlas.seen(lengthOf(peak), int(n)) : waves.atlas.open(int(n));
}

/** The verdict in as much as a cell has room for: a few words, a sign with its number, or less. */
function shortVerdict({ period, peak, n }: Cell, room: Room, { waves }: Text): string {
  const [words, roomy] = [waves.atlas, room === "words"];
  if (period) return `${roomy ? words.period : "✓"} ${int(period.period)}`;
  if (!peak) return roomy ? words.noneUpTo(int(n)) : "?";
  if (room === "sign") return "≈";
  const { length } = peak.wave;
  return `${roomy ? words.wave : "≈"} ${decimal(length, length < 100 ? 1 : 0)}`;
}

function Thumbnail({ cell, label }: { cell: Cell; label: string }) {
  const { trace } = cell;
  const kind = kindOf(cell);
  const colour = COLOURS[kind];
  const scales = { x: { domain: [0, trace.length - 1] }, y: { domain: extent(trace) } } as const;
  return (
    <g class={`cell ${kind}`}>
      {kind === "period" && <Rects colour={colour} opacity={0.1} />}
      <Rects outline colour={kind === "neither" ? "line" : colour} dashed={kind === "wave"} />
      <Within margin={{ top: 4, right: 4, bottom: 18, left: 4 }} scales={scales}>
        <Line data={[...trace.entries()]} x={([at]) => at} y={([, y]) => y} colour={colour} />
      </Within>
      <Labels text={label} side="bottom" size={11} bold={kind !== "neither"} />
    </g>
  );
}

/** The goal, and the way to the picked table in the explorer. `children` stand between them. */
export function GoalHandle({
  options,
  set,
  children,
}: Bound<Options> & { children?: ComponentChildren }) {
  const { common, waves } = useText();
  const { tables, indexOf } = gridOf(options.orders);
  const table = tables[indexOf(options)];
  const { players, goal, ties } = options;
  const explorer = table && { view: "explore", players: `${players}`, goal, ties, n: `${table.n}` };
  return (
    <>
      <ChoiceControl
        {...{ options, set }}
        name="goal"
        label={common.goal}
        hideLabel
        labels={waves.atlas.goals}
      />
      {children}
      {explorer && <HomeLink to={explorer}>{waves.atlas.explore}</HomeLink>}
    </>
  );
}

function AtlasHandle({ options, set }: Bound<Options>) {
  const words = useText().orders.atlas;
  const choices: Record<string, string> = { 0: words.named };
  for (const [players, { tables }] of ORDER_GRIDS)
    choices[players] = words.all(tables.length, players);
  function change(choice: string) {
    const orders = Number(choice) || undefined;
    const { indexOf } = gridOf(orders);
    // The pick stays if the new grid has it.
    const pick = indexOf(options) < 0 && { players: orders ?? 4, ties: OPTIONS.ties.fallback };
    set({ orders: orders ?? "", ...pick });
  }
  return (
    <GoalHandle {...{ options, set }}>
      <Select
        name="orders"
        label={words.grid}
        hideLabel
        {...{ choices }}
        value={String(options.orders ?? 0)}
        onChange={change}
      />
    </GoalHandle>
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
  inputs: ["goal", "orders"],
  sizeOption: "",
  bounded: true,
  Handle: AtlasHandle,
  title: (text, { orders }) =>
    orders ? text.orders.atlas.title(gridOf(orders).tables.length, orders) : text.waves.atlas.title,
  caption: (text, { orders }) => (orders ? text.orders : text.waves).atlas.caption,
  hint: ({ waves }) => waves.atlas.hint,
  height: (narrow, { orders }) => HEIGHTS[orders ?? 0] ?? (narrow ? 400 : 440),

  async load(ask, { goal, orders }, show) {
    const tables = gridOf(orders).tables.map((table) => ({ ...table, goal }));
    let shown = 0;
    const cells = await ask("verdicts", { tables }, ({ found }) => {
      if (found.length > shown) show({ orders, cells: [...found] });
      shown = found.length;
    });
    return { orders, cells };
  },

  describe({ data: { orders, cells }, text }) {
    const words = text.waves.atlas;
    const { players, ties } = text.common;
    const { periods, waves, neither } = verdicts(cells);
    return {
      rules: text.waves.rules(gridOf(orders).players, cells[0]?.rules.goal ?? "avoid"),
      alt: (orders ? text.orders.atlas : words).alt(periods, waves, neither),
      legend: [
        { label: words.key.period, colour: COLOURS.period },
        { label: words.key.wave, colour: COLOURS.wave, mark: "dashes" },
        { label: words.key.neither, colour: "line" },
      ],
      table: () => ({
        columns: [players, ties, text.explore.upTo, words.period, words.wave],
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

  draw({ data: { orders, cells }, options, text }, box, narrow) {
    const { common } = text;
    const shown = gridOf(orders);
    const { columns } = shown;
    const scales = grid(padded(box, shown.margin), columns, shown.tables.length / columns);
    const crowded = columns > 4;
    const inset = crowded ? 2 : 4;
    const tables = mark([...shown.tables.keys()], { ...wrapped(columns), inset: [inset, inset] });
    const room = narrow && crowded ? "sign" : narrow || crowded ? "number" : "words";
    const thumbnail = (cell?: Cell) =>
      cell && <Thumbnail cell={cell} label={shortVerdict(cell, room, text)} />;
    const [down, across] = shown.axes(text);
    const marks = (
      <>
        <Labels text={`↓ ${down}`} anchor="start" side="top" dy={-2} colour="muted" />
        <Labels text={across} anchor="end" side="top" dy={-2} colour="muted" />
        <On scales={scales}>
          {shown.headings(text)}
          <Facets {...tables}>{(index) => thumbnail(cells[index])}</Facets>
        </On>
      </>
    );
    function describe(index: number): string {
      const [{ players, ties }, cell] = [shown.tables[index] ?? options, cells[index]];
      const found = cell ? verdict(cell, text) : text.explore.density.notComputed;
      const name = isOrder(ties) ? text.orders.name(stepsOf(ties)) : common.tieRules[ties];
      return common.labelled(text.waves.atlas.cell(players, name), found);
    }
    const cursor = follow(scales, tables, {
      value: shown.indexOf(options),
      pick: (at) => ({ players: shown.tables[at]?.players, ties: shown.tables[at]?.ties }),
      describe,
      highlight: (at) => (
        <Rects {...tables} data={[at]} inset={[inset / 2, inset / 2]} outline weight={2.5} />
      ),
    });
    return { marks, cursor };
  },
};
