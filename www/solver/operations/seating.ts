/** The opening of a game at a table with habits, teams, weights or passes. */

import { checkAnySize, checkFlag, checkMaxCalls, checkSeating } from "../../generated/bindings.js";
import type {
  ListedOdds,
  SeatingOutlook,
  SeatingReport,
  SeatingStrips,
} from "../../generated/wire.js";
import { drive, list } from "../driver.js";
import type { Routine, Whole } from "../protocol.js";
import { fill, type OpeningInput, type SeatingInput, withHabitTable } from "../tables.js";

export type { SeatingInput, SeatingOutlook, SeatingReport, SeatingStrips };

export interface OddsInput extends OpeningInput {
  maxCalls?: Whole | undefined;
  everyCall?: boolean | undefined;
}

export interface Odds extends ListedOdds {
  /** With `everyCall`: the chances after each call that the first seat can make. */
  afterCall?: number[][];
  /** With `everyCall`: the chances after a pass, if the first seat holds one. */
  afterPass?: number[];
}

/** The calls or sizes that are read in one slice. */
const PER_SLICE = 1000;

export function odds(input: OddsInput): Routine<Odds> {
  checkMaxCalls(input);
  const everyCall = checkFlag(input, "everyCall");
  return withHabitTable(input, function* (table) {
    const size = yield* fill(table, input);
    const result = table.odds(size, input);
    if (!everyCall) return result;
    const afterCall = yield* list(size, PER_SLICE, (index) => table.chancesAfter(size, index + 1));
    const mayPass = Boolean(checkSeating(input).passes?.[0]);
    return { ...result, afterCall, ...(mayPass && { afterPass: table.chancesAfterPass(size) }) };
  });
}

/** Reads a table without solving it. Weights need its numbers: 1 to `n`, or `low` to `high`. */
export function readSeating(
  input: SeatingInput & Partial<Record<"n" | "low" | "high", Whole | undefined>>,
): SeatingReport {
  return checkSeating(input);
}

export function seatingOutlook(input: OpeningInput): Routine<SeatingOutlook> {
  return withHabitTable(input, function* (table) {
    const size = yield* fill(table, input);
    return table.outlook(size);
  });
}

/** Each seat's chance once the first has made `call`. */
export function seatingAfter(input: OpeningInput & { call: number | "pass" }): Routine<number[]> {
  const { call } = input;
  return withHabitTable(input, function* (table) {
    const size = yield* fill(table, input);
    return call === "pass" ? table.chancesAfterPass(size) : table.chancesAfter(size, call);
  });
}

/** There are none with a random seat, or past 100 numbers. */
export function seatingStrips(input: OpeningInput): Routine<SeatingStrips | null> {
  return withHabitTable(input, function* (table) {
    const size = yield* fill(table, input);
    return table.strips(size);
  });
}

/** For each seat, its chances at the sizes from 1 to `n`. */
export function seatingChances(input: OpeningInput): Routine<Float64Array[]> {
  checkAnySize(input);
  return withHabitTable(input, function* (table) {
    const largest = yield* fill(table, input);
    const seats = Array.from(table.chances(1), () => new Float64Array(largest));
    let size = 0;
    yield* drive(() => {
      for (const end = Math.min(largest, size + PER_SLICE); size < end; size++) {
        const chances = table.chances(size + 1);
        for (const [seat, row] of seats.entries()) row[size] = chances[seat] ?? 0;
      }
      return size < largest ? size / largest : undefined;
    });
    return seats;
  });
}
