/** Real tables: habits, teams, passes and weights. Seats count from 1 here. */

import { int } from "../../base/format.js";
import type { Habit } from "../../solver/operations/habits.js";
import type { Goal } from "../../solver/types.js";
import { plural, series } from "../phrases.js";

const passes = (count: number) => plural(count, "pass", "passes");
const CALLS = { random: "at random", middle: "the middle", edge: "the lowest number" };

export const friends = {
  habits: { perfect: "Perfect", random: "Random", middle: "Middle", edge: "Edge" },
  allies: (allies: string) => `with ${allies}`,
  passes,
  table: {
    sentences: (parts: string[]) => parts.map((part) => `${part}.`).join(" "),
    habit: (who: string, many: boolean, habit: Exclude<Habit, "perfect">) =>
      `${who} ${many ? "call" : "calls"} ${CALLS[habit]}`,
    perfect: (all: boolean): string => `Everyone ${all ? "" : "else "}plays perfectly`,
    team: (who: string) => `${who} are a team`,
    passes: (who: string, many: boolean, count: number) =>
      `${who} ${many ? "each hold" : "holds"} ${passes(count)}`,
    weights: (listed: string) => `The hidden number is weighted (${listed})`,
  },
  alone: "The seat that is alone",
  bestForTeam: "Best call for the team",
  pass: "Pass",
  chance: "Chance",
  total: "Out of",
  move: "Move",
  isBest: "Is a best move",
  passReadout: (chance: string, best: boolean) => `Pass: ${chance}${best ? ", a best move" : ""}`,
  weighs: (weight: number) => ` · weight ${int(weight)}`,
  strip: {
    title: "Who is hit by each hidden number",
    alt: (n: number, call: number, chances: string) =>
      `A strip of ${plural(n, "cell")}. After a call of ${call}, the seats’ chances are ${chances}.`,
    none: "With a seat that calls at random, a hidden number can hit more than one seat, so there is no strip to draw.",
    after: (first: string, call: number) => `The seat that is hit, if ${first} calls ${call}`,
    afterPass: "Seat after a pass",
  },
  chances: {
    alt: (n: string, chances: string) =>
      `A line for each seat, against the size. At n = ${n} the chances are ${chances}.`,
  },
  odds: {
    open: "Change the table: habits, teams, passes, lucky numbers",
    labels: { seats: "Seats", teams: "Teams", passes: "Passes", weights: "Weights" },
    tap: "Tap a seat to change it",
    habit: (seat: number) => `How seat ${seat} calls`,
    team: (seat: number) => `Seat ${seat} teams up with`,
    held: (seat: number) => `Passes that seat ${seat} holds`,
    notes:
      "A perfect player puts their team’s total first. A pass is spent in place of a call; a player with a habit saves it for the last number.",
    reset: "Back to the plain game",
    first: (chance: string, goal: Goal) =>
      `Seat 1 goes first, and ${goal === "avoid" ? "loses" : "wins"} **${chance}** of the time. `,
    best: (calls: string[], pass: boolean, perfect: boolean) => {
      const moves = [calls.length ? `call ${series(calls, ", ", " or ")}` : "", pass ? "pass" : ""];
      const move = moves.filter(Boolean).join(", or ");
      return `${perfect ? "It should" : "Its best first move would be to"} **${move}**.`;
    },
  },
  weights: {
    title: "The host’s lucky numbers",
    presets: { even: "None", sevens: "With a 7", round: "Round", inner: "Avoid the ends" },
    illustration: (weight: number) =>
      `These are illustrations, not a survey: each makes its numbers ${weight} times as likely.`,
    axis: "Weight: how likely to be hidden",
    lane: (most: number) => `Weight of each number, from 0 to ${int(most)}`,
    column: "Weight",
    number: "Number",
    help: "Tap or drag sideways to paint your own.",
    keys: "Left and right pick a number, and up and down change its weight. Shift carries that weight along.",
    readout: (number: number, weight: number) => `${number} weighs ${int(weight)}.`,
    typed: "Weights as text; other numbers weigh 1",
    limit: (most: number) => `Lucky numbers need a range of at most ${int(most)} numbers.`,
  },
};
