/** The solver's errors, by code. Each message takes the fields of its Rust variant. */

import { int, megabytes } from "../../base/format.js";
import type { Exact, SolverError } from "../../solver/types.js";
import { partyErrors } from "./party-errors.js";
import { stonesErrors } from "./stones-errors.js";
import { valueErrors } from "./values.js";
import { writerErrors } from "./writer.js";

type Quoted = { text: string };

/** A code without a message, or a message that reads a field its error lacks, is a type error. */
type Messages = {
  [Error in SolverError as Error["code"]]: (error: Error, describe: never) => string;
} & Record<"crashed" | "noWasm" | "needsPerfect" | "notShown", () => string> &
  Record<"notARange", (error: Quoted) => string> &
  typeof valueErrors &
  typeof writerErrors;

export const errors = {
  ...partyErrors,
  emptyNumber: () => "Enter a whole number.",
  notANumber: (e: Quoted) => `“${e.text}” is not a number. Write it in digits.`,
  negative: (e: Quoted) => `“${e.text}” is negative.`,
  fractional: (e: Quoted) => `“${e.text}” is not a whole number.`,
  badGrouping: (e: Quoted) => `“${e.text}” is badly grouped. Write it in plain digits.`,
  ambiguousNumber: (e: Quoted) => `“${e.text}” reads two ways. Write it in plain digits.`,
  tooSmall: (e: Quoted & { min: Exact }) => `“${e.text}” is too small. The least is ${int(e.min)}.`,
  tooLarge: (e: Quoted & { max: Exact }) => `“${e.text}” is too large. The limit is ${int(e.max)}.`,
  notARange: (e: Quoted) => `“${e.text}” is not a range. Write it like 400-600.`,
  inexactNumber: (e: Quoted) => `${e.text} is too large to be exact. Pass it as text.`,
  unknownChoice: (e: Quoted & { choices: string[] }) =>
    `“${e.text}” is not one of: ${e.choices.join(", ")}.`,
  badOrder: (e: Quoted) =>
    `“${e.text}” is not an order. Write hurt or help and a seat for each step, as in hurt2-help3.`,
  orderNamesMover: () => "Seat 1 is whoever is calling. An order names the other seats, from 2 on.",
  seatNamedTwice: (e: { seat: number }) => `The order names seat ${e.seat} twice.`,
  seatOutOfRange: (e: { seat: number; players: number }) =>
    `The order names seat ${e.seat}, but the seats end at ${e.players}.`,
  missingOption: () => "A value is required.",
  wrongType: () => "This is the wrong kind of value.",
  beyondReach: (e: { n: Exact; limit: Exact }) =>
    `${int(e.n)} is out of reach. No period was found for these rules, so every smaller size must be computed first, and the limit is ${int(e.limit)}.`,
  fractionOverflow: (e: { limit: Exact }) =>
    `With ties at random, the exact fractions grow too long after n = ${int(e.limit)}. Fewer players reach further.`,
  outOfMemory: (e: { bytes?: Exact }) =>
    e.bytes === undefined
      ? "This device has too little free memory to start. Close some tabs or apps, and try again."
      : `This device could not spare ${megabytes(e.bytes)} of memory. Try a smaller size.`,
  needsPerfect: () =>
    "This needs perfect players, with no teams, passes or weights, so it leaves this option out.",
  notShown: () => "This cannot show that option, and leaves it out. The odds view can.",
  crashed: () => "The solver stopped unexpectedly. Nothing you entered is lost.",
  noWasm: () => "This needs WebAssembly, which this site blocks or this browser is too old for.",
  ...stonesErrors,
  ...valueErrors,
  ...writerErrors,
} satisfies Messages;
