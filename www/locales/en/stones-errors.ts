/** The stone games' errors, by code. Each message takes the fields of its Rust variant. */

import { int } from "../../base/format.js";
import type { Exact, SolverError } from "../../solver/types.js";
import { plural } from "../phrases.js";
import { stones } from "./stones.js";

type Quoted = { text: string };
type Named = { game: keyof typeof stones.games };
type Limit = { max: Exact };
type Count = { expected: Exact; found: number };

const miscounted = (things: string) => (e: Count) =>
  `The count of ${things} is ${int(e.expected)}, but ${int(e.found)} follow${e.found === 1 ? "s" : ""}.`;

export const stonesErrors = {
  zeroMax: () => "A move takes at least one stone, so this cannot be 0.",
  emptySet: () => "The set is empty. Give at least one amount.",
  zeroInSet: () => "The set cannot hold 0, since a move takes at least one stone.",
  notACode: (e: Quoted) =>
    `“${e.text}” is not an octal code. Write a point and then digits from 0 to 7, like .77.`,
  notOctal: (e: Quoted) => `“${e.text}” is not an octal digit. Only 0 to 7 may follow the point.`,
  digitBeforePoint: () =>
    "Only 0 may stand before the point, since a move takes at least one stone.",
  emptyCode: () => "The code has no digit but 0, so it allows no move.",
  codeTooLong: (e: Limit) => `The code is too long. The limit is ${e.max} digits.`,
  noMisere: (e: Named) => `Misère play is not solved here for the game “${stones.games[e.game]}”.`,
  fixedPiles: (e: Count) => `This game has ${plural(e.expected, "pile")}, not ${int(e.found)}.`,
  onePileOnly: (e: { found: number }) =>
    `This figure shows one pile, not ${int(e.found)}. The figure “xor” shows several.`,
  lonePile: () => "One Bash pile needs no xor. Give two or more, or use the figure “rounds”.",
  noMisereXor: () => "The xor does not decide a subtraction game in misère play.",
  tooManyPiles: (e: Limit) => `Too many piles. The limit here is ${int(e.max)}.`,
  pileOutOfReach: (e: Limit & { pile: Exact }) =>
    `${int(e.pile)} is out of reach. No period was found for these rules, so the limit is ${int(e.max)}.`,
  misereTooLarge: (e: { piles: number; positions: number }) =>
    `Misère sums do not follow xor, and this one is too large to search. The limit is ${e.piles} piles and ${int(e.positions)} positions.`,
  noSuchPile: () => "There is no such pile.",
  pileOutOfTurn: () => "Take from the first pile that is not empty.",
  takeOutOfRange: (e: Limit) => `A move takes at most ${int(e.max)}.`,
  pileTooSmall: (e: { size: Exact }) => `This pile holds only ${int(e.size)}.`,
  takeNotInSet: (e: { take: Exact }) => `${int(e.take)} is not in the set.`,
  takeNotInCode: (e: { take: Exact }) => `The code allows no move that takes ${int(e.take)}.`,
  partsNotInCode: (e: { take: Exact; parts: number }) =>
    `The code allows no move that takes ${int(e.take)} and leaves ${["nothing", "one pile", "two piles"][e.parts]}.`,
  wrongParts: (e: { rest: Exact }) =>
    `That leaves ${int(e.rest)} in all, so no more can stay on the left.`,
  foreignMove: () => "This game has no such move.",
  emptyPaste: () => "Paste at least one position.",
  tooManyNumbers: (e: Limit) => `Too many numbers. The limit is ${int(e.max)}.`,
  ambiguousList: (e: { text: string }) =>
    `“${e.text}” reads as one number or as several. Write one number in plain digits, or put a comma and a space between several.`,
  badBrackets: () => "Use one pair of brackets, on one line, around all the piles of a position.",
  wrongPileCount: miscounted("piles"),
  missingCases: miscounted("cases"),
  extraCases: (e: Pick<Count, "expected">) =>
    `The count of cases is ${int(e.expected)}, but the text goes on.`,
  noCaseCount: () => "In this layout, the number of cases stands alone on the first line.",
  noPositionCount: () => "After the amounts comes the number of positions, on a line of its own.",
  wrongAmountCount: miscounted("amounts"),
  wrongCaseLength: (e: Count) =>
    `A case is ${plural(e.expected, "number")}, but this line has ${int(e.found)}.`,
  caseMisfit: () => "The case that begins here does not have the numbers that the layout asks for.",
  noPiles: () => "Type at least one number.",
  blankCell: () => "A cell is blank. Write 0 for an empty pile, or take the extra separator out.",
  ambiguousLayout: () => stones.whichLayout,
  unknownWord: (e: Quoted) =>
    `“${e.text}” is not a word of a pattern. The words are cases, count, piles, amounts, pile, max, ground and until-0.`,
  casesNotFirst: () => "“cases” can only be the first word.",
  untilNotLast: () => "“until-0” can only be the last word.",
  countWithoutList: () => "Each “count” needs its own “piles” or “amounts” after it.",
  groundWithoutPiles: () => "“ground” must come before “piles”, and after their “count”.",
  repeatedWord: (e: Quoted) => `“${e.text}” can only come once.`,
  patternWithoutPiles: () => "A pattern needs “pile” or “piles”, as in “cases count piles”.",
  patternTooLong: (e: Limit) => `The pattern is too long. The limit is ${e.max} words.`,
  extraText: () => "The text goes on after its last position.",
  layoutNotForGame: (e: Named & { layout: string }) =>
    `“${e.layout}” cannot hold positions of the game “${stones.games[e.game]}”.`,
  onLine: (e: { line: number; cause: SolverError }, describe: (cause: SolverError) => string) =>
    `Line ${e.line}: ${describe(e.cause)}`,
};
