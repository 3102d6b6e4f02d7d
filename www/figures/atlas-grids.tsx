/** The atlas's grids: players by named tie rule, and every tie order of one number of players. */

import type { ComponentChildren } from "preact";
import { range } from "../base/numbers.js";
import { inFull, seatsAfter, suits, writeOrder } from "../base/orders.js";
import { TIE_RULES } from "../kit/rules.js";
import type { Text } from "../locales/index.js";
import { Labels } from "../plot/index.js";
import type { TieRule } from "../solver/types.js";

interface Rule {
  players: number;
  ties: TieRule;
}

export interface Grid {
  /** Row by row, each with the last size to compute. */
  tables: (Rule & { n: number })[];
  columns: number;
  /** The place of a rule among the tables, however it is spelt, or −1. */
  indexOf(rule: Rule): number;
  /** The numbers of players, as a line of rules gives them. */
  players: string;
  /** The pixels for the headings, what the rows and the columns stand for, and the headings. */
  margin: { top: number; left: number };
  axes(text: Text): [rows: string, columns: string];
  headings(text: Text): ComponentChildren;
}

/** How far each table is computed: what keeps a whole grid within some seconds. */
const SIZES = { whole: 200_000, fractions: 20_000, many: 50_000 };
const PLAYERS = range(2, 8);
/** The pixels for one line of a column's heading. */
const LINE = 13;

/** A text that the spellings of one ranked rule share. */
function meaning({ players, ties }: Rule): string {
  const isRanked = ties !== "lowest" && ties !== "random";
  return `${players} ${isRanked ? writeOrder(inFull(ties, players)) : ties}`;
}

function finder(tables: Rule[]): Grid["indexOf"] {
  const meanings = tables.map(meaning);
  return (rule) => {
    const spelt = tables.findIndex((it) => it.players === rule.players && it.ties === rule.ties);
    return spelt < 0 && suits(rule.ties, rule.players) ? meanings.indexOf(meaning(rule)) : spelt;
  };
}

function namedRules(): Grid {
  const tables = PLAYERS.flatMap((players) =>
    TIE_RULES.map((ties) => ({
      players,
      ties,
      n: ties === "random" ? SIZES.fractions : SIZES.whole,
    })),
  );
  return {
    tables,
    columns: TIE_RULES.length,
    indexOf: finder(tables),
    players: `${PLAYERS[0]}–${PLAYERS.at(-1)}`,
    margin: { top: 36, left: 16 },
    axes: ({ common }) => [common.players, common.ties],
    headings: ({ common }) => (
      <>
        <Labels
          data={TIE_RULES}
          x={(ties) => TIE_RULES.indexOf(ties)}
          text={(ties) => common.tieRules[ties]}
          side="above"
          bold
        />
        <Labels data={PLAYERS} y={(at) => PLAYERS.indexOf(at)} text={String} side="left" bold />
      </>
    ),
  };
}

/** Every list of `length` items, where `next` says what may follow each start. */
function lists<Item>(length: number, next: (start: Item[]) => Item[]): Item[][] {
  if (length === 0) return [[]];
  return lists(length - 1, next).flatMap((start) => next(start).map((item) => [...start, item]));
}

/** A row for each sequence of seats, and a column for each sequence of wishes. */
function everyOrder(players: number, n: number): Grid {
  const steps = range(0, players - 3);
  const rows = lists<number>(steps.length, (before) => seatsAfter(before, players));
  const columns = lists(steps.length, () => [false, true]);
  const tables = rows.flatMap((seats) =>
    columns.map((aims) => {
      const ties = writeOrder(seats.map((seat, step) => ({ seat, helps: aims[step] === true })));
      return { players, ties, n };
    }),
  );
  return {
    tables,
    columns: columns.length,
    indexOf: finder(tables),
    players: String(players),
    margin: { top: 23 + LINE * steps.length, left: 17 * steps.length },
    axes: ({ orders }) => [orders.atlas.seats, orders.atlas.wishes],
    headings: ({ orders }) => (
      <>
        {steps.map((step) => (
          <Labels
            data={columns}
            x={(aims) => columns.indexOf(aims)}
            text={(aims) => orders.atlas.aim(aims[step] === true)}
            side="above"
            dy={LINE * (step + 1 - steps.length)}
            bold
          />
        ))}
        <Labels
          data={rows}
          y={(seats) => rows.indexOf(seats)}
          text={(seats) => seats.join(", ")}
          side="left"
          bold
        />
      </>
    ),
  };
}

const NAMED = namedRules();

/** The grids of orders, by their number of players. */
export const ORDER_GRIDS = new Map([
  [4, everyOrder(4, SIZES.whole)],
  [5, everyOrder(5, SIZES.many)],
]);

/** The grid for the option `orders`. */
export function gridOf(orders: number | undefined): Grid {
  return ORDER_GRIDS.get(orders ?? 0) ?? NAMED;
}
