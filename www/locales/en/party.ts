/** What the play and advise views share. A message that holds a name is never passed to `rich`. */

import { int } from "../../base/format.js";
import type { Goal } from "../../solver/types.js";

const team = (letter: string) => `Team ${letter.toUpperCase()}`;

export const party = {
  you: "You",
  turn: (name: string) => (name === "You" ? "Your turn" : `${name} to call`),
  called: (name: string, call: number, higher: boolean) =>
    `${name} called ${call}: it’s ${higher ? "higher" : "lower"}`,
  inPlay: (size: number) =>
    size === 1 ? "Only one number is left" : `${int(size)} numbers in play, both ends included`,
  outcome: (name: string, goal: Goal) =>
    goal === "avoid" ? `Boom! ${name} hit the bomb.` : `${name} found it and won!`,
  number: "Number called",
  slider: "Pick a number",
  down: "One lower",
  up: "One higher",
  sound: "Sound",
  undo: "Undo",
  again: "Play again",
  leave: "New game",
  resume: "Back to the last game",
  forget: "Forget",
  tableOf: (seats: number) => `A table of ${seats}`,
  remove: (name: string) => `Remove ${name}`,
  low: "Lowest number",
  high: "Highest number",
  nameOf: (seat: string) => `Name for ${seat}`,
  habitsNote:
    "Perfect makes a best call, knowing the others’ habits. Random calls any number left, middle the middle one, and edge the lowest.",
  more: (count: number) => `and ${int(count)} more`,
  riskTitle: (name: string, forTeam: boolean) =>
    forTeam
      ? `Every call, for ${name === "You" ? "your" : `${name}’s`} team`
      : `Every call, for ${name === "You" ? "you" : name}`,
  riskCaption: (forTeam: boolean) =>
    `The ${forTeam ? "whole team’s" : "caller’s"} chance over the whole game after each call. Mind the scale: it is stretched to show small differences.`,
  extras: "Teams, passes and lucky numbers",
  extrasNote:
    "A team shares its fate, so perfect bots and the advice put the team first. A pass skips your turn, and is given back each round.",
  lists: { teams: "Teams", passes: "Passes" },
  team,
  alone: "No team",
  teamOf: (name: string) => `Team: ${name}`,
  teamOutcome: (letter: string, goal: Goal) =>
    `${team(letter)} ${goal === "avoid" ? "loses" : "wins"} this round.`,
  passes: (count: number) => (count > 1 ? `${count} passes` : count ? "1 pass" : "No pass"),
  passesOf: (name: string) => `Passes: ${name}`,
  passEach: "Give everyone one pass",
  noPasses: "Take all passes away",
  pass: "Pass",
  passRisk: (goal: Goal, chance: string, forTeam: boolean) =>
    `(then ${chance} ${forTeam ? "for the team " : ""}to ${goal === "avoid" ? "lose" : "win"})`,
  teamAxis: (goal: Goal): string =>
    `The team’s chance of ${goal === "avoid" ? "losing" : "winning"}`,
  orPass: "or pass",
  passFor: (name: string) => `${name} passes`,
  passed: (name: string) => `${name} passed`,
  weighted: "The odds go by the host’s lucky numbers. ",
  weightsDrawn: "Taller is more likely to be hidden",
  bestMove: "Best move",
  bestCall: "Best call",
  callReadout: (call: number, chance: string, best?: boolean) =>
    `Call ${call}: ${chance}${best ? ", a best call" : ""}`,
};
