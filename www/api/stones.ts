import { call } from "../solver/front.js";
import type { Control, Exact, Whole } from "./types.js";

export type StoneGame =
  "bash" | "nim" | "ordered-nim" | "subtraction" | "wythoff" | "fibonacci" | "staircase" | "octal";

/** `"first"` is the player who moves now. */
export type Winner = "first" | "second";

export interface StonesOptions<Game = StoneGame> {
  game: Game;
  /** Up to a million piles of 0 to 10^18 stones, as an array or as text such as `"3 4 5"`. */
  piles: ArrayLike<Whole> | string;
  /**
   * For Bash: the most stones that a move may take. For Fibonacci Nim: the most that the next move
   * may take, or nothing at the opening.
   */
  max?: Whole;
  /** For subtraction games: the amounts that a move may take, in any order. */
  set?: ArrayLike<Whole> | string;
  /** For octal games: a point and then digits from 0 to 7, such as `".77"` for Kayles. */
  code?: string;
  /**
   * Whether the player who cannot move wins. Only Bash, Nim, ordered Nim and subtraction games
   * take it. @default false
   */
  misere?: boolean;
}

export interface StonesMove {
  /** Counts from 0. */
  pile: number;
  take: Exact;
  /** In Wythoff's game, present if the other pile loses as many. */
  both?: true;
}

export interface OctalMove extends Omit<StonesMove, "both"> {
  /** The two piles that take this one's place: the smaller first, with 0 for none. */
  leave: [Exact, Exact];
}

export interface StonesVerdict {
  winner: Winner;
  /** The winning moves, by pile and then by amount, cut at a million. */
  moves: StonesMove[];
  /** How many winning moves there are, listed or not. */
  moveCount: number;
}

export interface OctalVerdict extends Pick<StonesVerdict, "winner"> {
  /** The winning moves, by pile, amount and smaller part, cut at a million. */
  moves: OctalMove[];
  /** How many there are, listed or not. A huge pile splits in more ways than a number can count. */
  moveCount: Exact;
}

export interface GrundyOptions {
  /** The amounts that a move may take, in any order. */
  set: ArrayLike<Whole> | string;
  /** How many values to return, up to ten million. @default 0 */
  length?: Whole;
}

export interface OctalGrundyOptions extends Pick<GrundyOptions, "length"> {
  /** A point and then digits from 0 to 7, such as `".77"` for Kayles. */
  code: string;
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
export function stones<Game extends StoneGame>(
  options: StonesOptions<Game>,
  control?: Control,
): Promise<Game extends "octal" ? OctalVerdict : StonesVerdict>;
export async function stones(
  options: StonesOptions,
  control?: Control,
): Promise<Omit<StonesVerdict, "moveCount"> & { moveCount: Exact }> {
  const names = ["game", "piles", "max", "set", "code", "misere"] as const;
  const { packed, details } = await call("stonesVerdict", names, options, control);
  const moves = Array.from({ length: packed.length / 2 - 1 }, (_, index) => {
    const pile = Number(packed[2 * index + 2]);
    const take = exact(packed[2 * index + 3]);
    const kind = details[3 * index];
    if (!kind) return { pile, take };
    if (kind === 1n) return { pile, take, both: true as const };
    return { pile, take, leave: [exact(details[3 * index + 1]), exact(details[3 * index + 2])] };
  });
  return { winner: packed[0] ? "first" : "second", moves, moveCount: exact(packed[1]) };
}

/** Comparing a bigint with a number is slow, and there may be millions. */
const LARGEST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

function exact(value = 0n): Exact {
  return value > LARGEST_SAFE ? value : Number(value);
}

/** A subtraction or octal game's Grundy values, their period, and the period of its wins and losses. */
export async function grundy(
  options: GrundyOptions | OctalGrundyOptions,
  control?: Control,
): Promise<GrundySequence> {
  const names = ["set", "code", "length"] as const;
  const { head, values, outcomes } = await call("stonesSequence", names, options, control);
  return {
    values: Array.from(head),
    start: values?.start ?? null,
    period: values?.period ?? null,
    outcomeStart: outcomes?.start ?? null,
    outcomePeriod: outcomes?.period ?? null,
  };
}
