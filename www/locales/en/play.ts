import type { Move } from "../../solver/operations/habits.js";
import type { Goal } from "../../solver/types.js";
import { plural } from "../phrases.js";

const whose = (name: string, your = "Your") => (name === "You" ? your : `${name}’s`);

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
    person: "",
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
    `What took each seat’s chance of ${goal === "avoid" ? "losing" : "winning"} from start to end, in percentage points, so ${goal === "avoid" ? "minus" : "plus"} is good. **Own** and **others’** calls count where they differed from what the odds expected. **Luck** is where the number turned out to be. Each figure is rounded, so a row may miss its end by a tenth or two.`,
  seatColumns: ["Seat", "Start", "Own", "Others’", "Luck", "End"],
  callsTitle: "Call by call",
  callsNote:
    "In percentage points. **Gave up** is how much worse the call was for the caller than a best one. **Paid by** lists all whom it left worse off than a best call. **Luck** is how far the answer then moved the caller’s chance.",
  lastCalls: (count: number) => `The last ${count} calls. The plot’s data has them all.`,
  callColumns: ["Caller", "Call"],
  best: "Best",
  gaveUp: "Gave up",
  teamGaveUp: "The team gave up",
  tied: "Gave up nothing, but broke the tie rule",
  paid: "Paid by",
  luck: "Luck",
  bareRule: (goal: Goal): string =>
    `Whoever calls the hidden number ${goal === "avoid" ? "loses" : "wins"}.`,
  pick: (low: number, high: number) =>
    low === high ? `Only ${low} is left.` : `Pick a number from ${low} to ${high}.`,
  friends: "Friends on one phone",
  howMany: "How many are playing?",
  opener: "Who starts the next round",
  openers: (goal: Goal) => ({
    loser: `The ${goal === "avoid" ? "loser" : "winner"}`,
    rotate: "Each in turn",
  }),
  hider: "Who hides the number",
  hiders: { page: "This page", host: "A host" },
  secretIntro:
    "Hand the phone to the host, who picks the number in secret and sits this round out.",
  secret: (range: string) => `Hidden number, ${range}`,
  secretName: "Hidden number",
  hide: "Hide it and start",
  cancel: "Cancel",
  evenDraw:
    "The odds assume that every number is as likely to be hidden, which a host’s pick seldom is.",
  round: (round: number) => `Round ${round}`,
  nextRound: "Next round",
  tally: (goal: Goal, hits: number) => `${goal === "avoid" ? "lost" : "won"} ${hits}`,
  scoresAfter: (rounds: number) => `After ${plural(rounds, "round")}`,
  scoreColumns: (goal: Goal) => [goal === "avoid" ? "Lost" : "Won", "Predicted"],
  scoresNote: "Predicted adds up a seat’s chance at the start of each round, and is rounded. ",
  earlier: "Earlier nights",
  addPerson: "Add a person",
  bringBack: (name: string) => `Bring back ${name}`,
  gone: (name: string) => `${name} (left)`,
  fromNextRound: "Your changes to the table begin with the next round.",
  nightGoesOn: "The next game adds to these scores, whoever comes or goes.",
  otherGoal:
    "Wins and losses do not add up, so the next game starts a new night. This one is kept under Earlier nights.",
  newNight: "Start a new night",
  tableMode: "Table mode",
  leaveTableMode: "Leave table mode",
  began: (name: string, goal: Goal, chance: string, fair: string) =>
    `${whose(name)} chance of ${goal === "avoid" ? "losing" : "winning"} began at ${chance}, where a fair share is ${fair}. `,
  choicesMoved: (raised: boolean, points: string) =>
    `The calls that the table chose ${raised ? "raised" : "lowered"} it by ${points} percentage points, and luck did the rest. `,
  allLuck: "The calls that the table chose left it about the same: this was luck. ",
  worstCall: (name: string, call: Move, points: string, best: Move, forTeam: boolean) =>
    `The worst ${call === "pass" ? "move" : "call"} was ${whose(name, "your")} ${call}, which gave up ${points} points${forTeam ? " for the team" : ""} against ${best === "pass" ? "a pass" : `a call of ${best}`}.`,
  noBadCall: "Every call was about as good as a best one.",
  fullReview: "The round in figures",
  aboutTheSame: "About the same",
};
