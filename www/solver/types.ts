/** The values that cross between the solver and everything above it. */

export type { Period } from "../api/table.js";
export type { Exact, Goal, Ties, Whole } from "../api/types.js";

import type { Goal, Ties } from "../api/types.js";

/** Rules as the solver understood them. */
export interface Rules {
  players: number;
  goal: Goal;
  ties: Ties;
}
