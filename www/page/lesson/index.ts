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
import type { Position } from "../../figures/stones/position.js";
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

/** The prose does not work through larger piles, or more of them. The figure still gives its verdict. */
const MOST_WORKED = { stones: 10_000, piles: 8 };

/** What the prose works through, from piles that the reader may have typed. */
function example<Of extends Position["reason"]["kind"]>({ data }: { data: Position }) {
  const isSmall =
    data.piles.length <= MOST_WORKED.piles &&
    data.piles.every((size) => size <= MOST_WORKED.stones);
  return isSmall && data.best ? solved<Of>(data) : null;
}

/** The prose has just said what the caption would. The title and the hint stay. */
function uncaptioned<Reading>(part: Exhibit<Reading>): Exhibit<Reading> {
  return { ...part, bare: "caption" };
}

const exhibits: { [Name in keyof FigureReadings]: Exhibit<FigureReadings[Name]> } = {
  rounds: uncaptioned(exhibit(rounds, { piles: "14", max: String(BASH.max) }, example<"rounds">)),
  leads: uncaptioned(exhibit(leads, { piles: "1 1 3 4 1 2" }, example<"lead">)),
  xor: uncaptioned(exhibit(xor, { piles: "3 6 9" }, example<"xor">)),
  mex: uncaptioned(exhibit(mex, { set: SUBTRACTION.set, size: "8" })),
  grundy: exhibit(grundy, { set: SUBTRACTION.set }, ({ data }) => ({
    period: data.found?.values?.period ?? 0,
  })),
  wythoff: exhibit(wythoff),
  zeckendorf: uncaptioned(exhibit(zeckendorf, {}, example<"zeckendorf">)),
  staircase: uncaptioned(exhibit(staircase)),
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
