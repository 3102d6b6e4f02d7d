/** What the view needs to know of each game. Its words are in the locales, and its rules in the solver. */

export interface Descriptor {
  /** The piles that it starts with, unless others are given. */
  example: string;
  /** The option that completes its rules. */
  parameter?: "max" | "set";
  /** Whether it is solved by a table of one pile's values. */
  hasTable?: boolean;
}

export const GAMES = {
  bash: { example: "14", parameter: "max" },
  nim: { example: "3 4 5" },
  "ordered-nim": { example: "1 1 3 4 1 2" },
  subtraction: { example: "5 7 8", parameter: "set", hasTable: true },
} satisfies Record<string, Descriptor>;

export type GameName = keyof typeof GAMES;
