/** What the page needs to know of each game. Its words are in the locales, and its rules in the solver. */

import type { LessonAnchor } from "../../locales/lesson.js";

export interface Descriptor {
  /** Where the lesson teaches it. */
  chapter: LessonAnchor;
  /** The piles that it starts with, unless others are given. */
  example: string;
  /** The option that completes its rules. To the solver, `reach` is a `max` that may be left out. */
  parameter?: "max" | "reach" | "set" | "code";
  /** What a move settles besides a pile and an amount. */
  detail?: "both" | "left";
  /** Whether the solver answers for misère play too. */
  hasMisere?: boolean;
  /** Whether it is solved by a table of one pile's values. */
  hasTable?: boolean;
  /** Whether its piles are steps, down which the stones move. */
  hasSteps?: boolean;
  hasOnePile?: boolean;
}

const DESCRIPTORS = {
  bash: { chapter: "bash", example: "14", parameter: "max", hasMisere: true },
  nim: { chapter: "nim", example: "3 4 5", hasMisere: true },
  "ordered-nim": { chapter: "ordered-nim", example: "1 1 3 4 1 2", hasMisere: true },
  staircase: { chapter: "staircase", example: "3 1 5 2 4", hasSteps: true },
  wythoff: { chapter: "wythoff", example: "8 11", detail: "both" },
  fibonacci: { chapter: "fibonacci", example: "20", parameter: "reach", hasOnePile: true },
  subtraction: {
    chapter: "every-game",
    example: "5 7 8",
    parameter: "set",
    hasMisere: true,
    hasTable: true,
  },
  octal: {
    chapter: "every-game",
    example: "8 5",
    parameter: "code",
    detail: "left",
    hasTable: true,
  },
} satisfies Record<string, Descriptor>;

export type GameName = keyof typeof DESCRIPTORS;
export const GAMES: Record<GameName, Descriptor> = DESCRIPTORS;
