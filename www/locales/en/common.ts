import { int } from "../../base/format.js";
import type { Exact, Goal, Rules, TieRule } from "../../solver/types.js";
import { duration } from "../phrases.js";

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
    `Tie rule: between calls that are equally good for them, a perfect player picks ${TIE_PICKS[ties]}.`,
  rules: ({ players, goal, ties }: Rules): string =>
    `${players} players · the hidden number ${goal === "avoid" ? "loses" : "wins"} · ties ${TIES_GO[ties]}`,
  seat: (seat: number) => `Seat ${seat + 1}`,
  chance: (goal: Goal): string => (goal === "avoid" ? "Chance of losing" : "Chance of winning"),
  list: (items: string[]) => items.join(items.some((item) => item.includes(",")) ? "; " : ", "),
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
