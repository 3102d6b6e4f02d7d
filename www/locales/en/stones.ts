/** The stone games' controls, board and batch checker. */

import { plural, series } from "../phrases.js";

/** Where each digit of an octal code, from 1 on, lets the stones come from. */
const PLACES = [
  "only if that is the whole pile",
  "from an end, but never the whole pile",
  "from an end, or as the whole pile",
  "from the middle, which splits the pile in two",
  "from the middle, or as the whole pile",
  "from anywhere, but never the whole pile",
  "from anywhere in a pile",
];

/** A move is an instruction, unless someone has made it. */
type Who = string | undefined;
const takes = (who: Who) => (who ? `${who} took` : "Take");

export const stones = {
  game: "Game",
  games: {
    bash: "Bash",
    nim: "Nim",
    "ordered-nim": "Ordered",
    staircase: "Staircase",
    wythoff: "Wythoff",
    fibonacci: "Fibonacci",
    subtraction: "Subtraction",
    octal: "Octal",
  },
  mode: "What to do",
  modes: { play: "Play", batch: "Check contest input" },
  headings: { winner: "Who wins", why: "Why", misere: "In misère play" },
  normally: "Who wins in normal play",
  piles: "Piles",
  steps: "Steps, lowest first",
  moves: "Moves",
  max: "Most per move, m",
  reach: "First move, at most",
  opening: "All but one",
  set: "Allowed amounts",
  code: "Octal code",
  preset: "Well-known codes",
  presets: { ".77": "Kayles", ".137": "Dawson’s chess" },
  meaning: "What the code allows",
  digit: (digit: number, amounts: number[]) =>
    `Take ${series(amounts, ", ", " or ")} ${PLACES[digit - 1]}.`,
  stuck: "Whoever cannot move",
  plays: { false: "Loses", true: "Wins (misère)" },
  normal: "normal play",
  misere: "misère play",
  pile: (pile: number) => `Pile ${pile + 1}`,
  step: (step: number) => `Step ${step + 1}`,
  sides: { you: "You", computer: "Computer" },
  help: "Tap a stone, or type an amount.",
  helpLarge: "Choose a pile, and type an amount.",
  winning: "Your move. **You can force a win.**",
  losing: "Your move, in **a losing position.**",
  thinking: "The computer’s move…",
  won: "No move is left. **You win!**",
  lost: "No move is left. **The computer wins.**",
  amounts: {
    pile: (pile: number) => `From pile ${pile + 1}`,
    step: (step: number) => `From step ${step + 1}`,
    each: "From each pile",
    upTo: (max: string) => `Stones, at most ${max}`,
  },
  both: "Both piles",
  left: "Leave on the left",
  take: "Take",
  lower: "Move down",
  move: {
    take: (who: Who, take: string, pile: number) => `${takes(who)} ${take} from pile ${pile + 1}`,
    both: (who: Who, take: string) => `${takes(who)} ${take} from both piles`,
    split: (move: string, left: string, right: string) => `${move}, leaving ${left} and ${right}`,
    down: (who: Who, take: string, step: number) =>
      `${who ? `${who} moved` : "Move"} ${take} down from step ${step + 1}`,
  },
  did: (move: string) => `${move}.`,
  noHint: "There is no winning move.",
  moreHints: (all: string) => `More of the ${all} winning moves`,
  someHints: (shown: string) => `Only the first ${shown} are listed.`,
  hints: "Hints",
  undo: "Undo",
  restart: "New game",
  pass: "Computer starts",
  layout: "Layout",
  layouts: {
    lines: "One a line",
    contest: "Contest",
    single: "Single case",
    pairs: "Pairs",
    sets: "Sets",
  },
  layoutHelp: {
    lines: "Each line holds the piles of one position.",
    contest: "The number of cases, then for each a count of piles and the piles.",
    single: "A count of piles, then the piles.",
    pairs:
      "The number of cases, then two numbers for each: the pile and m in Bash, or Wythoff’s two piles.",
    sets: "In each block: a count and the amounts; the number of positions; a count and the piles for each. A lone 0 ends the input.",
  },
  firstCase: (piles: string, rule: string) =>
    `The first case was read as the piles ${piles}${rule}.`,
  withMax: (max: string) => `, with m = ${max}`,
  withSet: (set: string) => `, with the amounts ${set}`,
  alsoFits: (layout: string) => `This text fits the layout “${layout}”.`,
  useLayout: "Read it that way",
  positions: "Positions",
  held: (length: string) => `All ${length} characters are kept. Only the start is shown.`,
  clear: "Clear",
  check: "Check",
  summary: (all: number, wins: string) =>
    `${plural(all, "position")}: the first player wins **${wins}**.`,
  columns: ["Line", "Piles", "Winner", "A winning move"],
  listed: (count: number) => `The table shows the first ${count}.`,
  winners: { first: "First", second: "Second" },
  wording: "Write as",
  answers: "Answers",
};
