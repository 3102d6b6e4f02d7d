/** The values that cross between the solver and everything above it. */

export type {
  CheckedRules as Rules,
  Exact,
  Goal,
  Period,
  SolverError,
  Ties,
} from "../generated/wire.js";
export type { Whole } from "./protocol.js";
