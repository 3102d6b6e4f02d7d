/** The values that cross between the solver and everything above it. */

export type {
  Exact,
  Goal,
  Period,
  Rules,
  SolverError,
  TieRule,
} from "../generated/wire.js";
export type { Whole } from "./protocol.js";
