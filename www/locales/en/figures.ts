import type { Goal } from "../../solver/types.js";

type Verdict = "best" | "tied" | "worse";
type BandKind = { exact: boolean; hasBest: boolean };

export const figures = {
  seatAxis: "Seat",
  cases: "Cases",
  fairShare: "Fair share",
  seats: {
    title: "Each seat’s chance",
    caption: "Seat 1 calls first, and everyone plays perfectly.",
    note: (n: string) => `With the numbers 1 to ${n}.`,
    alt: (chance: string, n: string, values: string) =>
      `A bar for each seat. ${chance} on ${n} numbers, from seat 1 on: ${values}.`,
  },
  risk: {
    title: "What each call does to the caller",
    caption: "The two halves mirror each other, so a call counts from either end.",
    alt: (n: string, calls: string) =>
      `The caller’s chance after each of the ${n} possible calls.${calls && ` The best include ${calls}.`}`,
    bestCall: "Best call",
    tiedCall: "Loses only on the tie rule",
    otherCall: "Other calls",
    bandOfCalls: "Range over neighbouring calls",
    callAxis: "Number called",
    chanceAxis: (goal: Goal): string =>
      `The caller’s chance of ${goal === "avoid" ? "losing" : "winning"}`,
    changeAxis: "The caller’s cases, against a best call",
    columns: ["First call", "Last call", "Fewest cases", "Most cases", "Has a best call"],
    callReadout: (call: string, chance: string, verdict: Verdict) =>
      `Call ${call}: ${chance}${{ best: ", a best call", tied: ", as good for the caller but not by the tie rule", worse: "" }[verdict]}`,
    bandReadout: (first: string, last: string, least: string, most: string, kind: BandKind) =>
      `Calls ${first} to ${last}: ${least} to ${most}${kind.exact ? " cases" : ""}${kind.hasBest ? ", with a best call" : ""}`,
  },
};
