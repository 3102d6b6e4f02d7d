/** The first rows of a table and the cycle they settle into. The fields are documented in `survey.rs`. */

import { CallTally, lastSurveyed, survey as surveyTable } from "../../generated/bindings.js";
import type { Job } from "../protocol.js";
import { cover, PERIOD_SEARCH, reduce, withTable } from "../tables.js";
import type { RulesInput, Status } from "./table.js";

export interface Pattern {
  remainder: number;
  extra: number[];
  offsets: number[];
}

export interface Cycle {
  patterns: Pattern[];
  positions: number[];
  mismatches: number[];
  largestGap: number;
  moverNeverWorse: boolean;
}

export interface Survey {
  status: Status;
  /** The last size that was searched for a period. */
  searched: number;
  counts: number[][];
  kinds: (number | null)[];
  cycle: Cycle | null;
  usual: { call: number; left: number[]; exceptions: number[]; orbits: number[][] | null };
}

export function survey(input: RulesInput): Job<Survey> {
  return withTable(input, function* (table) {
    yield* cover(table, { n: PERIOD_SEARCH });
    const [usual] = yield* reduce(table, new CallTally(table, lastSurveyed(table)));
    return {
      ...surveyTable(table, BigInt(usual.call)),
      status: table.status(),
      searched: PERIOD_SEARCH,
    };
  });
}
