/** The words on the stone games' plots. */

type Size = number | string;

export const stonesPlots = {
  over: "No move is left.",
  moverWins: "The player to move wins.",
  moverLoses: "The player to move loses.",
  size: "Stones in the pile",
  stones: "Stones",
  pileOf: (size: Size) => `A pile of ${size}`,

  leftOver: (sum: string, length: string, max: string, left: string | false, hasSpare: boolean) =>
    `${sum}: ${hasSpare ? "the loser’s last stone, " : ""}rounds of ${length} (m = ${max}), and ${left || "none"} left over.`,
  losingSize: "Losing size",
  wonKey: "W: won for the player to move",
  lostKey: "L: lost",
  letters: { won: "W", lost: "L" },
  round: (count: number) => `round ${count}`,
  empty: (isLost: boolean) =>
    `A pile of 0 is ${isLost ? "lost" : "won"}: the other player took the last stone.`,
  lostPile: (size: number) => `A pile of ${size} is lost: every move leaves a won pile.`,
  wonPile: (size: number, lost: number | undefined) =>
    `A pile of ${size} is won: a move leaves ${lost === undefined ? "a lost pile" : `${lost}, which is lost`}.`,

  binary: { remainders: "The remainders in binary", values: "The piles’ Grundy values in binary" },
  xor: "xor",
  value: "Value",
  xorIs: (xor: string, hasOdd: boolean) =>
    `The xor is ${xor}: ${hasOdd ? "not every" : "every"} column pairs.`,
  countAs: {
    remainders: "A pile counts as its remainder.",
    values: "A pile counts as its Grundy value.",
  },
  endgame: "At most one value is above 1, so the aim is now to leave an odd number of ones.",
  joined: "A line joins two groups that pair.",
  paired: "Paired",
  unpaired: "Unpaired",
  afterMove: "After the move",
  inBinary: (sum: string, bits: string) => `${sum}, or ${bits} in binary.`,

  ones: (count: number, skipsLast: boolean) =>
    `Front 1s: ${count}${skipsLast ? " (the last pile never counts)" : ""}. That is ${count % 2 ? "odd, so the lead changes hands" : "even, so the lead comes back"}.`,
  takers: "A stone has the colour of the player who takes it.",
  one: "Front 1s",
  holdsLead: "The lead",
  wins: "wins",
  opener: "Opened by",
  plan: "Plan",
  plans: { forced: "no choice", takeAll: "takes all", leaveOne: "leaves one" },
  shortPlans: { forced: "must", takeAll: "all", leaveOne: "leave 1" },
  opens: {
    forced: (who: string) => `${who} must take its one stone.`,
    takeAll: (who: string) => `${who} takes it all, so the other player comes next.`,
    leaveOne: (who: string) => `${who} leaves one stone, which the other player must take.`,
  },
  emptyPile: "It is empty, and is passed over.",

  oddOnly: "The grey steps do not change who wins.",
  ground: "Out",
  counts: "It is odd, so it counts as a Nim pile.",
  idle: "It is even, so its stones do not change who wins.",

  gap: (gap: string, lower: string, smaller: string) =>
    `The piles differ by ${gap}, and ${gap}φ rounds down to ${lower}. The smaller pile is ${smaller}${smaller === lower ? "" : `, not ${lower}`}.`,
  now: "Now",
  lost: "Lost pair",
  moves: "Moves",
  pair: (one: number, other: number, isLost: boolean) =>
    `${one} and ${other}: ${isLost ? "lost, since no move reaches another lost pair" : "won, since a move reaches a lost pair"}.`,
  pairColumns: ["Smaller pile", "Larger pile"],

  leastTerm: (sum: string | undefined, least: string, inReach: boolean) =>
    `${sum ? `${sum}. The least term, ${least},` : `${least} is a Fibonacci number, and`} is ${inReach ? "within" : "out of"} reach.`,
  lastStone: (size: number) => `The box marks the pile’s last stone, number ${size}.`,
  term: "Term",
  least: "Least term",
  largerTerms: "Larger terms",
  lastStones: (count: string) => `The last ${count} stones`,
  reach: (pile: string, max: string) => `${pile}. This move may take up to ${max}.`,
  fits: (term: string, rest: string) =>
    term === rest ? `${term} fits exactly` : `${term} fits in ${rest}`,

  onePile: "At most one pile has a move, so its own wins and losses decide.",
  search: "No formula covers this sum, so every position below it was searched.",

  mexAxis: "Stones in the pile, under its Grundy value",
  reached: "Values that are one move away",
  splits: "Two piles count as the xor of their values.",
  mexColumns: ["Take", "Leaves", "Value"],
  from: (pile: string) => `pile of ${pile}`,
  parts: (piles: number[]) => piles.join(" and "),
  mexIs: (size: number, seen: string, value: number) =>
    `From a pile of ${size}, the moves lead to the values {${seen}}. The least one missing, their mex, is ${value}.`,
  noMove: (size: number) =>
    `A pile of ${size} has no move, so nothing is reached and its value is 0.`,
  noValues: "Grundy values do not decide misère play, so there is no mex to work out.",

  grundy: "Grundy value",
  outcome: "1 = win, 0 = loss",
  grundyPlot: "Grundy values and their period",
  outcomePlot: "Wins and losses of one pile",
  period: (period: string, start: string) => `Proved: **period ${period}** from size ${start}. `,
  outcomePeriod: (period: string, start: string) =>
    `Wins and losses alone have period ${period} from size ${start}. `,
  noPeriod: (last: string) => `**No period up to size ${last}.** `,
  searching: "Looking for the period… ",
  tooWide: "That is too long for a row of the fold. ",
  noRoom: "The largest amount puts the period out of reach. ",
  repeats: (period: string, start: string) => `Period ${period}, from size ${start}`,
  notFound: "No period found",
  zero: (isGrundy: boolean) => `${isGrundy ? "Grundy value " : ""}0 (lost)`,
  firstPeriod: "First period",
  inPlay: "Pile in play",
  rowLength: "Row length",
  column: "Place in the row",
  rowStart: "Size at the start of the row",
  reading: (size: string, value: number) => `A pile of ${size} has the value ${value}.`,
};
