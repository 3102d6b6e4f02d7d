/** Best play when everyone is perfect. Options arrive as typed: the bindings check them. */

import type { Period, Solution } from "../../api/table.js";
import type { Exact, Whole } from "../../api/types.js";
import { RiskProfile } from "../../generated/bindings.js";
import type { Job } from "../protocol.js";
import { cover, PERIOD_SEARCH, reduce, withTable } from "../tables.js";
import type { Rules as CheckedRules } from "../types.js";

export interface RulesInput {
  players: Whole;
  goal?: string | undefined;
  ties?: string | undefined;
}

export interface SizeInput extends RulesInput {
  n: Whole;
  maxCalls?: Whole | undefined;
}

export interface Status {
  rules: CheckedRules;
  /** The largest size computed, and the largest that can be. */
  reach: number;
  limit: number;
  period: Period | null;
  lastRowNeeded: number | null;
}

export interface Answer extends Solution {
  status: Status;
  bestSeats: number[];
  /** The counts after the call that was asked about, if it is in range. */
  after: Exact[] | null;
}

/** Calls from `first` to `last`, by how far they move the mover's count from a best call's. */
export interface Band {
  first: Exact;
  last: Exact;
  least: number;
  most: number;
  hasBest: boolean;
}

export function solve(input: SizeInput): Job<Solution> {
  return withTable(input, function* (table) {
    yield* cover(table, input);
    return table.solution(input);
  });
}

export function period(input: RulesInput & { upTo?: Whole | undefined }): Job<Period | null> {
  return withTable(input, function* (table) {
    const upTo = yield* cover(table, { upTo: input.upTo ?? PERIOD_SEARCH }, "upTo");
    const { period, lastRowNeeded }: Status = table.status();
    // A kept table may know more than was asked, which must not change the answer.
    return lastRowNeeded !== null && lastRowNeeded <= upTo ? period : null;
  });
}

/** A solution, with what the page says beside it. */
export function answer(input: SizeInput & { call?: number }): Job<Answer> {
  return withTable(input, function* (table) {
    const n = yield* cover(table, input);
    const after = table.countsAfter(n, BigInt(input.call ?? 0));
    return {
      ...table.solution(input),
      status: table.status(),
      bestSeats: table.bestSeats(n),
      after,
    };
  });
}

export function risks(
  input: SizeInput & { first?: number; last?: number; bands: number },
): Job<Band[]> {
  return withTable(input, function* (table) {
    yield* cover(table, input);
    return yield* reduce(table, new RiskProfile(input));
  });
}

/** Several ascending sizes from one table. */
export function solutions(
  input: RulesInput & { sizes: Exact[]; maxCalls?: number },
): Job<Solution[]> {
  return withTable(input, function* (table) {
    yield* cover(table, { n: input.sizes.at(-1) });
    const found: Solution[] = [];
    for (const n of input.sizes) {
      found.push(table.solution({ ...input, n }));
      yield { fraction: found.length / input.sizes.length };
    }
    return found;
  });
}
