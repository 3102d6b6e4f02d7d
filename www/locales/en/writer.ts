/** What a writer's own options add to a figure. */

import { series } from "../phrases.js";

export const writer = {
  together: (names: string[]) => series(names, ", ", " and "),
  whose: (value: string, name: string) => `${value} (${name})`,
  outOfView: (note: string) => `${note} (out of view)`,
  noSuchSeat: (seat: number) => `There is no seat ${seat} to highlight.`,
  against: (first: string, second: string) => `${first} vs ${second}`,
  marked: (notes: string[]) => `Marked: ${notes.join("; ")}.`,
  aboveFair: "Cases above a fair share",
  unset: (option: string) => `${option} not set`,
  variant: "Variant",
  /** What an option is called where it has no control of its own. `n` is the same in every language. */
  options: {
    players: "Players",
    goal: "Goal",
    ties: "Tie rule",
    call: "Call",
    seat: "Seat",
    row: "Row",
    step: "Calls made",
    branch: "Branch",
    open: "Open branches",
    bar: "Bar",
    fold: "Row width",
    orders: "Players in the orders",
    piles: "Piles",
    pile: "Pile",
    cell: "Cell",
    size: "Pile size",
  } as Partial<Record<string, string>>,
  /** Words for an option that no line of rules mentions. Of a real table's, that is one left empty. */
  settings: {
    seats: () => "Everyone plays perfectly",
    teams: () => "No teams",
    passes: () => "No passes",
    weights: () => "No weights",
    hints: (shown) => (shown === "true" ? "With the winning move" : "Without the winning move"),
    friends: (habit) => `Friends call ${habit === "random" ? "at random" : "the middle"}`,
  } as Partial<Record<string, (value: string) => string>>,
};

type Cause = { code: string };

export const writerErrors = {
  noSeatsToName: () => "This figure names no seat, so it leaves this option out.",
  noSeatColours: () => "This figure does not colour the seats, so it leaves this option out.",
  noAxisToMark: () =>
    "This figure has no axis of sizes or calls to mark, so it leaves this option out.",
  figuresOnly: () => "Only a figure takes this option, so this tool leaves it out.",
  tooManyNotes: (e: { max: number }) => `A plot has room for ${e.max} notes at most.`,
  notAQuery: (e: { text: string }) => `“${e.text}” is not a query. Write it like players=4&n=11.`,
  inSecondSet: (e: { option?: string; cause: Cause }, describe: (cause: Cause) => string) =>
    `${e.option ? `${e.option}: ` : ""}${describe(e.cause)}`,
};
