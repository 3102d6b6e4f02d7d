/** The stone games' errors, by code. Each message takes the fields of its Rust variant. */

import { int } from "../../base/format.js";
import type { Exact, SolverError } from "../../solver/types.js";

type Limit = { max: Exact };
type Count = { expected: Exact; found: number };

export const stonesErrors = {
  zeroMax: () => "A move takes at least one stone, so this cannot be 0.",
  emptySet: () => "The set is empty. Give at least one amount.",
  zeroInSet: () => "The set cannot hold 0, since a move takes at least one stone.",
  tooManyPiles: (e: Limit) => `Too many piles. The limit here is ${int(e.max)}.`,
  pileOutOfReach: (e: Limit & { pile: Exact }) =>
    `${int(e.pile)} is out of reach. No period was found for this set, so the limit is ${int(e.max)}.`,
  misereTooLarge: (e: { piles: number; positions: number }) =>
    `Misère sums do not follow xor, and this one is too large to search. The limit is ${e.piles} piles and ${int(e.positions)} positions.`,
  noSuchPile: () => "There is no such pile.",
  pileOutOfTurn: () => "Take from the first pile that is not empty.",
  takeOutOfRange: (e: Limit) => `A move takes at most ${int(e.max)}.`,
  pileTooSmall: (e: { size: Exact }) => `This pile holds only ${int(e.size)}.`,
  takeNotInSet: (e: { take: Exact }) => `${int(e.take)} is not in the set.`,
  emptyPaste: () => "Paste at least one position.",
  tooManyNumbers: (e: Limit) => `Too many numbers. The limit is ${int(e.max)}.`,
  ambiguousList: (e: { text: string }) =>
    `“${e.text}” reads as one number or as several. Write one number in plain digits, or put a comma and a space between several.`,
  badBrackets: () => "Use one pair of brackets, on one line, around all the piles of a position.",
  wrongPileCount: (e: Count) =>
    `The count of piles is ${int(e.expected)}, but ${int(e.found)} follow.`,
  missingCases: (e: Count) =>
    `The count of cases is ${int(e.expected)}, but ${int(e.found)} follow.`,
  extraCases: (e: Pick<Count, "expected">) =>
    `The count of cases is ${int(e.expected)}, but the text goes on.`,
  noCaseCount: () => "In the contest layout, the number of cases stands alone on the first line.",
  onLine: (e: { line: number; cause: SolverError }, describe: (cause: SolverError) => string) =>
    `Line ${e.line}: ${describe(e.cause)}`,
};
