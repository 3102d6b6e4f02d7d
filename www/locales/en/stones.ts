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
  learn: "New to this game? Take the lesson",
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
    alone: (take: string) => `Take ${take}`,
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
  /** Each example’s name, and what it holds. */
  layouts: {
    lines: ["One a line", "Each line holds the piles of one position."],
    contest: ["Contest", "The number of cases, then for each a count of piles and the piles."],
    single: ["Single case", "A count of piles, then the piles."],
    "cases piles": ["Cases, one a line", "The number of cases, then a line of piles for each."],
    "count piles": [
      "Counted, to the end",
      "A count of piles and the piles, again and again to the end of the text.",
    ],
    "count piles until-0": [
      "Counted, until 0",
      "A count of piles and the piles, again and again until a 0.",
    ],
    "pile until-0": ["One pile, until 0", "One pile for each case, until a 0."],
    pairs: [
      "Pairs",
      "The number of cases, then two numbers for each: the pile and m in Bash, or Wythoff’s two piles.",
    ],
    "pile max": ["Pile and m", "The pile and m for each case, to the end of the text."],
    "cases count ground piles": [
      "Ground first",
      "The number of cases, then for each a count, the stones on the ground, and the steps.",
    ],
    "count pile amounts": [
      "Pile, then amounts",
      "A count of amounts and the one pile, then the amounts.",
    ],
    sets: [
      "Sets",
      "In each block: a count and the amounts; the number of positions; a count and the piles for each. A lone 0 ends the input.",
    ],
  },
  otherLayout: "Another…",
  pattern: "Pattern",
  patternHelp:
    "The words of one case, in order: cases (first only) is the number of cases; count is the length of the next list; piles or amounts is that list; pile is one pile; max is the limit on a move; ground is counted but is no pile; until-0 (last only) stops at a 0. For example: cases count piles.",
  whichLayout: "This text reads in more than one way. Which is meant?",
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
