/**
 * Games at tables with habits. No game lives here between requests: each request brings
 * its steps, which are replayed. Only the tables are kept.
 */

import { findPocketRule, Game, type HabitTable } from "../../generated/bindings.js";
import type {
  Advice,
  Course,
  Habit,
  HostAnswer,
  PartyMove as Move,
  Night,
  PocketRule,
  Review,
  Round,
  Score,
} from "../../generated/wire.js";
import type { Routine, Whole } from "../protocol.js";
import { fill, type SeatingInput, withHabitTable } from "../tables.js";

export type { Friends, Round, Span, Turn } from "../../generated/wire.js";
export type { Advice, Course, Habit, HostAnswer, Move, Review, Score };

/** A call (answered by the solver if it hid the number) or "pass", announced bounds, or a change of turn. */
export type Step =
  | { call: Whole; answer?: HostAnswer | undefined }
  | { from: Whole; to: Whole; ends: string }
  | { seat: number };

export interface GameInput extends SeatingInput {
  seats: Habit[];
  goal: string;
  ties: string;
  low: Whole;
  high: Whole;
  /** The random number that hides a number. Without it, each call brings its answer. */
  draw?: number | undefined;
  steps: Step[];
  /** The earlier rounds of the night. */
  rounds?: Round[];
}

/** A running game has advice, and a finished one a review. */
export interface Report extends Course {
  scores: Score[];
  advice?: Advice;
  review?: Review;
}

export function pocketRule(input: { players: Whole; n: Whole; friends: string }): PocketRule {
  return findPocketRule(input);
}

/** Checks a game's set-up and steps, without working out any odds. */
export function gameCourse(input: GameInput): Course {
  return withGame(input, (game) => game.course());
}

export function gameReport(input: GameInput): Routine<Report> {
  return analyse(input, (game, table, course) => ({
    ...course,
    scores: game.scores(table, input),
    ...(course.hit ? { review: game.review(table) } : { advice: game.advice(table) }),
  }));
}

/** The night once this round has joined it, if the round is over. */
export function nextRound(input: GameInput & { opener: string }): Night | null {
  return withGame(input, (game) => game.nightAfter(input));
}

/** The draw that hides the number that a host typed. */
export function drawHiding(input: GameInput & { secret: Whole; draw: number }): number {
  return withGame(input, (game) => game.drawHiding(input));
}

/** What the mover's habit does. `choice` is a fresh random number, and the hidden one stays out. */
export function botMove(input: Omit<GameInput, "draw"> & { choice: number }): Routine<Move> {
  return analyse(input, (game, table) => game.botMove(table, input.choice));
}

/** Each seat's chance if the mover makes `call`. */
export function chancesAfter(input: GameInput & { call: Move }): Routine<number[]> {
  return analyse(input, (game, table) => game.chancesAfter(table, input));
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
function analyse<Result>(
  input: GameInput,
  use: (game: Game, table: HabitTable, course: Course) => Result,
): Routine<Result> {
  const course = gameCourse(input);
  return withHabitTable(input, function* (table) {
    yield* fill(table, { n: course.opening.size });
    return withGame(input, (game) => use(game, table, course));
  });
}
