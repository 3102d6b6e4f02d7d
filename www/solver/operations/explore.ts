/** Long tables, reduced to pictures and figures. Pictures show whatever rows there are so far. */

import { CallTally, checkSize, Density, Spread, type Table } from "../../generated/bindings.js";
import type { CallUses, Exact, Rules, SeatSpread, Status } from "../../generated/wire.js";
import { drive } from "../driver.js";
import { type Kind, pool } from "../pool.js";
import type { Routine, Whole } from "../protocol.js";
import { cover, type Reduction, statusUpTo, type TableUpdate, withTable } from "../tables.js";
import type { RulesInput, SizeInput } from "./table.js";

export interface Plan {
  status: Status;
  n: Exact;
  /** The last size to plot: `n`, or fewer if the rows only repeat. */
  last: number;
  bytes: number;
}

export interface PictureInput extends RulesInput {
  /** The last size of the whole plot, which sets the range of offsets. */
  n: number;
  first: number;
  last: number;
  width: number;
  height: number;
  /** Whether the columns are equally wide on a logarithmic axis. */
  logarithmic: boolean;
  seats: number[];
  /** Red, green and blue for each of `seats`. */
  colours: number[];
}

export interface Picture {
  image: ImageData;
  /** The offsets at the bottom and top of the image. */
  range: [number, number];
  /** The first size of each column, and of the one past the end. */
  starts: Uint32Array;
  /** The least and greatest offset, by column and then seat. */
  extremes: Float64Array;
  /** How many sizes `spread` covers. */
  read: number;
  spread: SeatSpread[];
}

export interface UsedCall extends CallUses {
  /** The offsets of the `call - 1` numbers that it cuts off. */
  leaves: number[];
}

export interface Growth {
  rules: Rules;
  seats: number[];
  /** Sizes that are evenly spaced on a logarithmic axis. */
  sizes: number[];
  /** For each of them and each seat, the offset furthest from 0 up to there, without its sign. */
  records: number[][];
}

/** Enough for any table that has a short period to have found it. */
const FIRST_LOOK = 2_000n;
/** A periodic table is plotted this far at most: more would draw the same lines. */
const PERIODIC_ROWS = 10_000;
/** The range, the picture and the calls, for two elements. */
const REDUCTIONS: Kind = { most: 6 };

/** What extending the table to `n` will take. It fails at once if `n` is out of reach. */
export function plan(input: SizeInput): Routine<Plan> {
  return withTable(input, function* (table) {
    const n = checkSize(input, "n");
    const look = n > table.status().limit || n < FIRST_LOOK ? n : FIRST_LOOK;
    const status = statusUpTo(table, yield* cover(table, { n: look }));
    const last = Math.min(Number(n), status.period ? PERIODIC_ROWS : Infinity);
    return { status, n, last, bytes: table.memory(n) };
  });
}

export function extend(input: SizeInput): Routine<Status, TableUpdate> {
  return withTable(input, function* (table) {
    return statusUpTo(table, yield* cover(table, input));
  });
}

/** Covers the size in the option `row`, so that errors name that option, and returns it. */
export function row(input: RulesInput & { row: Whole }): Routine<Exact, TableUpdate> {
  return withTable(input, (table) => cover(table, input, "row"));
}

export function picture(input: PictureInput): Routine<Picture> {
  const { players, goal, ties, n, first, last, width, height, logarithmic, seats } = input;
  return withTable(input, function* (table) {
    const figures = yield* spreadOf(table, n, (job) => ({ read: job.read(), spread: job.seats() }));
    const range = roundRange(figures.spread);
    return yield* catchUp(
      table,
      [players, goal, ties, first, last, width, height, logarithmic, seats, range],
      () => new Density(table, input, ...range, Uint32Array.from(seats)),
      (job) => {
        const image = job.paint(Uint8Array.from(input.colours));
        return { ...figures, range, image, starts: job.starts(), extremes: job.extremes(table) };
      },
    );
  });
}

export function growth(input: RulesInput & { n: number; seats: number[] }): Routine<Growth> {
  const { n, seats } = input;
  return withTable(input, function* (table) {
    yield* cover(table, input);
    const { rules } = table.status();
    const values = yield* spreadOf(table, n, (job) => [...job.records()]);
    const [sizes, records]: [number[], number[][]] = [[], []];
    while (values.length > 0) {
      const [size = 0, ...furthest] = values.splice(0, 1 + rules.players);
      sizes.push(size);
      records.push(seats.map((seat) => furthest[seat] ?? 0));
    }
    return { rules, seats, sizes, records };
  });
}

export function usedCalls(input: SizeInput): Routine<UsedCall[]> {
  return withTable(input, function* (table) {
    const n = yield* cover(table, input);
    // The explorer asks twice: for its list, and for the wave's dial.
    const top = yield* catchUp(
      table,
      ["calls", table.status().rules, String(n)],
      () => new CallTally(table, n),
      (job) => job.result(),
    );
    return top.map((used) => {
      const leaves = used.call > 1 ? table.solution({ n: used.call - 1, maxCalls: 0 }).offsets : [];
      return { ...used, leaves };
    });
  });
}

/** The picture and the plot of growth share one reading of the sizes up to `n`. */
function spreadOf<Result>(
  table: Table,
  n: number,
  read: (spread: Spread) => Result,
): Routine<Result> {
  return catchUp(
    table,
    ["spread", table.status().rules, n],
    () => new Spread(table, BigInt(n)),
    read,
  );
}

/** Resumes the kept reduction for `key`, so that a growing table is read only once. */
function catchUp<Work extends Reduction, Result>(
  table: Table,
  key: unknown[],
  create: () => Work,
  read: (work: Work) => Result,
): Routine<Result> {
  return pool.borrow(REDUCTIONS, JSON.stringify(key), create, function* (work) {
    yield* drive(() => work.advance(table));
    return read(work);
  });
}

/** A range with some room to spare, so that a new record seldom starts the picture again. */
function roundRange(spread: SeatSpread[]): [number, number] {
  const least = Math.min(0, ...spread.map((seat) => seat.least));
  const most = Math.max(0, ...spread.map((seat) => seat.most));
  const step = 2 ** Math.max(0, Math.floor(Math.log2((most - least) / 10)));
  return [step * (Math.ceil(least / step) - 1), step * (Math.floor(most / step) + 1)];
}
