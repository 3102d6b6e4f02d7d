/**
 * Tables with habits, and games at them. No game lives here between requests: each request brings
 * its steps, which are replayed. Only the tables are kept.
 */

import type { Habit, Odds, OddsOptions } from "../../api/odds.js";
import type { Whole } from "../../api/types.js";
import { checkFlag, Game, HabitTable } from "../../generated/bindings.js";
import { borrow, reserve } from "../pool.js";
import type { Job } from "../protocol.js";
import type { Rules as CheckedRules } from "../types.js";

export type { Habit };
export type HostAnswer = "higher" | "lower" | "hit";

/** A call (answered by the solver if it hid the number), announced bounds, or a change of turn. */
export type Step =
  | { call: Whole; answer?: HostAnswer | undefined }
  | { from: Whole; to: Whole; ends: string }
  | { seat: number };

export interface GameInput {
  seats: Habit[];
  goal: string;
  ties: string;
  low: Whole;
  high: Whole;
  /** The random number that hides a number. Without it, each call brings its answer. */
  draw?: number | undefined;
  steps: Step[];
}

// The shapes below are documented with their namesakes in crates/solver/src/habits.

export interface Span {
  low: number;
  high: number;
  size: number;
}

export interface Turn {
  seat: number;
  call: number;
  answer: HostAnswer;
}

export interface Course {
  rules: CheckedRules;
  opening: Span;
  left: Span;
  mover: number;
  turns: Turn[];
  hit: Turn | null;
}

export interface Advice {
  chances: number[];
  risks: number[];
  bestCalls: number[];
  bestRisk: number;
  middleCall: number;
  middleRisk: number;
  gainOverMiddle: number;
}

export interface Review {
  calls: { bestCall: number; gaveUp: number; paid: number[]; luck: number[]; chances: number[] }[];
  seats: Record<"start" | "ownCalls" | "otherCalls" | "luck" | "end", number>[];
}

/** A running game has advice, and a finished one a review. */
export interface Report extends Course {
  advice?: Advice;
  review?: Review;
}

const CALLS_PER_SLICE = 1000;

export function odds(input: OddsOptions): Job<Odds> {
  return withTable(input, function* (table, size) {
    const result: Odds = table.odds(size, input);
    if (!checkFlag(input, "everyCall")) return result;
    const afterCall: number[][] = [];
    for (let call = 1; call <= size; call++) {
      afterCall.push(table.chancesAfter(size, call));
      if (call % CALLS_PER_SLICE === 0) yield {};
    }
    return { ...result, afterCall };
  });
}

/** Checks a game's set-up and steps, without working out any odds. */
export function gameCourse(input: GameInput): Course {
  return withGame(input, (game) => game.course());
}

export function gameReport(input: GameInput): Job<Report> {
  return weigh(input, (game, table, course) =>
    course.hit
      ? { ...course, review: game.review(table) }
      : { ...course, advice: game.advice(table) },
  );
}

/** What the mover's habit calls. `choice` is a fresh random number, and the hidden one stays out. */
export function botCall(input: Omit<GameInput, "draw"> & { choice: number }): Job<number> {
  return weigh(input, (game, table) => game.botCall(table, input.choice));
}

/** Each seat's chance if the mover makes `call`. */
export function chancesAfter(input: GameInput & { call: number }): Job<number[]> {
  return weigh(input, (game, table) => game.chancesAfter(table, input.call));
}

function withGame<Result>(input: GameInput, use: (game: Game) => Result): Result {
  const game = new Game(input);
  try {
    for (const step of input.steps) game.step(step);
    return use(game);
  } finally {
    game.free();
  }
}

/** Runs `use` once the table covers the whole game. */
function weigh<Result>(
  input: GameInput,
  use: (game: Game, table: HabitTable, course: Course) => Result,
): Job<Result> {
  const course = gameCourse(input);
  return withTable({ ...input, n: course.opening.size }, function* (table) {
    return withGame(input, (game) => use(game, table, course));
  });
}

/** Fills the table for the seats and rules in `options` up to its `n`, then runs `job` on it. */
function withTable<Result>(
  options: Pick<OddsOptions, "n" | "seats"> & { goal?: string; ties?: string },
  job: (table: HabitTable, size: number) => Job<Result>,
): Job<Result> {
  // An empty table costs nothing, and making one checks the options before they form a key.
  new HabitTable(options).free();
  const key = `${options.seats}/${options.goal}/${options.ties}`;
  return borrow(
    key,
    () => new HabitTable(options),
    function* (table) {
      const size = table.size(options);
      reserve(table, 8 * size * options.seats.length ** 2);
      for (let fraction = table.advance(size); fraction < 1; fraction = table.advance(size)) {
        yield { fraction };
      }
      return yield* job(table, size);
    },
  );
}
