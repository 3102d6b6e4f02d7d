import { int } from "../../base/format.js";
import type { Goal, Period } from "../../solver/types.js";
import { plural } from "../phrases.js";

type Verdict = "best" | "tied" | "worse";
type BandKind = { exact: boolean; hasBest: boolean };

export const figures = {
  seatAxis: "Seat",
  cases: "Cases",
  fairShare: "Fair share",
  pattern: "Pattern",
  casesOf: (seat: number) => `Seat ${seat + 1} cases`,
  extraOf: (seat: number) => `Seat ${seat + 1} cases − m`,
  sizeReadout: (n: string, cases: string, pattern?: string) =>
    `n = ${n}: the seats are hit in ${cases} cases${pattern ? ` · pattern\u00a0${pattern}` : ""}`,
  repeats: ({ start, period }: Period) =>
    `${start > 1 ? `From n = ${int(start)} on, the` : "The"} odds repeat every ${int(period)} sizes.`,
  noPeriod: (searched: string) => `These rules show no period up to ${searched}.`,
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
  chances: {
    title: "Each seat’s odds as the range grows",
    caption:
      "The bomb can hide in n places, or cases. A bar shows how many more of them hit a seat than its fair share.",
    alt: "A lane of bars for each seat, with a bar for each size. ",
    axis: (goal: Goal): string =>
      `Cases above a fair share (${goal === "avoid" ? "lower" : "higher"} is better)`,
    scale: "Vertical scale",
    scales: { distance: "From fair", chance: "Chance" },
    repeatsFrom: (start: string) => `Repeats from ${start}`,
  },
  fold: {
    title: "Fold the sizes into rows",
    caption:
      "Each cell is one size, in the colour of its odds. **Change the row width** until the stripes stand upright.",
    alt: (columns: number, locked: boolean) =>
      `The sizes in rows of ${columns}, coloured by their odds. The stripes ${locked ? "stand" : "do not stand"} upright. `,
    rowWidth: "Row width",
    rowStart: "n at the start of the row",
    rowStartBySeat: "n at the start of the row; colour: best seat",
    place: "Place in the row",
    other: "Unsettled",
    bestSeat: "Best seat",
    matching: (share: string) => `${share} of cells match the one above`,
    locked: (start?: string) => `✓ Locked: all rows alike${start ? ` from ${start}` : ""}`,
  },
  patterns: {
    title: "The patterns of the cycle",
    caption:
      "The bars are the seats, above or below a fair share. Under them are each seat’s cases.",
    alt: (count: number, listed: string) =>
      `A key of ${plural(count, "pattern")}, with each seat’s cases: ${listed}.`,
    readout: (name: string, size: string, cases: string) =>
      `${name}: with ${size}, the seats are hit in ${cases} cases`,
  },
  wheel: {
    title: "The cycle as a wheel",
    caption: "Each step clockwise adds one number to the range. The arrows add the usual call.",
    alt: (period: number, call: number | null) =>
      `A wheel of ${period} places, each with its pattern.${call ? ` Arrows join places ${call} apart.` : ""} `,
    readout: (position: number, period: number, name: string, call: number, route?: string) =>
      `n mod ${period} = ${position}: pattern ${name}${route ? `. In steps of ${call}: ${route}` : ""}`,
  },
  exceptions: {
    title: "Where the usual call fails",
    caption: "Each tick is a size at which another call is better. Pick one to see which.",
    axis: (call: number) => `Is ${call} a best call?`,
    usual: (call: number) => `${call} is best`,
    count: (count: number) => plural(count, "exception"),
    alwaysBest: (call: number, exceptions: number, last: number) =>
      `Counting from either end, **number ${call} is a best call at every larger size**${exceptions ? `, with ${plural(exceptions, "exception")}, the last at ${int(last)}` : ""}.`,
    oftenBest: (call: number, uses: number, last: number) =>
      `Counting from either end, number ${call} is the most used call: it is a best call at **${plural(uses, "size")}** from ${call + 1} to ${int(last)}.`,
    isBest: (n: string, call: number) => `At n = ${n}, ${call} is a best call.`,
    notBest: (n: string, call: number) => `At n = ${n}, ${call} is not a best call.`,
    best: (n: string, call: string, cases: string) =>
      `At n = ${n}, calling ${call} gives the seats ${cases}.`,
    instead: (call: number, cases: string) => ` Calling ${call} gives ${cases}.`,
  },
};
