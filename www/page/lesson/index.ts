/** The lesson on the stone games: its figures, games and puzzles, and what the prose reads from them. */

import {
  grundy,
  leads,
  mex,
  rounds,
  staircase,
  wythoff,
  xor,
  zeckendorf,
} from "../../figures/stones/index.js";
import { LESSON } from "../../kit/lesson.js";
import type { FigureReadings, InsertReadings, LessonInsert } from "../../locales/lesson.js";
import boardStyles from "../../views/stones/stones.css?inline";
import { type EssayPlan, type Exhibit, exhibit, type Insert, telling } from "../essay/parts.js";
import { game, solved } from "./game.js";
import styles from "./lesson.css?inline";
import { marks } from "./marks.js";
import { Programs } from "./programs.js";
import { puzzle } from "./puzzle.js";

/** The rules that the prose states. */
const BASH = { game: "bash", max: 3 } as const;
const SUBTRACTION = { game: "subtraction", set: "1 3 4" } as const;

/** A figure's caption quotes its data, so that must be there from the start. */
function early<Reading>(part: Exhibit<Reading>): Exhibit<Reading> {
  return { ...part, early: (data) => data };
}

const exhibits: { [Name in keyof FigureReadings]: Exhibit<FigureReadings[Name]> } = {
  rounds: early(
    exhibit(rounds, { piles: "14", max: String(BASH.max) }, ({ data }) => solved<"rounds">(data)),
  ),
  leads: early(exhibit(leads, { piles: "1 1 3 4 1 2" }, ({ data }) => solved<"lead">(data))),
  xor: early(exhibit(xor, { piles: "3 6 9" }, ({ data }) => solved<"xor">(data))),
  mex: early(
    exhibit(mex, { set: SUBTRACTION.set, size: "6" }, ({ data: { opening }, options }) => {
      const size = Number(options.size ?? 0);
      const moves = opening?.successors[size] ?? [];
      const [left, values] = [moves.map(({ parts }) => parts[1]), moves.map(({ value }) => value)];
      return { size, value: opening?.values[size] ?? 0, left, values };
    }),
  ),
  grundy: exhibit(grundy, { set: SUBTRACTION.set }, ({ data }) => ({
    period: data.found?.values?.period ?? 0,
  })),
  wythoff: early(exhibit(wythoff)),
  zeckendorf: early(exhibit(zeckendorf)),
  staircase: early(exhibit(staircase)),
};

const inserts: Record<LessonInsert, Insert> & {
  [Name in keyof InsertReadings]: Insert<unknown, InsertReadings[Name]>;
} = {
  bashGame: game<"rounds">({ ...BASH, piles: "12" }),
  marks: marks(BASH, 12),
  bashPuzzle: puzzle({ game: "bash" }),
  leadGame: game<"lead">({ game: "ordered-nim", piles: "4 3" }),
  leadPuzzle: puzzle({ game: "ordered-nim" }),
  mirrorGame: game({ game: "nim", piles: "6 4" }),
  nimGame: game({ game: "nim", piles: "3 6 9" }),
  nimPuzzle: puzzle({ game: "nim" }),
  sumGame: game<"xor">({ ...SUBTRACTION, piles: "6 8" }),
  sumPuzzle: puzzle(SUBTRACTION),
  wythoffPuzzle: puzzle<"lostPairs">({ game: "wythoff" }),
  fibonacciPuzzle: puzzle({ game: "fibonacci" }),
  staircasePuzzle: puzzle({ game: "staircase" }),
  programs: { Body: Programs },
};

export const lesson: EssayPlan = {
  name: LESSON.essay,
  tell: telling(import.meta.glob("../../locales/*/lesson.ts", { eager: true, import: "lesson" })),
  exhibits,
  inserts,
  styles: boardStyles + styles,
};
