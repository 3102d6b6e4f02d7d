import { int } from "../../base/format.js";
import type { Goal, Period } from "../../solver/types.js";
import { plural } from "../phrases.js";

type Verdict = "best" | "tied" | "worse";
type BandKind = { exact: boolean; hasBest: boolean };

export const figures = {
  seatAxis: "Seat",
  cases: "Cases",
  exactCases: ["Numerator", "Denominator"],
  exactly: (cases: string) => ` (exactly ${cases} cases)`,
  fairShare: "Fair share",
  pattern: "Pattern",
  casesOf: (seat: string) => `${seat} cases`,
  extraOf: (seat: string) => `${seat} cases − m`,
  sizeReadout: (n: string, cases: string, pattern?: string) =>
    `n = ${n}: the seats are hit in ${cases} cases${pattern ? ` · pattern\u00a0${pattern}` : ""}`,
  repeats: ({ start, period }: Period) =>
    `${start > 1 ? `From n = ${int(start)} on, the` : "The"} odds repeat every ${int(period)} sizes.`,
  noPeriod: (searched: string) => `These rules show no period up to ${searched}.`,
  seats: {
    title: "Each seat’s chance",
    caption: (first: string) => `${first} calls first, and everyone plays perfectly.`,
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
    twin: (size: string) => `The chosen n repeats ${size}`,
    endsAt: (size: string) => `The chosen n is past the end, ${size}`,
    repeatsFrom: (start: string) => `Repeats from ${start}`,
  },
  strip: {
    title: "A call splits the game in two",
    hint: "**Drag along the top strip** to try another call.",
    alt: (n: number, call: number, cases: string) =>
      `A strip of ${plural(n, "cell")}, above the two smaller games that a call of ${call} leaves. The seats are hit in ${cases} cases.`,
    axis: "Who is hit if the bomb is at this number?",
    hidden: "Hidden number",
    total: (seat: string, cases: number) => `${seat}: ${plural(cases, "case")}`,
    movesOn: "The colours shift by one seat",
    part: (size: number) => `a game of ${size}`,
    cases: (first: string, cases: number, n: number, goal: Goal) =>
      `${first} ${goal === "avoid" ? "loses" : "wins"} in ${cases} of ${plural(n, "case")}`,
    none: "When ties are settled at random, a hidden number can hit more than one seat, so there is no strip to draw.",
  },
  lopsided: {
    title: "How the last seat fares",
    caption: "Each bar is one size of game.",
    alt: (last: number, kindest: number) =>
      `A bar for each size from 1 to ${last}. The last seat is best off at ${kindest}.`,
    readout: (size: string, above: string) => `${size} · last seat: ${above}`,
  },
  lap: {
    title: "Once round the table",
    caption: "Each strip is what one call takes out of play.",
    hint: "Pick one to stop there.",
    alt: (players: number, call: number) =>
      `${players} strips of ${call} cells, with the colours moved on by one seat each time. Together they give every seat ${call} cases.`,
    casesBySeat: "Cases for each seat",
    calls: (seat: string, call: number) => `${seat} calls ${call}`,
    gone: (calls: number, call: number) => `${calls} × ${call} = ${calls * call} numbers gone`,
    next: (seat: string, again: boolean) => `${seat} calls next${again ? ", as at the start" : ""}`,
    readout: (calls: number, cases: string, fair: boolean) =>
      `After ${plural(calls, "call")} the seats have ${cases} cases: ${fair ? "exactly fair" : "not yet fair"}.`,
    none: (most: number) =>
      `This needs rules under which one call is best for ever, and at most ${most} players.`,
  },
  shift: {
    title: "Every call has a twin",
    caption: "The larger part has the colour of its pattern.",
    hint: "**Drag the call.**",
    alt: (n: string, larger: string, same: boolean) =>
      `Games of ${n} and ${larger} numbers, cut so that their smaller parts are equal. The two calls leave the seats ${same ? "equally" : "differently"} far from fair.`,
    axis: "Number",
    game: (n: string, call: string) => `${n} numbers, call ${call}`,
    part: (size: string, pattern: string) => `${size} · ${pattern}`,
    aboveFair: "Seats, above fair:",
    same: "✓ The same outcome",
    different: "Different outcomes",
    readout: (larger: string, start: string, settled: boolean) =>
      `The larger part has ${larger} numbers, and the repeat ${settled ? "holds" : "only holds"} from ${start}.`,
    tooLarge: (most: string) => `This can draw up to ${most} numbers.`,
  },
  fold: {
    title: "Fold the sizes into rows",
    caption: "Each cell is one size, in the colour of its odds.",
    hint: "**Change the row width** until the stripes stand upright.",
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
    caption:
      "Each step clockwise adds one number to the range. An arrow adds room for one more usual call.",
    alt: (period: number, call: number | null) =>
      `A wheel of ${period} places, each with its pattern.${call ? ` Arrows join places ${call} apart.` : ""} `,
    readout: (position: number, period: number, name: string, call: number, route?: string) =>
      `n mod ${period} = ${position}: pattern ${name}${route ? `. In steps of ${call}: ${route}` : ""}`,
  },
  exceptions: {
    title: "Where the usual call fails",
    caption: "Each tick is a size at which another call is better.",
    hint: "Pick one to see which.",
    axis: (call: number) => `Is ${call} a best call?`,
    usual: (call: number) => `${call} is best`,
    count: (count: number) => plural(count, "exception"),
    alwaysBest: (call: number, exceptions: number, last: number) =>
      `Counting from either end, **number ${call} is a best call at every larger size**${exceptions ? `, with ${plural(exceptions, "exception")}, the last at ${int(last)}` : ""}.`,
    oftenBest: (call: number, uses: number, last: number) =>
      `Counting from the nearer end, number ${call} is the most used call: it is a best call at **${plural(uses, "size")}** up to ${int(last)}.`,
    isBest: (n: string, call: number) => `At n = ${n}, ${call} is a best call.`,
    notBest: (n: string, call: number) => `At n = ${n}, ${call} is not a best call.`,
    best: (n: string, call: string, cases: string) =>
      `At n = ${n}, calling ${call} gives the seats ${cases}.`,
    instead: (call: number, cases: string) => ` Calling ${call} gives ${cases}.`,
  },
};
