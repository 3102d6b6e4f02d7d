/** Keeps tables between requests, so that a larger size extends one instead of starting again. */

import { checkRules, checkSize, Table } from "../generated/bindings.js";
import type { Job, Progress } from "./protocol.js";

export interface TableProgress extends Progress {
  /** The largest size computed. */
  rows: number;
}

/** How far a period is looked for, unless a caller says otherwise. */
export const PERIOD_SEARCH = 10_000;

/** Idle tables are dropped, oldest first, to stay within these. Wasm memory never shrinks. */
const MOST_TABLES = 12;
const MOST_BYTES = 256e6;

const pool = new Map<string, { table: Table; users: number }>();

/** Runs `job` on the table for the rules in `options`, which is kept alive meanwhile. */
export function* withTable<Result, P extends Progress>(
  options: object,
  job: (table: Table) => Job<Result, P>,
): Job<Result, P> {
  const key = JSON.stringify(checkRules(options));
  const entry = pool.get(key) ?? { table: new Table(options), users: 0 };
  pool.delete(key);
  pool.set(key, entry);
  entry.users++;
  try {
    return yield* job(entry.table);
  } finally {
    entry.users--;
  }
}

/** Extends the table until it covers the size in the option `field`, and returns that size. */
export function* cover(table: Table, options: object, field = "n"): Job<bigint, TableProgress> {
  const target = checkSize(options, field);
  makeRoom(table.memory(target) - table.memory(0n));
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

function makeRoom(needed: number): void {
  let bytes = [...pool.values()].reduce((sum, { table }) => sum + table.memory(0n), needed);
  for (const [key, { table, users }] of pool) {
    if (pool.size <= MOST_TABLES && (needed === 0 || bytes <= MOST_BYTES)) return;
    if (users > 0) continue;
    bytes -= table.memory(0n);
    table.free();
    pool.delete(key);
  }
}
