import { call } from "../solver/front.js";
import type { Control, Exact, Goal, Ties, Whole } from "./types.js";

export interface Rules {
  /** From 2 to 64. */
  players: Whole;
  /** @default "avoid" */
  goal?: Goal;
  /** @default "hurt-next" */
  ties?: Ties;
}

export interface SolveOptions extends Rules {
  /** How many numbers are in play: up to 10^18 where the rules have a period. */
  n: Whole;
  /** The most calls to list. @default 1000 */
  maxCalls?: Whole;
}

/** Best play at one size. In each list of seats, the first is the one that moves now. */
export interface Solution {
  n: Exact;
  /** How many of the `n` hidden numbers each seat ends up calling. */
  counts: Exact[];
  /** `players * count - n` for each seat. They sum to 0. */
  offsets: number[];
  /** The best calls, ascending from 1 with both mirrors, cut at `maxCalls`. */
  calls: Exact[];
  /** How many best calls there are, listed or not. */
  callCount: Exact;
}

export interface PeriodOptions extends Rules {
  /** The last size to compute. @default 10000 */
  upTo?: Whole;
}

/** The offsets at `n` and `n + period` are proved equal for every `n` from `start` on. */
export interface Period {
  start: number;
  period: number;
}

/** Each seat's exact share and every best call, when everyone plays perfectly. */
export function solve(options: SolveOptions, control?: Control): Promise<Solution> {
  return call("solve", ["players", "n", "goal", "ties", "maxCalls"], options, control);
}

/** The least period and its first row, or `null` if the sizes up to `upTo` prove none. */
export function period(options: PeriodOptions, control?: Control): Promise<Period | null> {
  return call("period", ["players", "goal", "ties", "upTo"], options, control);
}
