/** Waves in the last seat's offsets: finding them, folding by them, and judging a table by them. */

import { checkRules, Fold, type Table, WaveSearch } from "../../generated/bindings.js";
import type { Peak, Period, Rules, Spectrum, Wave } from "../../generated/wire.js";
import { complete } from "../driver.js";
import type { Routine, Update } from "../protocol.js";
import { cover, statusUpTo, withTable } from "../tables.js";
import type { RulesInput, SizeInput } from "./table.js";

/** The sizes `first` to `last`, cut into `rows` stretches, and each turn of `width` into `columns`. */
export interface FoldShape {
  first: number;
  last: number;
  width: number;
  rows: number;
  columns: number;
}

/** What the sizes up to `n` show under one rule set. */
export interface Verdict {
  rules: Rules;
  n: number;
  period: Period | null;
  /** Where there is no period: the strongest wave, if one stands clear of the noise. */
  peak: Peak | null;
  /** The last seat's offsets over a few turns of either, or else over all the sizes. */
  trace: number[];
}

const TRACE_POINTS = 60;
const SHORTEST_TRACE = 12;

/** A verdict is small and its table is not, so the atlas's few hundred are kept here. */
const judged = new Map<string, Verdict>();

export function wave(input: SizeInput): Routine<Wave | null> {
  return withTable(input, function* (table) {
    return (yield* search(table, input, 0)).wave;
  });
}

export function spectrum(input: SizeInput & { columns: number }): Routine<Spectrum> {
  return withTable(input, (table) => search(table, input, input.columns));
}

/** The mean offset in each cell, by row and then column. */
export function folded(input: RulesInput & FoldShape): Routine<number[][]> {
  return withTable(input, function* (table) {
    yield* cover(table, { n: input.last });
    return yield* fold(table, input);
  });
}

/** Judges each table in turn. Every report of progress has the verdicts so far. */
export function* verdicts(input: {
  tables: (RulesInput & { n: number })[];
}): Routine<Verdict[], Update & { found: Verdict[] }> {
  const found: Verdict[] = [];
  const progress = () => ({ fraction: found.length / input.tables.length, found });
  for (const wanted of input.tables) {
    const key = JSON.stringify([checkRules(wanted), wanted.n]);
    const job = withTable(wanted, function* (table) {
      judged.set(key, yield* judge(table, wanted.n));
    });
    // The loop closes the inner job if this one is cancelled.
    if (!judged.has(key)) for (const _ of job) yield progress();
    found.push(judged.get(key) as Verdict);
    yield progress();
  }
  return found;
}

function* judge(table: Table, n: number): Routine<Verdict> {
  yield* cover(table, { n });
  const { rules, period } = statusUpTo(table, n);
  const peaks = period ? [] : (yield* search(table, { n }, 0)).peaks;
  const peak = peaks.find(({ isClear }) => isClear) ?? null;
  const sizes = period
    ? period.period * Math.max(2, Math.ceil(SHORTEST_TRACE / period.period))
    : Math.min(n, Math.max(SHORTEST_TRACE, Math.round(3 * (peak?.wave.length ?? n))));
  const rows = period ? sizes : TRACE_POINTS;
  const means = yield* fold(table, { first: n + 1 - sizes, last: n, width: 2, rows, columns: 1 });
  return { rules, n, period, peak, trace: means.flat() };
}

function* search(table: Table, input: object, columns: number): Routine<Spectrum> {
  const work = new WaveSearch(table, yield* cover(table, input));
  return yield* complete(
    work,
    () => work.advance(table),
    () => work.spectrum(columns),
  );
}

function* fold(table: Table, shape: FoldShape): Routine<number[][]> {
  const work = new Fold(shape, table.status().rules.players - 1, shape.width);
  const means = yield* complete(
    work,
    () => work.advance(table),
    () => [...work.means(table)],
  );
  const rows: number[][] = [];
  while (means.length > 0) {
    const row = means.splice(0, shape.columns);
    // A size is wider than a column if the width is small, and covers the empty cells after it.
    let last = row.findLast((mean) => !Number.isNaN(mean)) ?? 0;
    for (const [column, mean] of row.entries()) {
      if (!Number.isNaN(mean)) last = mean;
      row[column] = last;
    }
    rows.push(row);
  }
  return rows;
}
