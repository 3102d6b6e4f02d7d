/** Tie rules as orders: their control, their sentences, and their part of the atlas. */

import type { Step } from "../../base/orders.js";

const aim = (helps: boolean): string => (helps ? "help" : "hurt");
const picks = (steps: Step[]) =>
  steps
    .map(({ seat, helps }) => `the ${helps ? "best" : "worst"} for seat\u00a0${seat}`)
    .join(", then ");
const REST = ", then the worst for any other seats in turn";

export const orders = {
  choice: "Your order",
  place: (place: number) => `Step ${place}`,
  step: ({ seat, helps }: Step) => `${helps ? "Help" : "Hurt"} seat ${seat}`,
  name: (steps: Step[]) =>
    steps.map(({ seat, helps }) => `${aim(helps)} seat\u00a0${seat}`).join(", then "),
  picks: (steps: Step[]) => `${picks(steps)}${REST}, counting themselves as seat\u00a01`,
  readBack: (steps: Step[], players: number) =>
    `Of equal calls, take ${picks(steps) || "any"}${steps.length + 2 < players ? REST : ""}. Whoever is calling is seat\u00a01.`,
  atlas: {
    grid: "Tie rules to compare",
    named: "Named rules",
    all: (count: number, players: number) => `${players} players, ${count} orders`,
    title: (count: number, players: number) => `All ${count} tie orders of ${players} players`,
    caption:
      "A row says which seats decide a tie, first to last, and a column what the mover wishes each. The mover is seat 1. Each cell traces the last seat’s odds as n grows.",
    alt: (periods: number, waves: number, others: number) =>
      `A grid of seats by wishes. Proved periods: ${periods}. Waves that are only seen: ${waves}. Neither: ${others}.`,
    seats: "Seats",
    wishes: "Wishes, in order",
    aim,
  },
};
