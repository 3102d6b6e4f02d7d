/** The shape of the lesson on the stone games, which each language tells in its own way. */

import type { Reason } from "../generated/wire.js";
import type { Story } from "./story.js";

/** The words that the lesson defines. */
export type Term =
  | "position"
  | "won"
  | "lost"
  | "winning-move"
  | "round"
  | "lead"
  | "xor"
  | "grundy"
  | "mex"
  | "repeat"
  | "misere";

/** The places that a link may name: the top, a chapter, a section, or a word's definition. */
export type LessonAnchor =
  | "stones"
  | ("bash" | "ordered-nim" | "nim" | "every-game" | "contest")
  | ("wythoff" | "fibonacci" | "staircase" | "programs")
  | Term;

/** A position as the solver sees it. `move` is a winning move, with its pile's size before and after. */
export interface Solved<Kind extends Reason["kind"]> {
  /** Those that are not empty. */
  piles: number[];
  move: { take: number; from: number; to: number } | null;
  reason: Reason & { kind: Kind };
}

/** What the prose may say of each figure. It comes from the solver, and follows the reader's changes. */
export interface FigureReadings {
  /** These four are `null` where there is no move to work through, or the piles are too large. */
  rounds: Solved<"rounds"> | null;
  leads: Solved<"lead"> | null;
  xor: Solved<"xor"> | null;
  zeckendorf: Solved<"zeckendorf"> | null;
  mex: null;
  grundy: { period: number };
  wythoff: null;
  staircase: null;
}

/** The same for some games and puzzles, as they open. */
export interface InsertReadings {
  marks: { lost: number[] };
  bashGame: Solved<"rounds">;
  leadGame: Solved<"lead">;
  sumGame: Solved<"xor">;
  wythoffPuzzle: Solved<"lostPairs">;
}

export type LessonInsert =
  | keyof InsertReadings
  | ("mirrorGame" | "nimGame" | "programs")
  | `${"bash" | "lead" | "nim" | "sum" | "fibonacci" | "staircase"}Puzzle`;

export type Lesson = Story<
  FigureReadings & InsertReadings,
  LessonInsert,
  LessonAnchor,
  keyof FigureReadings
>;

/** A word, where it is defined. */
export function defined(words: string, term: Term): string {
  return `[${words}](=${term})`;
}

/** Words in the colour that the figures give to a won or a lost position, or to a winning move. */
export function coloured(words: string | number, meaning: "won" | "lost" | "move"): string {
  return `[${words}](${{ won: "c1", lost: "accent", move: "good" }[meaning]})`;
}

/** What a number's binary digits stand for: `101` is 4 and 1. */
export function powers(digits: string): number[] {
  return Array.from(digits, (digit, at) => Number(digit) * 2 ** (digits.length - 1 - at)).filter(
    Boolean,
  );
}

/** `5 = 4 + 1`, on one line if it is short. A power of two, or 0, stands alone. */
export function asPowers(size: number): string {
  const parts = powers(size.toString(2));
  if (parts.length < 2) return String(size);
  const sum = `${size} = ${parts.join(" + ")}`;
  return parts.length <= 4 ? unbroken(sum) : sum;
}

export function unbroken(sum: string): string {
  return sum.replaceAll(" ", "\u00a0");
}
