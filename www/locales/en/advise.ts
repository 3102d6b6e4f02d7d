import type { Goal } from "../../solver/types.js";

export const advise = {
  intro: "For the best call at every turn, say where you sit, then enter each call as it is made.",
  yourSeat: "You call",
  place: (seat: number) => `${seat + 1}${["st", "nd", "rd"][seat] ?? "th"}`,
  friends: "Your friends call",
  habits: { random: "At random", middle: "The middle", edge: "The edge", perfect: "Perfectly" },
  mixed: "Each their own way",
  me: "Me",
  notes: {
    person: "advised",
    perfect: "perfect",
    random: "random",
    middle: "middle",
    edge: "edge",
  },
  more: "Names, each friend’s habit, and rules",
  start: "Get advice",
  earlier: "Earlier games",
  saveCard: "Save this card",
  wrongTurn: "Wrong turn? Tap whoever calls next.",
  call: "Call",
  move: "Best move",
  plainRule:
    "This rule is for a table with no teams, passes or lucky numbers. The advice takes them all into account.",
  risk: (goal: Goal, chance: string, forTeam: boolean) =>
    `Your ${forTeam ? "team’s " : ""}chance of ${goal === "avoid" ? "losing" : "winning"} is then **${chance}**. `,
  gain: (middle: number, chance: string, points: string) =>
    `That is **${points} percentage points** better than calling the middle (${middle}: ${chance}).`,
  noGain: (middle: number, exactly: boolean, forTeam: boolean) =>
    `The middle, ${middle}, is ${exactly ? "just as good" : "about the same"} for ${forTeam ? "your team" : "you"}.`,
  waiting: (goal: Goal, chance: string) =>
    `Your chance of ${goal === "avoid" ? "losing" : "winning"} is **${chance}**. Enter the next call.`,
  assumption:
    "The odds assume that your friends keep their habits, and that you follow the advice from here on. ",
  byBounds: "Enter bounds",
  someoneHit: "It was hit",
  answers: { lower: "It’s lower", hit: "Hit", higher: "It’s higher" },
  from: "From",
  to: "To",
  ends: "When this host says “50 to 88”, it leaves",
  endChoices: { excluded: "51 to 87", included: "50 to 88" },
  narrow: "Narrow the range",
  boundsNote:
    "Leave a bound empty if it has not changed. Each bound that moves counts as one turn.",
};
