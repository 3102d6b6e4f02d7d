/**
 * How tie orders such as `hurt2-help3` are spelt. The solver judges their seats, and a test holds
 * what this file takes for the same order to the solver's view.
 */

import { range } from "./numbers.js";

/** What the mover wishes one seat. Seats count from the mover as 1, as they are written. */
export interface Step {
  seat: number;
  helps: boolean;
}

export type Order = `${"hurt" | "help"}${number}${string}`;

export function isOrder(ties: string): ties is Order {
  return /^(hurt|help)\d/.test(ties);
}

/** The steps that some text names. */
export function stepsOf(text: string): Step[] {
  const found = text.matchAll(/(hurt|help)\D*(\d+)/g);
  return Array.from(found, ([, aim, seat]) => ({ seat: Number(seat), helps: aim === "help" }));
}

export function writeOrder(steps: Step[]): Order {
  return steps.map(({ seat, helps }) => `${helps ? "help" : "hurt"}${seat}`).join("-") as Order;
}

/**
 * The `players − 2` steps of a rule that can decide a tie. To hurt one of the last two seats is to
 * help the other, so the last step is for the earlier of them. Orders that mean the same thus agree.
 */
export function inFull(ties: string, players: number): Step[] {
  const named = stepsOf(ties).filter(({ seat }) => seat <= players);
  const rest = range(2, players).filter((seat) => !named.some((step) => step.seat === seat));
  const steps = [...named, ...rest.map((seat) => ({ seat, helps: ties === "help-next" }))];
  const [one, other] = steps.splice(-2);
  if (!one || !other) return [];
  return [...steps, one.seat < other.seat ? one : { seat: other.seat, helps: !one.helps }];
}

/** The seats that the step after those for the seats `before` may be for, in an order in full. */
export function seatsAfter(before: number[], players: number): number[] {
  const left = range(2, players).filter((seat) => !before.includes(seat));
  return left.length > 2 ? left : left.slice(0, -1);
}

/** A rule without its steps for seats that are not at the table. */
export function fitted<Rule extends string>(ties: Rule, players: number) {
  const kept = stepsOf(ties).filter(({ seat }) => seat <= players);
  if (!isOrder(ties)) return ties;
  return kept.length > 0 ? writeOrder(kept) : "hurt-next";
}

/** Whether a rule can be shown for so many players. If not, the solver says why. */
export function suits(ties: string, players: number): boolean {
  const seats = stepsOf(ties).map(({ seat }) => seat);
  return seats.every((seat, at) => seat > 1 && seat <= players && seats.indexOf(seat) === at);
}
