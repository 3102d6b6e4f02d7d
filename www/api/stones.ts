import { call } from "../solver/front.js";
import type { Control, Exact, Whole } from "./types.js";

export type StoneGame = "bash" | "nim" | "ordered-nim" | "subtraction";

/** `"first"` is the player who moves now. */
export type Winner = "first" | "second";

export interface StonesOptions {
  game: StoneGame;
  /** Up to a million piles of 0 to 10^18 stones, as an array or as text such as `"3 4 5"`. */
  piles: ArrayLike<Whole> | string;
  /** For Bash: the most stones that a move may take. */
  max?: Whole;
  /** For subtraction games: the amounts that a move may take, in any order. */
  set?: ArrayLike<Whole> | string;
  /** Whether the player who cannot move wins. @default false */
  misere?: boolean;
}

export interface StonesMove {
  /** Counts from 0. */
  pile: number;
  take: Exact;
}

export interface StonesVerdict {
  winner: Winner;
  /** The winning moves, by pile and then by amount, cut at a million. */
  moves: StonesMove[];
  /** How many winning moves there are, listed or not. */
  moveCount: number;
}

export interface GrundyOptions {
  /** The amounts that a move may take, in any order. */
  set: ArrayLike<Whole> | string;
  /** How many values to return, up to ten million. @default 0 */
  length?: Whole;
}

/** Each period is the least, with its least start, and is proved. Out of reach, both are `null`. */
export interface GrundySequence {
  /** The Grundy value of each size from 0 on. */
  values: number[];
  start: number | null;
  period: number | null;
  /** The same for wins and losses alone. */
  outcomeStart: number | null;
  outcomePeriod: number | null;
}

/** Who wins a position with perfect play, and every winning move. */
export async function stones(options: StonesOptions, control?: Control): Promise<StonesVerdict> {
  const names = ["game", "piles", "max", "set", "misere"] as const;
  const packed = await call("stonesVerdict", names, options, control);
  const moves: StonesMove[] = [];
  for (let at = 2; at < packed.length; at += 2) {
    const take = packed[at + 1] ?? 0n;
    moves.push({
      pile: Number(packed[at]),
      take: take > Number.MAX_SAFE_INTEGER ? take : Number(take),
    });
  }
  return { winner: packed[0] ? "first" : "second", moves, moveCount: Number(packed[1]) };
}

/** A subtraction game's Grundy values, their period, and the period of its wins and losses. */
export async function grundy(options: GrundyOptions, control?: Control): Promise<GrundySequence> {
  const names = ["set", "length"] as const;
  const { head, values, outcomes } = await call("stonesSequence", names, options, control);
  return {
    values: Array.from(head),
    start: values?.start ?? null,
    period: values?.period ?? null,
    outcomeStart: outcomes?.start ?? null,
    outcomePeriod: outcomes?.period ?? null,
  };
}
