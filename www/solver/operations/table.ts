/** Best play when everyone is perfect. Options arrive as typed: the bindings check them. */

import {
  checkMaxCalls,
  checkStripSize,
  RiskProfile,
  strips as stripsOf,
} from "../../generated/bindings.js";
import type { Band, Exact, Period, Solution, Status } from "../../generated/wire.js";
import { list } from "../driver.js";
import { isFailure, type Routine, type Whole } from "../protocol.js";
import { cover, PERIOD_SEARCH, reduce, statusUpTo, withTable } from "../tables.js";

export interface RulesInput {
  players: Whole;
  goal?: string | undefined;
  ties?: string | undefined;
}

export interface SizeInput extends RulesInput {
  n: Whole;
  maxCalls?: Whole | undefined;
}

export interface Answer extends Solution {
  status: Status;
  bestSeats: number[];
  /** The counts after the call that was asked about, if it is in range. */
  after: Exact[] | null;
  /** Whether that call is one of the best. */
  isBest: boolean;
}

export function solve(input: SizeInput): Routine<Solution> {
  checkMaxCalls(input);
  return withTable(input, function* (table) {
    yield* cover(table, input);
    return table.solution(input);
  });
}

export function period(input: RulesInput & { upTo?: Whole | undefined }): Routine<Period | null> {
  return withTable(input, function* (table) {
    try {
      const upTo = yield* cover(table, { upTo: input.upTo ?? PERIOD_SEARCH }, "upTo");
      return statusUpTo(table, upTo).period;
    } catch (error) {
      // Without `upTo`, the search ends where the fractions do.
      if (input.upTo == null && isFailure(error) && error.code === "fractionOverflow") return null;
      throw error;
    }
  });
}

/** A solution, with what the page says beside it. */
export function answer(input: SizeInput & { call?: number }): Routine<Answer> {
  return withTable(input, function* (table) {
    const n = yield* cover(table, input);
    const call = BigInt(input.call ?? 0);
    return {
      ...table.solution(input),
      status: statusUpTo(table, n),
      bestSeats: table.bestSeats(n),
      after: table.countsAfter(n, call),
      isBest: table.isBest(n, call),
    };
  });
}

export function risks(
  input: SizeInput & { first?: number; last?: number; bands: number },
): Routine<Band[]> {
  return withTable(input, function* (table) {
    yield* cover(table, input);
    return yield* reduce(table, new RiskProfile(input));
  });
}

/** Several ascending sizes from one table. */
export function solutions(
  input: RulesInput & { sizes: Exact[]; maxCalls?: number },
): Routine<Solution[]> {
  return withTable(input, function* (table) {
    yield* cover(table, { n: input.sizes.at(-1) });
    const { sizes } = input;
    return yield* list(sizes.length, 1, (index) => table.solution({ ...input, n: sizes[index] }));
  });
}

/** Who is hit by each hidden number of a small game. */
export function strips(input: SizeInput) {
  return withTable(input, function* (table) {
    const n = checkStripSize(input);
    yield* cover(table, input);
    const calls = table.solution(input).calls.map(Number);
    return { rules: table.status().rules, n, calls, strips: stripsOf(table, input) };
  });
}
