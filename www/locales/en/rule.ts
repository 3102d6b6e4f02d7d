import type { Friends } from "../../solver/operations/habits.js";

const COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const PLACES = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

const count = (count: number) => COUNTS[count] ?? count;
const place = (place: number) => PLACES[place] ?? place + (ENDINGS[ordinals.select(place)] ?? "th");

export const rule = {
  title: "A rule to remember",
  sentence: (players: number, step: number, few: number) =>
    `With ${count(players)} players, call the ${place(step)} number from either end; with ${count(few)} or fewer left, call the middle.`,
  alwaysEnd: (players: number) =>
    `With ${count(players)} players, always call the lowest or the highest number left.`,
  alwaysMiddle: (players: number) => `With ${count(players)} players, always call the middle.`,
  /** `gain` and `shortfall` are in percentage points, or false if too small to matter. */
  verdict: (friends: Friends, gain: string | false, shortfall: string | false) =>
    `If your friends call ${friends === "random" ? "at random" : "the middle"}, ${gain ? `it beats a fair share by ${gain} points` : "it does about the same as a fair share"}. ${shortfall ? `Best play gains ${shortfall} more.` : "Best play does about the same."}`,
  middleWillDo: " The middle is about as good.",
  bars: { fair: "Fair share", middle: "The middle", rule: "This rule", best: "Best play" },
  meanings: {
    fair: "An equal share for every player",
    middle: "Always calling the middle",
    rule: "Keeping to this rule",
    best: "A best call at every turn",
  },
  axis: (n: string) => `Chance of losing, on ${n} numbers`,
  note: "Each chance is averaged over the seats that you might get.",
  table: (players: number, n: string) => `${players} players · n = ${n} · averaged over the seats`,
  way: "Way to play",
  friends: "Your friends call",
  habits: { random: "At random", middle: "The middle" },
};
