import type { Goal } from "../../solver/types.js";

export const play = {
  rule: (goal: Goal) =>
    `One number is hidden. Call numbers in turn, and the range closes in. Whoever calls it ${goal === "avoid" ? "loses" : "wins"}.`,
  start: "Start the game",
  setup: "Players, range and rules",
  kinds: {
    person: "Person",
    perfect: "Perfect bot",
    random: "Random bot",
    middle: "Middle bot",
    edge: "Edge bot",
  },
  notes: {
    person: "person",
    perfect: "perfect",
    random: "random",
    middle: "middle",
    edge: "edge",
  },
  botNames: { perfect: "Ace", random: "Dice", middle: "Half", edge: "Inch" },
  call: "Call",
  hints: "Hints",
  ifCalled: (chance: string, call: number) => `${chance} after a call of ${call}`,
  bestFor: (name: string) => `Best calls for ${name === "You" ? "you" : name}`,
  assumption: "The odds assume that bots keep their habits and that people play perfectly. ",
  reviewTitle: "How the odds moved",
  reviewCaption: "Each seat’s chance after every answer, from what the table knew at the time.",
  callsAxis: "Calls made",
  atStart: "At the start",
  calledIt: (name: string, call: number) => `${name} called ${call}: that was it`,
  seatsTitle: "Skill or luck?",
  seatsNote: (goal: Goal) =>
    `What took each seat’s chance of ${goal === "avoid" ? "losing" : "winning"} from start to end, in percentage points, so ${goal === "avoid" ? "minus" : "plus"} is good. **Own** and **others’** calls count where they differed from what the odds expected. **Luck** is where the number turned out to be.`,
  seatColumns: ["Seat", "Start", "Own", "Others’", "Luck", "End"],
  callsTitle: "Call by call",
  callsNote:
    "In percentage points. **Gave up** is how much worse the call was for the caller than a best one. **Paid by** lists all whom it left worse off than a best call. **Luck** is how far the answer then moved the caller’s chance.",
  lastCalls: (count: number) => `The last ${count} calls. The plot’s data has them all.`,
  callColumns: ["Caller", "Call"],
  best: "Best",
  gaveUp: "Gave up",
  tied: "Gave up nothing, but broke the tie rule",
  paid: "Paid by",
  luck: "Luck",
};
