import { call } from "../solver/front.js";
import type { Control, Goal, TieRule, Whole } from "./types.js";

/**
 * How a seat calls: a best call given the others' habits, any number left, the middle one (the
 * lower of two), or the lowest.
 */
export type Habit = "perfect" | "random" | "middle" | "edge";

export interface OddsOptions {
  /**
   * How many numbers are in play: up to 100,000 for 20 seats, and at least 10,000 for any.
   * Passes allow at most 10,000, and weights 2,000.
   */
  n: Whole;
  /** From 2 to 64 habits, in the order of play. `seats[0]` moves first. */
  seats: readonly Habit[];
  /** @default "avoid" */
  goal?: Goal;
  /** `lowest` and `random` are refused: they need a table of perfect players. @default "hurt-next" */
  ties?: TieRule;
  /** Each seat's team, as in `["a", "b", "b"]`. A perfect seat puts its team's total first. */
  teams?: readonly string[] | string;
  /**
   * How likely each number is to be hidden: `n` whole numbers up to a million, not all 0, or text
   * such as `"7:3,40-60:2"`, where the others weigh 1.
   */
  weights?: ArrayLike<Whole> | string;
  /** How often each seat may pass in place of a call, from 0 to 9, as in `[1, 0, 1]`. */
  passes?: ArrayLike<Whole> | string;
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
  /** With `passes`: whether passing is a best move. If it is the only one, `bestCalls` is empty. */
  pass?: boolean;
  /** Whether a near tie was left undecided. None ever is, so this is false. */
  nearTie?: boolean;
  /** With `everyCall`: `afterCall[h - 1]` is `chances` once the first seat has chosen to call `h`. */
  afterCall?: number[][];
  /** With `everyCall`, if the first seat holds a pass: `chances` once it has spent it. */
  afterPass?: number[];
}

/** Each seat's chance at a table where not everyone plays perfectly. */
export function odds(options: OddsOptions, control?: Control): Promise<Odds> {
  return call(
    "odds",
    ["n", "seats", "goal", "ties", "teams", "weights", "passes", "maxCalls", "everyCall"],
    options,
    control,
  );
}
