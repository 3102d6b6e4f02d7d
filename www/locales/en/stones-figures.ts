/** What each figure of the stone games is called, what it shows, and what a reader can do with it. */

export const stonesFigures = {
  rounds: {
    title: "Bash: a pile is rounds, and a remainder",
    caption:
      "A move takes 1 to m stones, and the reply can always make it m + 1: one round. So whoever starts on whole rounds loses.",
    misere:
      "In misère play the last stone loses, so set it aside. The rest is rounds of m + 1, and whoever starts on whole rounds loses.",
    hint: "Drag to change the pile.",
  },
  leads: {
    title: "Ordered Nim: who holds the lead",
    caption:
      "Piles are emptied from the left. Whoever opens one has the lead, and keeps it by leaving one stone. A pile of 1 passes it on.",
    misere:
      "Piles are emptied from the left, and here the last stone loses. Leaving one stone keeps the lead. A pile of 1 passes it on.",
    hint: "Tap a pile to switch it between 1 and 3.",
  },
  xor: {
    title: "Nim: pair the powers of two",
    caption:
      "Each pile is split into groups of 1, 2, 4, 8… The xor adds up the columns that do not pair. A winning move pairs them all.",
    misere:
      "In misère play the last stone loses. Pair every column of 1, 2, 4, 8… as usual, until only one pile is above 1.",
    hint: "In Nim, tap a group to add or remove it.",
  },
  mex: {
    title: "Where the values come from",
    caption:
      "Look at the values of the piles one move away. The least number that is missing, their mex, is this pile’s Grundy value.",
    hint: "Step up from 0.",
  },
  grundy: {
    title: "One pile’s values, folded",
    caption:
      "Each pile size’s value, from 0 up, in rows. When a row is as long as the period, each column settles on one value.",
    hint: "Slide to change the rows.",
  },
  wythoff: {
    title: "Wythoff: two lines of lost pairs",
    caption:
      "A move goes left, down, or equally both. The lost pairs follow the golden ratio, φ ≈ 1.618.",
    hint: "Drag the position.",
  },
  zeckendorf: {
    title: "Fibonacci Nim: take the least term",
    caption:
      "Cut off the largest of 1, 2, 3, 5, 8, 13, 21… that fits, again and again. You win just when you may take the last piece.",
    hint: "Drag to change the pile.",
  },
  staircase: {
    title: "Staircase: only odd steps count",
    caption:
      "Stones move down one step. What lands on an odd step can be moved on, so those steps play as Nim.",
    hint: "Tap a step to add a stone.",
  },
};

/** The words of art in the view's messages, by their places in the lesson. */
export const stonesTerms = {
  won: /force a win|player to move wins/,
  lost: /losing (position|sizes)|player to move loses/,
  round: /\bround\b/,
  lead: /the lead\b/,
  xor: /\bxor\b/,
  grundy: /Grundy values?/,
  mex: /\bmex\b/,
  repeat: /\bperiod\b|repeat for ever/,
  misere: /misère play/,
};
