import { plural } from "../phrases.js";

export const tree = {
  title: "One game, call by call",
  caption:
    "A bar is a range, with each seat’s cases: the sum of the two parts under it, and the 1 that hits the caller.",
  hint: "**Pick a bar**, and again to close or open it.",
  alt: (n: number, seat: string, call: number, cases: string) =>
    `A game of ${plural(n, "number")} as a tree, in which ${seat} calls ${call} and each part goes to the next seat. The seats are hit in ${cases} cases.`,
  numberAxis: "Hidden number",
  turnAxis: "After a call by",
  start: "Start",
  lower: (span: string) => `Lower: ${span}`,
  hit: (call: number) => `The call: ${call}`,
  higher: (span: string) => `Higher: ${span}`,
  total: (span: string) => `Cases in ${span}`,
  noNumbers: "none",
  columns: ["Lowest number", "Highest number", "Seat to call", "Call"],
  casesOf: (seat: string) => `${seat} cases`,
  readout: (span: string, seat: string, call: number, cases: string, open: boolean) =>
    `On ${span}, ${seat} calls ${call}. Cases: ${cases}${open ? "" : " · closed"}`,
  none: "When ties are settled at random, play can go more than one way, so there is no single tree to draw.",
};
