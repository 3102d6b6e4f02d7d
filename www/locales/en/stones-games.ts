/** Each stone game's rule, who wins it, and why. */

export const stonesGames = {
  bash: {
    rule: "**Bash.** Two players take turns to remove 1 to m stones from one pile.",
    winner:
      "The player to move loses just when the pile is **a multiple of m\u00a0+\u00a01**. From any other size, take the remainder.",
    why: "When your opponent takes t, you can always take m\u00a0+\u00a01\u00a0−\u00a0t. Each such round leads from one multiple to the next, and the last of them is 0.",
    misere: "Aim to leave 1 instead of 0. The losing sizes all move up by one.",
  },
  nim: {
    rule: "**Nim.** Two players take turns to remove any number of stones from one pile.",
    winner:
      "The player to move loses just when **the xor of the piles is 0**: written in binary, every column has an even number of ones.",
    why: "A move changes one pile, so it always spoils an xor of 0. If the xor is x ≠ 0, some pile p has a 1 in the leftmost odd column. Cutting it down to p\u00a0⊕\u00a0x makes every column even again.",
    misere:
      "Play as usual until only one pile has more than one stone. Then cut that pile to 0 or 1, so as to leave an odd number of single stones.",
  },
  "ordered-nim": {
    rule: "**Ordered Nim.** Two players take turns to remove any number of stones, but only from the first pile that is not empty.",
    winner:
      "Count the piles of one stone at the front, never counting the last pile. The player to move loses just when **that count is odd**.",
    why: "A single stone offers no choice and passes the lead. Whoever opens a larger pile can empty it or leave one stone, and so decides who opens the next. One of those two choices must win.",
    misere: "The last pile counts too, and the winner leaves its last stone to the opponent.",
  },
  subtraction: {
    rule: "**Subtraction games.** Two players take turns to remove stones from one pile, and the amount must come from a given set.",
    winner:
      "A pile’s Grundy value is the least whole number that is not the value of any pile one move away. The player to move loses just when **the xor of these values is 0**.",
    why: "A pile of value g can move to every lower value and never to g, like a Nim pile of g. Each value depends on a fixed stretch of earlier ones, so once such a stretch comes back, the values repeat for ever.",
    misere:
      "The xor no longer works. One pile still has a period of wins and losses, but several piles must be searched.",
  },
};
