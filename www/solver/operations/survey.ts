/** The first rows of a table and the cycle they settle into. */

import { CallTally, lastSurveyed, type Table } from "../../generated/bindings.js";
import type { Status, Survey as Surveyed } from "../../generated/wire.js";
import { complete } from "../driver.js";
import type { Routine } from "../protocol.js";
import { cover, PERIOD_SEARCH, withTable } from "../tables.js";
import type { RulesInput } from "./table.js";

export interface Survey extends Surveyed {
  status: Status;
  /** The last size that was searched for a period. */
  searched: number;
}

export function survey(input: RulesInput): Routine<Survey> {
  function* read(table: Table): Routine<Survey> {
    // If the fractions of a large table overflow on the way, the reader's size is not at fault.
    yield* cover(table, { players: PERIOD_SEARCH }, "players");
    const surveyed = yield* complete(
      new CallTally(table, lastSurveyed(table)),
      (tally) => tally.advance(table),
      (tally) => tally.survey(table),
    );
    return { ...surveyed, status: table.status(), searched: PERIOD_SEARCH };
  }
  // A table that other questions have taken further may have found a period that this one must not see.
  return withTable(input, read, "survey");
}
