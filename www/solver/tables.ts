/** The steps that every operation on a table of best play is made of. */

import { checkRules, checkSize, Table } from "../generated/bindings.js";
import { borrow, reserve } from "./pool.js";
import type { Job, Progress } from "./protocol.js";

export interface TableProgress extends Progress {
  /** The largest size computed. */
  rows: number;
}

/** How far a period is looked for, unless a caller says otherwise. */
export const PERIOD_SEARCH = 10_000;

/** Runs `job` on the table for the rules in `options`. */
export function withTable<Result, P extends Progress>(
  options: object,
  job: (table: Table) => Job<Result, P>,
): Job<Result, P> {
  return borrow(JSON.stringify(checkRules(options)), () => new Table(options), job);
}

/** Extends the table until it covers the size in the option `field`, and returns that size. */
export function* cover(table: Table, options: object, field = "n"): Job<bigint, TableProgress> {
  const target = checkSize(options, field);
  reserve(table, table.memory(target));
  for (;;) {
    const progress: TableProgress & { done: boolean } = table.advance(target, field);
    if (progress.done) return target;
    yield progress;
  }
}

/** Runs a sliced reduction of the table to its end, and frees it. */
export function* reduce<Result>(
  table: Table,
  job: { advance(table: Table): boolean; result(): Result; free(): void },
): Job<Result> {
  try {
    while (!job.advance(table)) yield {};
    return job.result();
  } finally {
    job.free();
  }
}
