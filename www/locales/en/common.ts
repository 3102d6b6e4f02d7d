import { int } from "../../base/format.js";
import { isOrder, stepsOf } from "../../base/orders.js";
import type { Exact, Goal, Rules, TieRule } from "../../solver/types.js";
import { duration, series } from "../phrases.js";
import { orders } from "./orders.js";

const TIE_PICKS = {
  "hurt-next": "the one that is worst for the next seat, then for the seat after that, and so on",
  "help-next": "the one that is best for the next seat, then for the seat after that, and so on",
  lowest: "the lowest",
  random: "one at random. Counts are then averages, and can be fractions",
};
const TIES_GO = {
  "hurt-next": "hurt the next seat",
  "help-next": "help the next seat",
  lowest: "go to the lowest call",
  random: "go at random",
};

const list = (items: string[]) =>
  items.join(items.some((item) => item.includes(",")) ? "; " : ", ");

export const common = {
  title: "Number Bomb",
  players: "Players",
  fewerPlayers: "One player fewer",
  morePlayers: "One player more",
  size: "Numbers in play, n",
  goal: "Calling the hidden number",
  goals: { avoid: "Loses", find: "Wins" },
  ties: "Between equal calls",
  tieRules: {
    "hurt-next": "Hurt next",
    "help-next": "Help next",
    lowest: "Lowest",
    random: "Random",
  },
  tieRule: (ties: TieRule): string =>
    `Tie rule: between calls that are equally good for them, a perfect player picks ${isOrder(ties) ? orders.picks(stepsOf(ties)) : TIE_PICKS[ties]}.`,
  rules: ({ players, goal, ties }: Rules): string =>
    `${players} players · the hidden number ${goal === "avoid" ? "loses" : "wins"} · ties ${isOrder(ties) ? orders.name(stepsOf(ties)) : TIES_GO[ties]}`,
  /** Seats count from 0. A writer's names replace these five, so no other message spells a seat. */
  seat: (seat: number) => `Seat ${seat + 1}`,
  /** In the middle of a sentence. */
  seatWithin: (seat: number) => `seat ${seat + 1}`,
  /** In a column of seats. */
  seatTag: (seat: number): number | string => seat + 1,
  seats: (seats: number[]) =>
    `${seats.length > 1 ? "Seats" : "Seat"} ${series(
      seats.map((seat) => seat + 1),
      ", ",
      " and ",
    )}`,
  /** A value for each seat, from the first on. */
  bySeat: (values: string[]) => list(values),
  chance: (goal: Goal): string => (goal === "avoid" ? "Chance of losing" : "Chance of winning"),
  list,
  betweenSentences: " ",
  labelled: (label: string, value: string) => `${label}: ${value}`,
  bestCalls: (count: Exact) => (count === 1 ? "The best call" : `The ${int(count)} best calls`),
  listCalls: (listed: number, count: Exact) =>
    listed < count ? `List the first ${int(listed)}` : "List them all",
  less: "less",
  more: "more",
  working: "Working…",
  timeLeft: (seconds: number) => `About ${duration(seconds, ["s", "min", "h"])} left`,
  stop: "Stop",
  stopped: "Stopped.",
  resume: "Continue",
  takesLong: "This needs a longer computation on your device.",
  compute: "Compute",
  retry: "Try again",
  openPage: "Open it on its own page",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: copy it now",
  share: "Share",
  shareFigure: "Share and data",
  save: (format: string) => `Save ${format}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomAll: "Show all",
  pickHelp: "Pick a place on the plot to read it.",
};
