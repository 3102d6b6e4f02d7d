/** Every small table at a glance: which rules have a proved period, which a wave, and which neither. */

import { decimal, int } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import type { Colour } from "../base/palette.js";
import { ChoiceControl } from "../kit/controls.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { HomeLink } from "../kit/link.js";
import type { Values } from "../kit/options.js";
import { rules, TIE_RULES } from "../kit/rules.js";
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

function kindOf({ period, peak }: Cell): keyof typeof COLOURS {
  if (period) return "period";
  return peak ? "wave" : "neither";
}

function pickedIndex({ players, ties }: Options): number {
  return TABLES.findIndex((table) => table.players === players && table.ties === ties);
}

function verdict({ period, peak, n }: Cell, { waves }: Text): string {
  if (period) return waves.atlas.proved(int(period.period), period.start > 1 && int(period.start));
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

function AtlasHandle({ options, set }: Bound<Options>) {
  const { common, waves } = useText();
  const table = TABLES[pickedIndex(options)];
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
      {explorer && <HomeLink to={explorer}>{waves.atlas.explore}</HomeLink>}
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
  hint: ({ waves }) => waves.atlas.hint,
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
    const { players, ties } = text.common;
    const { periods, waves, neither } = verdicts(cells);
    return {
      rules: text.waves.rules(`${PLAYERS[0]}–${PLAYERS.at(-1)}`, cells[0]?.rules.goal ?? "avoid"),
      alt: words.alt(periods, waves, neither),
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

  draw({ data: { cells }, options, text }, box, narrow) {
    const { common } = text;
    const scales = grid(padded(box, { top: 36, left: 16 }), TIE_RULES.length, PLAYERS.length);
    const tables = mark([...TABLES.keys()], { ...wrapped(TIE_RULES.length), inset: [4, 4] });
    const thumbnail = (cell?: Cell) =>
      cell && <Thumbnail cell={cell} label={shortVerdict(cell, !narrow, text)} />;
    const marks = (
      <>
        <Labels text={`↓ ${common.players}`} anchor="start" side="top" dy={-2} colour="muted" />
        <Labels text={common.ties} anchor="end" side="top" dy={-2} colour="muted" />
        <On scales={scales}>
          <Labels
            data={TIE_RULES}
            x={(ties) => TIE_RULES.indexOf(ties)}
            text={(ties) => common.tieRules[ties]}
            side="above"
            bold
          />
          <Labels data={PLAYERS} y={(at) => PLAYERS.indexOf(at)} text={String} side="left" bold />
          <Facets {...tables}>{(index) => thumbnail(cells[index])}</Facets>
        </On>
      </>
    );
    function describe(index: number): string {
      const [{ players, ties }, cell] = [TABLES[index] ?? options, cells[index]];
      const found = cell ? verdict(cell, text) : text.explore.density.notComputed;
      return common.labelled(text.waves.atlas.cell(players, common.tieRules[ties]), found);
    }
    const cursor = follow(scales, tables, {
      value: pickedIndex(options),
      pick: (at) => ({ players: TABLES[at]?.players, ties: TABLES[at]?.ties }),
      describe,
      highlight: (at) => <Rects {...tables} data={[at]} inset={[2, 2]} outline weight={2.5} />,
    });
    return { marks, cursor };
  },
};
