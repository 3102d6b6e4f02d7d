/** The stone games. Options arrive as typed: the bindings check them. */

import { checkTake, StonesBatch, StonesPeriods, StonesSolver } from "../../generated/bindings.js";
import type { BatchAnswer, BoardReport, FoundPeriods, Reason } from "../../generated/wire.js";
import { complete, drive } from "../driver.js";
import { type Kind, pool } from "../pool.js";
import type { Job, Whole } from "../protocol.js";

export type { Columns, Rounds } from "../../generated/wire.js";
export type Leads = Extract<Reason, { kind: "lead" }>;
export type Turn = BoardReport;

/** An array of numbers, or the same as typed text. */
type List = ArrayLike<Whole> | string;

export interface GameInput {
  game: string;
  max?: Whole | undefined;
  set?: List | undefined;
  misere?: boolean | string | undefined;
}

export interface Sequence extends FoundPeriods {
  /** The values from size 0 on. */
  head: Uint16Array;
  /** As many again from the period's start on, if `withCycle` asked for them. */
  cycle: Uint16Array | undefined;
}

export interface Checked {
  /** For each position, 1 if the first player wins. */
  wins: Uint8Array;
  answers: BatchAnswer[];
}

/** The last solver used, whose tables serve the next move of a game. */
const SOLVERS: Kind = { most: 1, exclusive: true };

function solved<Result>(
  input: GameInput & { piles: List },
  moves: string | undefined,
  read: (solver: StonesSolver) => Result,
): Job<Result> {
  const create = () => new StonesSolver(input);
  return pool.borrow(SOLVERS, "", create, function* (solver) {
    solver.start(input, moves);
    yield* drive(() => solver.advance());
    return read(solver);
  });
}

/** 1 if the first player wins, the number of winning moves, then each one's pile and amount. */
export function stonesVerdict(input: GameInput & { piles: List }): Job<BigUint64Array> {
  return solved(input, undefined, (solver) => solver.packed());
}

/** The position after `moves`, which are written `pile-take` with spaces between. */
export function stonesTurn(input: GameInput & { piles: List; moves: string }): Job<Turn> {
  return solved(input, input.moves, (solver) => solver.turn());
}

/** The amount of a typed move, if the move is legal. */
export function stonesTake(input: GameInput & { piles: List; pile: number; take: string }): bigint {
  return checkTake(input, input.pile);
}

export function stonesSequence(
  input: Pick<GameInput, "set" | "misere"> & { length?: Whole | undefined; withCycle?: boolean },
): Job<Sequence> {
  return complete(
    new StonesPeriods(input),
    (periods) => periods.advance(),
    (periods) => {
      const found = periods.found();
      const cycle =
        input.withCycle && found.values ? periods.values(found.values.start) : undefined;
      return { ...found, head: periods.values(0), cycle };
    },
  );
}

/** Checks pasted positions, and gives the first `listed` answers in full. */
export function stonesBatch(
  input: GameInput & { text: string; layout: string; listed: number },
): Job<Checked> {
  return complete(
    new StonesBatch(input),
    (batch) => batch.advance(),
    (batch) => ({ wins: batch.wins(), answers: batch.answers(input.listed) }),
  );
}
