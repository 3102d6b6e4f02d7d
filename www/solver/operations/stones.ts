/** The stone games. Options arrive as typed: the bindings check them. */

import type { StonesMove, Winner } from "../../api/stones.js";
import type { Period } from "../../api/table.js";
import type { Exact, Whole } from "../../api/types.js";
import { checkTake, StonesBatch, StonesPeriods, StonesSolver } from "../../generated/bindings.js";
import type { Job } from "../protocol.js";

/** An array of numbers, or the same as typed text. */
type List = ArrayLike<Whole> | string;

export interface GameInput {
  game: string;
  max?: Whole | undefined;
  set?: List | undefined;
  misere?: boolean | string | undefined;
}

export interface Rounds {
  kind: "rounds";
  spare: number;
  count: Exact;
  length: Exact;
  remainder: Exact;
  losing: Exact[];
}

export interface Columns {
  kind: "xor";
  values: Exact[];
  digits: string[];
  xor: Exact;
  xorDigits: string;
  endgame: boolean;
}

export interface Leads {
  kind: "lead";
  ones: number;
  leads: { pile: number; opener: Winner; plan: "forced" | "takeAll" | "leaveOne" }[];
}

/** A game in progress. "First" is whoever moves now. */
export interface Turn {
  piles: Exact[];
  played: StonesMove[];
  /** The smallest legal amounts at each pile. */
  takes: Exact[][];
  winner: Winner;
  /** The first few winning moves. */
  hints: StonesMove[];
  /** The perfect player's move, or `null` when the game is over. */
  best: StonesMove | null;
  reason: Rounds | Columns | Leads | { kind: "onePile" | "search" };
}

export interface Sequence {
  values: Period | null;
  outcomes: Period | null;
  /** How far the search for a period went. */
  computed: number;
  /** The values from size 0 on. */
  head: Uint16Array;
  /** As many again from the period's start on, if `withCycle` asked for them. */
  cycle: Uint16Array | undefined;
}

export interface Checked {
  /** For each position, 1 if the first player wins. */
  wins: Uint8Array;
  answers: { line: number; pileCount: number; winner: Winner; winningMove: StonesMove | null }[];
}

/** The last solver used, whose tables serve the next move of a game. A job takes it out. */
const idle = new Map<"solver", StonesSolver>();

function* finish(work: { advance(): number | undefined }): Job<void> {
  for (let fraction = work.advance(); fraction !== undefined; fraction = work.advance()) {
    yield { fraction };
  }
}

function* solved<Result>(
  input: GameInput & { piles: List },
  moves: string | undefined,
  read: (solver: StonesSolver) => Result,
): Job<Result> {
  let solver = idle.get("solver");
  if (solver?.plays(input)) idle.clear();
  else solver = new StonesSolver(input);
  try {
    solver.start(input, moves);
    yield* finish(solver);
    return read(solver);
  } finally {
    idle.get("solver")?.free();
    idle.set("solver", solver);
  }
}

/** 1 if the first player wins, the number of winning moves, then each one's pile and amount. */
export function stonesVerdict(input: GameInput & { piles: List }): Job<BigUint64Array> {
  return solved(input, undefined, (solver) => solver.packed() as BigUint64Array);
}

/** The position after `moves`, which are written `pile-take` with spaces between. */
export function stonesTurn(input: GameInput & { piles: List; moves: string }): Job<Turn> {
  return solved(input, input.moves, (solver) => solver.turn());
}

/** The amount of a typed move, if the move is legal. */
export function stonesTake(input: GameInput & { piles: List; pile: number; take: string }): bigint {
  return checkTake(input, input.pile);
}

export function* stonesSequence(
  input: Pick<GameInput, "set" | "misere"> & { length?: Whole | undefined; withCycle?: boolean },
): Job<Sequence> {
  const periods = new StonesPeriods(input);
  try {
    yield* finish(periods);
    const found = periods.found();
    const cycle = input.withCycle && found.values ? periods.values(found.values.start) : undefined;
    return { ...found, head: periods.values(0), cycle };
  } finally {
    periods.free();
  }
}

/** Checks pasted positions, and gives the first `listed` answers in full. */
export function* stonesBatch(
  input: GameInput & { text: string; layout: string; listed: number },
): Job<Checked> {
  const batch = new StonesBatch(input);
  try {
    yield* finish(batch);
    return { wins: batch.wins(), answers: batch.answers(input.listed) };
  } finally {
    batch.free();
  }
}
