/** The values that cross between the solver and everything above it. */

export type {
  Exact,
  Goal,
  Period,
  RuleSet as Rules,
  SolverError,
  TieRule,
  Ties,
} from "../generated/wire.js";
export type { Whole } from "./protocol.js";
