/** The steps that every operation on a table is made of. */

import { checkRules, checkSize, HabitTable, seatingKey, Table } from "../generated/bindings.js";
import type { Exact, Habit, Status } from "../generated/wire.js";
import { complete, drive, type Freeable } from "./driver.js";
import { pool, TABLES } from "./pool.js";
import type { Routine, Update, Whole } from "./protocol.js";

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

/** A table with habits. Each list may be text, as it was typed, and blank text is no list. */
export interface SeatingInput {
  seats?: readonly Habit[] | string | undefined;
  /** Without `seats`: so many perfect ones. */
  players?: Whole | undefined;
  teams?: readonly string[] | string | undefined;
  passes?: ArrayLike<Whole> | string | undefined;
  weights?: ArrayLike<Whole> | string | undefined;
  goal?: string | undefined;
  ties?: string | undefined;
}

export type OpeningInput = SeatingInput & { n: Whole };

/** Runs `routine` on the table for the seating in `options`. */
export function withHabitTable<Result>(
  options: SeatingInput,
  routine: (table: HabitTable) => Routine<Result>,
): Routine<Result> {
  return pool.borrow(TABLES, seatingKey(options), () => new HabitTable(options), routine);
}

/** Fills the table up to the size in the option `n`, and returns that size. */
export function* fill(table: HabitTable, options: OpeningInput): Routine<number> {
  const size = table.size(options);
  yield* pool.grow(table, table.memory(size), () => table.advance(size));
  return size;
}
