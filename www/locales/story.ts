/** The shape of an essay, which each language tells in its own way, and what the first one quotes. */

import type { Habit } from "../solver/operations/habits.js";
import type { Period } from "../solver/types.js";

interface SeatChance {
  seat: number;
  chance: string;
}

/** What the prose may say of each figure. It comes from the solver, and follows the reader's changes. */
export interface Readings {
  opening: Period & { checked: number; patterns: number; n: number; counts: number[] };
  seats: { players: number; n: number; best: SeatChance; worst: SeatChance };
  strip: { n: number; call: number; counts: number[]; best: number };
  lopsided: { size: number; counts: number[] };
  /** The sizes of the ranges on which the last seat comes to call. */
  tree: { lastSeatFaces: number[] };
  risk: { n: number; calls: number[] };
  exceptions: { call: number; count: number; last: number };
  lap: { counts: number[] };
  fold: null;
  patterns: null;
  wheel: null;
  shift: null;
  /** The periods are in the order hurt-next, help-next, lowest, random. Fractions that overflow leave one unknown. */
  ties: { players: number; searched: number; periods: (number | "none" | "unknown")[] };
  noise: null;
  spectrum: { n: number; length: string };
  wave: { call: number; waves: number };
  /** How many tie orders four players have, how many of them repeat, and the period of `help3`. */
  orders: { count: number; periods: number; opposite: number };
  atlas: { periods: number; waves: number; neither: number };
  /** The first seat's chance, when the second has this habit. */
  habit: { players: number; habit: Habit; chance: string };
  /** The seat that two others gang up on, and its share of the cases in lowest terms. */
  gang: { n: number; seat: number; cases: number; share: [number, number] };
  /** The first seat's lowest best call, and its chance. */
  lucky: { weight: number; weighted: boolean; call: number; chance: string };
  rule: null;
}

/** Text may hold the markup of `page/essay/prose.tsx`. */
export type Block<Figure = string, Insert = string, Id = string> =
  | string
  | { chapter: string; id: Id }
  | { section: string; id: Id }
  | { figure: Figure }
  | { insert: Insert }
  | { rule: string }
  | { list: string[] }
  | { standing: "proved" | "seen"; text: string };

export type Story<
  Read = Readings,
  Insert = "round" | "checker",
  Id = string,
  Figure = keyof Read,
> = (readings: Read) => { title: string; blocks: Block<Figure, Insert, Id>[] };

/** Words in a seat's colour. */
export function tinted(words: string | number | undefined, seat: number): string {
  return `[${words}](${seat})`;
}
