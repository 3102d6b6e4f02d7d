import { int } from "../../base/format.js";

type Ends = { low: number; high: number };
type Call = { call: number };

export const partyErrors = {
  tooManyNumbers: (e: { size: number; max: number }) =>
    `That makes ${int(e.size)} numbers. The limit is ${int(e.max)}.`,
  backwardRange: (e: Ends) => `${e.low} to ${e.high} runs backwards. Put the smaller number first.`,
  callOutOfPlay: (e: Call & Ends) =>
    `${e.call} is not in play. Call a number from ${e.low} to ${e.high}.`,
  nothingHigher: (e: Call) => `It cannot be higher: ${e.call} is the highest number left.`,
  nothingLower: (e: Call) => `It cannot be lower: ${e.call} is the lowest number left.`,
  boundsContradict: (e: Ends) =>
    `These bounds contradict the earlier ones, which leave only ${e.low} to ${e.high}. Check whether the ends count, or undo a wrong entry.`,
  boundsEmpty: (e: Ends) =>
    `No number lies between ${e.low} and ${e.high}. Do this host’s ends count?`,
  boundsUnchanged: (e: Ends) =>
    `These bounds still leave ${e.low} to ${e.high}. If someone called an end, enter it as a call.`,
  gameOver: (e: Call) => `The game is over: the number was ${e.call}.`,
  noSuchSeat: () => "There is no such seat.",
  wrongLength: (e: { given: number; expected: number }) =>
    `This list needs ${e.expected} items, and has ${e.given}.`,
  emptyItem: () => "This list has an empty item.",
  badWeight: (e: { text: string }) => `“${e.text}” is not a weight. Write it like 7:3 or 40-60:2.`,
  weightOutOfRange: (e: Ends & { number: number }) =>
    `${e.number} has a weight, but the numbers run from ${e.low} to ${e.high}.`,
  weighedTwice: (e: { number: number }) => `${e.number} has two different weights.`,
  noWeight: () => "Every weight is 0, so no number can be hidden.",
  noWeightLeft: (e: Ends) =>
    e.low === e.high
      ? `${e.low} weighs 0, so it cannot be hidden.`
      : `Every number from ${e.low} to ${e.high} weighs 0, so none of them is hidden.`,
  tooManyPasses: (e: { max: number }) => `A seat may hold at most ${e.max} passes.`,
  tooManyPassesInAll: () =>
    "These are too many passes for one table. Give out fewer, or to fewer seats.",
  noSuchPasses: () => "That seat has no pass left.",
  weightsFixSize: () => "Weights belong to one range, so they cannot be shown at other sizes.",
  otherSeating: () => "These odds belong to another table.",
  oneSeat: () => "Give a habit for each seat, as in perfect,random.",
  seatCount: () => "A table has 2 to 12 seats.",
  oneOwnSeat: () => "Exactly one seat must be yours.",
  damagedGame: () =>
    "The game in this link is damaged, perhaps cut short in copying. Ask for the link again, or start a new game below.",
  newerGame: () =>
    "This game was saved by a newer version of Number Bomb. Open it there, or start a new game below.",
  otherViewsGame: () =>
    "This game belongs to the other view: played games open in “play”, and advised ones in “advise”.",
};
