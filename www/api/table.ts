import { call } from "../solver/front.js";
import type { Control, Exact, Goal, TieRule, Whole } from "./types.js";

export interface Rules {
  /** From 2 to 64. */
  players: Whole;
  /** @default "avoid" */
  goal?: Goal;
  /** @default "hurt-next" */
  ties?: TieRule;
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
  /** How many of the `n` hidden numbers each seat ends up calling: under `random`, on average. */
  counts: Exact[];
  /** `players * count - n` for each seat. They sum to 0. */
  offsets: number[];
  /** The best calls, ascending from 1 with both mirrors, cut at `maxCalls`. Under `lowest`, one. */
  calls: Exact[];
  /** How many best calls there are, listed or not. */
  callCount: Exact;
  /** Under `random`, where counts and offsets are the nearest floats: each count exactly, as in `"898/27"`. */
  fractions?: string[];
}

export interface PeriodOptions extends Rules {
  /** The last size to compute. @default 10000, or as far as the rules reach */
  upTo?: Whole;
}

/** The offsets at `n` and `n + period` are proved equal for every `n` from `start` on. */
export interface Period {
  start: number;
  period: number;
}

export interface WaveOptions extends Rules {
  /** The last size. The wave is measured on the second half of the sizes up to it. */
  n: Whole;
}

/** A sine wave in the last seat's offsets. It is only seen in the sizes computed, and proves nothing. */
export interface Wave {
  /** How many sizes one turn takes. */
  length: number;
  /** How far it moves the offset to either side. */
  amplitude: number;
}

/** Each seat's exact share and every best call, when everyone plays perfectly. */
export function solve(options: SolveOptions, control?: Control): Promise<Solution> {
  return call("solve", ["players", "n", "goal", "ties", "maxCalls"], options, control);
}

/** The least period and its first row, or `null` if the sizes up to `upTo` prove none. */
export function period(options: PeriodOptions, control?: Control): Promise<Period | null> {
  return call("period", ["players", "goal", "ties", "upTo"], options, control);
}

/** The strongest wave, or `null` if none stands clear of the noise. */
export function wave(options: WaveOptions, control?: Control): Promise<Wave | null> {
  return call("wave", ["players", "n", "goal", "ties"], options, control);
}
