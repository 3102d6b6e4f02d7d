import { call } from "../solver/front.js";
import type { Control, Goal, Ties, Whole } from "./types.js";

/**
 * How a seat calls: a best call given the others' habits, any number left, the middle one (the
 * lower of two), or the lowest.
 */
export type Habit = "perfect" | "random" | "middle" | "edge";

export interface OddsOptions {
  /** How many numbers are in play: up to 100,000 for 20 seats, and at least 10,000 for any. */
  n: Whole;
  /** From 2 to 64 habits, in the order of play. `seats[0]` moves first. */
  seats: readonly Habit[];
  /** @default "avoid" */
  goal?: Goal;
  /** @default "hurt-next" */
  ties?: Ties;
  /** The most calls to list. @default 1000 */
  maxCalls?: Whole;
  /** Whether to add `afterCall` to the result. @default false */
  everyCall?: boolean;
}

export interface Odds {
  /** Each seat's chance of calling the hidden number, if all keep to their habits. */
  chances: number[];
  /** The calls that the first seat's habit chooses from, ascending from 1, cut at `maxCalls`. */
  calls: number[];
  /** How many such calls there are, listed or not. */
  callCount: number;
  /** The first seat's best calls, with both mirrors: the same as `calls` if it is perfect. */
  bestCalls: number[];
  bestCallCount: number;
  /** Whether a near tie was left undecided. None ever is, so this is false. */
  nearTie?: boolean;
  /** With `everyCall`: `afterCall[h - 1]` is `chances` once the first seat has chosen to call `h`. */
  afterCall?: number[][];
}

/** Each seat's chance at a table where not everyone plays perfectly. */
export function odds(options: OddsOptions, control?: Control): Promise<Odds> {
  return call("odds", ["n", "seats", "goal", "ties", "maxCalls", "everyCall"], options, control);
}
