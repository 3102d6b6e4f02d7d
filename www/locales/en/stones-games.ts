/** Each stone game's rule, who wins it, and why. */

export interface Theory {
  rule: string;
  winner: string;
  why: string;
  /** Only where misère play is solved. */
  misere?: string;
}

const games = {
  bash: {
    rule: "Take turns to remove **1 to m stones** from one pile.",
    winner:
      "The player to move loses just when the pile is **a multiple of m\u00a0+\u00a01**. From any other size, take the remainder.",
    why: "When your opponent takes t, you can always take m\u00a0+\u00a01\u00a0−\u00a0t. Each such round leads from one multiple to the next, and the last of them is 0.",
    misere: "Aim to leave 1 instead of 0. The losing sizes all move up by one.",
  },
  nim: {
    rule: "Take turns to remove **any number of stones** from one pile.",
    winner:
      "The player to move loses just when **the xor of the piles is 0**: written in binary, every column has an even number of ones.",
    why: "A move changes one pile, so it always spoils an xor of 0. If the xor is x ≠ 0, some pile p has a 1 in the leftmost odd column. Cutting it down to p\u00a0⊕\u00a0x makes every column even again.",
    misere:
      "Play as usual until only one pile has more than one stone. Then cut that pile to 0 or 1, so as to leave an odd number of single stones.",
  },
  "ordered-nim": {
    rule: "Take turns to remove any number of stones, but only from **the first pile that is not empty**.",
    winner:
      "Count the piles of one stone at the front, never counting the last pile. The player to move loses just when **that count is odd**.",
    why: "A single stone offers no choice and passes the lead. Whoever opens a larger pile can empty it or leave one stone, and so decides who opens the next. One of those two choices must win.",
    misere: "The last pile counts too, and the winner leaves its last stone to the opponent.",
  },
  subtraction: {
    rule: "Take turns to remove stones from one pile, in **one of the allowed amounts**.",
    winner:
      "A pile’s Grundy value is the mex of the values one move away: the least whole number that is not among them. The player to move loses just when **the xor of these values is 0**.",
    why: "A pile of value g can move to every lower value and never to g, like a Nim pile of g. Each value depends on a fixed stretch of earlier ones, so once such a stretch comes back, the values repeat for ever.",
    misere:
      "The xor no longer works. One pile still has a period of wins and losses, but several piles must be searched.",
  },
  staircase: {
    rule: "Take turns to move any number of stones **down one step**. From step 1 they leave the game. Whoever cannot move loses.",
    winner:
      "Only steps 1, 3, 5 and so on count. The player to move loses just when **the xor of the odd steps is 0**.",
    why: "Stones that your opponent brings onto an odd step, you can move straight on, which undoes the change. Stones that leave an odd step are as good as taken. So the odd steps play as Nim.",
  },
  wythoff: {
    rule: "Take turns to remove any number from one of two piles, or **the same number from both**. Whoever cannot move loses.",
    winner:
      "Let the piles differ by d. The player to move loses just when **the smaller pile is ⌊dφ⌋**, where φ is the golden ratio, (1\u00a0+\u00a0√5)\u00a0/\u00a02.",
    why: "Every pile size is in exactly one such pair, and so is every difference. A move keeps a pile or the difference, so it cannot lead from one pair to another, while any other position has a move to one. In code, use an integer square root: floats misjudge large piles.",
  },
  fibonacci: {
    rule: "Take turns to remove **at most twice what the last move took**. The first move may take any number but all. Whoever cannot move loses.",
    winner:
      "Write the pile as a sum of Fibonacci numbers, always using the largest that fits. The player to move wins just when **the least term may be taken**. So the first player loses just when the pile is a Fibonacci number.",
    why: "Each term is more than twice the next. After you take the least, your opponent cannot take the new least term, and whatever they take leaves one that you can.",
  },
  octal: {
    rule: "Take turns to remove neighbouring stones from a row, which may **split it in two**. A code says how. Whoever cannot move loses.",
    winner:
      "A pile’s Grundy value is the mex of the values one move away, and two parts count as the xor of theirs. The player to move loses just when **the xor of all the values is 0**.",
    why: "A pile of value g plays like a Nim pile of g. Once the second half of the table repeats earlier values, every split of a larger pile has a twin one period earlier, so they repeat for ever (Guy and Smith). Try .16, which takes long to settle, or .6, which nobody has seen settle.",
  },
};

export const stonesGames: Record<keyof typeof games, Theory> = games;
