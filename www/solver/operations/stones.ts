/** The stone games. Options arrive as typed: the bindings check them. */

import {
  codeDigits,
  stonesOpening as opening,
  stonesPuzzle as puzzle,
  StonesBatch,
  StonesPeriods,
  StonesSolver,
  writeStonesMove,
} from "../../generated/bindings.js";
import type {
  BoardReport,
  FoundPeriods,
  PasteReport,
  StonesOpening,
  StonesPuzzle,
} from "../../generated/wire.js";
import { complete, limitedDrive } from "../driver.js";
import { type Kind, pool } from "../pool.js";
import type { Routine, Update, Whole } from "../protocol.js";

/** An array of numbers, or the same as typed text. */
type List = ArrayLike<Whole> | string;

export interface GameInput {
  game: string;
  max?: Whole | undefined;
  set?: List | undefined;
  code?: string | undefined;
  misere?: boolean | string | undefined;
}

/** The piles at the start, and the moves since in the solver's notation, with spaces between. */
type BoardInput = GameInput & { piles: List; moves: string };
type SequenceInput = Omit<GameInput, "game" | "max"> & { length?: Whole | undefined };

/** The last solver used, whose tables serve the next move of a game. */
const SOLVERS: Kind = { most: 1, exclusive: true };
/** The last search for a period, which goes on from where it was stopped. */
const SEARCHES: Kind = { most: 1 };
/** A table of values takes up to 60 MB, so this many fit in the budget. */
const drive = limitedDrive(3);

function solved<Result>(
  input: GameInput,
  start: (solver: StonesSolver) => void,
  read: (solver: StonesSolver) => Result,
): Routine<Result> {
  const create = () => new StonesSolver(input);
  return pool.borrow(SOLVERS, "", create, function* (solver) {
    start(solver);
    yield* drive(() => solver.advance());
    return read(solver);
  });
}

/** The winner and the moves, in the two flat arrays that the bindings describe. */
export function stonesVerdict(input: GameInput & { piles: List }) {
  return solved(
    input,
    (solver) => solver.start(input),
    (solver) => ({ packed: solver.packed(), details: solver.details() }),
  );
}

export function stonesTurn(input: BoardInput): Routine<BoardReport> {
  return solved(
    input,
    (solver) => solver.startBoard(input),
    (solver) => solver.turn(),
  );
}

/** The notation of a typed move, if the move is legal. */
export function stonesMove(
  input: BoardInput & { pile: number; take: string; both: boolean; left: string | undefined },
): string {
  return writeStonesMove(input, input.pile);
}

/** The digits of an octal game's code. */
export function stonesCode(input: { code: string }): number[] {
  return Array.from(codeDigits(input));
}

/** The first values and where each comes from, if the game has a table of values. */
export function stonesOpening(input: GameInput): StonesOpening | null {
  return opening(input);
}

/** A small won position to find a move in, or `null` if the rules have none. A seed's never changes. */
export function stonesPuzzle(input: GameInput & { seed: Whole }): StonesPuzzle | null {
  return puzzle(input);
}

/** The periods, and `length` values from size 0 on. */
export function* stonesSequence(
  input: SequenceInput,
): Routine<FoundPeriods & { head: Uint16Array }> {
  const periods = new StonesPeriods(input);
  try {
    yield* drive(() => periods.advance());
    return { ...periods.found(), head: periods.values(0) };
  } finally {
    periods.free();
  }
}

/** The periods, and `length` values from the period's start on. Updates say what is found so far. */
export function stonesPeriod(
  input: SequenceInput & { set?: string; length: number },
): Routine<FoundPeriods & { cycle: Uint16Array | undefined }, Update & FoundPeriods> {
  const create = () => new StonesPeriods(input);
  return pool.borrow(SEARCHES, JSON.stringify(input), create, function* (periods) {
    yield* drive(
      () => periods.advance(),
      () => periods.found(),
    );
    const found = periods.found();
    return { ...found, cycle: found.values ? periods.values(found.values.start) : undefined };
  });
}

/** Checks pasted positions. `wins` has a 1 for each that the first player wins. */
export function stonesBatch(
  input: GameInput & { text: string; layout: string | undefined },
): Routine<PasteReport & { wins: Uint8Array }> {
  return complete(
    new StonesBatch(input),
    (batch) => batch.advance(),
    (batch) => ({ ...batch.report(), wins: batch.wins() }),
  );
}
