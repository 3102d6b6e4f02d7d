/** What the play and advise views share. A message that holds a name is never passed to `rich`. */

import { int } from "../../base/format.js";
import type { Goal } from "../../solver/types.js";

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
  riskTitle: (name: string) => `Every call, for ${name === "You" ? "you" : name}`,
  riskCaption:
    "The caller’s chance over the whole game after each call. Mind the scale: it is stretched to show small differences.",
  bestCall: "Best call",
  callReadout: (call: number, chance: string, best?: boolean) =>
    `Call ${call}: ${chance}${best ? ", a best call" : ""}`,
};
