/** What the API's functions return for the options of an element. */

import type { Odds } from "../api/odds.js";
import type { Period, Solution } from "../api/table.js";
import type { OpeningOptions } from "../figures/friends/opening.js";
import { habitsOf, isPlain, seatingOf } from "../figures/friends/table.js";
import { RULE_NAMES, rulesOf } from "../kit/rules.js";
import { SEATING } from "../kit/seating.js";
import type { Ask } from "../kit/task.js";
import type { Rules } from "../solver/types.js";

/** The options on which these answers depend. */
export const QUESTION = [...RULE_NAMES, "n", ...Object.keys(SEATING)];

/** As `solve`, or as `odds` at a real table. */
export function askOpening(ask: Ask, options: OpeningOptions): Promise<Solution | Odds> {
  const { n } = options;
  const seats = habitsOf(options);
  return isPlain(options)
    ? ask("solve", { ...rulesOf(options), players: seats.length, n })
    : ask("odds", { ...seatingOf({ ...options, seats }), n });
}

/** As `period`. */
export function askPeriod(ask: Ask, options: Rules): Promise<Period | null> {
  return ask("period", rulesOf(options));
}
