/** The steps that every operation on a table of best play is made of. */

import { checkRules, checkSize, Table } from "../generated/bindings.js";
import type { Exact, Status } from "../generated/wire.js";
import { complete, drive, type Freeable } from "./driver.js";
import { pool, TABLES } from "./pool.js";
import type { Routine, Update } from "./protocol.js";

export interface TableUpdate extends Update {
  /** The largest size computed. */
  rows: number;
}

/** Stepped work that reads a table. */
export interface Reduction extends Freeable {
  advance(table: Table): number | undefined;
}

/** How far a period is looked for, unless a caller says otherwise. */
export const PERIOD_SEARCH = 10_000;

/** Runs `routine` on the table for the rules in `options`. A `purpose` has a table to itself. */
export function withTable<Result, U extends Update>(
  options: object,
  routine: (table: Table) => Routine<Result, U>,
  purpose = "",
): Routine<Result, U> {
  return pool.borrow(
    TABLES,
    JSON.stringify(checkRules(options)) + purpose,
    () => new Table(options),
    routine,
  );
}

/** What the sizes up to `n` show. A kept table may know more, which must not change any answer. */
export function statusUpTo(table: Table, n: Exact): Status {
  const status = table.status();
  const isProved = status.lastRowNeeded !== null && status.lastRowNeeded <= n;
  return isProved ? status : { ...status, period: null, lastRowNeeded: null };
}

/** Extends the table until it covers the size in the option `field`, and returns that size. */
export function* cover(table: Table, options: object, field = "n"): Routine<bigint, TableUpdate> {
  const target = checkSize(options, field);
  const advance = () => table.advance(target, field);
  const details = () => ({ rows: table.status().reach });
  // A table that finds its period stays tiny whatever the size, so it looks before it asks for room.
  yield* drive(() => (details().rows < PERIOD_SEARCH ? advance() : undefined), details);
  yield* pool.grow(table, table.memory(target), advance, details);
  return target;
}

/** Runs a reduction of the table to its end, and frees it. */
export function reduce<Result>(
  table: Table,
  work: Reduction & { result(): Result },
): Routine<Result> {
  return complete(
    work,
    () => work.advance(table),
    () => work.result(),
  );
}
