import { int } from "../../base/format.js";
import type { Period } from "../../solver/types.js";

export const explore = {
  presets: {
    four: "The published record",
    five: "Waves of five",
    six: "Waves of six",
    seven: "Waves of seven",
  },
  upTo: "Sizes up to",
  computed: (rows: string, all: string, memory: string) =>
    `${rows} of ${all} rows computed. The whole table takes about ${memory}.`,
  proved: ({ start, period }: Period, last: number) =>
    `**Period ${int(period)}, proved** ${start > 1 ? `from n = ${int(start)} on` : "for every n"}. The plots go up to n = ${int(last)}.`,
  unproved: (searched: number) => `**No period up to ${int(searched)}.**`,
  offset: "Offset",
  density: {
    title: "Every seat’s offset, at every size",
    caption: (wins: boolean): string =>
      `An offset is a seat’s count of hidden numbers times the number of players, minus n. Zero is a fair share, and ${wins ? "higher" : "lower"} is better. Stronger colour means more sizes.`,
    alt: (seats: string, first: string, last: string) =>
      `The offset at every size from ${first} to ${last}, in a colour for each seat: ${seats}.`,
    logarithmic: "Logarithmic n",
    seatsShown: "Seats shown",
    allSeats: "All seats",
    someSeats: (seats: number[]) => `Seats ${seats.join(", ")}`,
    offsets: (offsets: string, count: number) => `${count > 1 ? "offsets" : "offset"} ${offsets}`,
    notComputed: "not computed yet",
    spanColumns: ["From n", "To n"],
    extremeColumns: (seat: string) => [`${seat} least`, `${seat} greatest`],
  },
  goTo: "Go to n",
  earlier: "Earlier",
  later: "Later",
  chanceAt: (chance: string, n: string) => `${chance} at n = ${n}`,
  rowsTitle: "Offsets and lowest best call",
  call: "Call",
  spread: {
    title: "Average and spread",
    caption:
      "The mark is the average, the box one standard deviation each way, and the line the whole range.",
    alt: (averages: string) => `Each seat’s offsets. Their averages, from seat 1 on: ${averages}.`,
    note: "Pick a seat to see it alone in the plot above.",
    columns: ["Average", "Standard deviation", "Least", "Greatest"],
  },
  growth: {
    title: "How the offsets grow",
    caption:
      "Both axes are logarithmic: a power of n is a straight line, and bounded offsets level off.",
    axis: "Furthest offset from 0 so far",
    alt: (n: string, records: string) =>
      `Each seat’s furthest offset from 0, against the size. Up to ${n}: ${records}.`,
    readout: (n: string, records: string) => `Up to n = ${n}: ${records}`,
  },
  calls: {
    title: "The most used calls",
    caption:
      "The caller moves last in the numbers it cuts off, so it seeks a lopsided size that favours the last seat (in bold).",
    columns: ["Call", "Sizes", "Share", "Cuts off", "Its offsets"],
    counted:
      "A call is counted from the nearer end, at every size where it is a best call. Candidates may come from a sample, which can miss a call used well under 1% of the time.",
  },
  check: {
    title: (rows: number) => `Check the ${rows} published rows for four players`,
    caption: (author: string, title: string, last: string) =>
      `${author} published them in the forum thread ${title}. The last is at n = ${last}, and your browser computes every row up to there.`,
    recompute: (rows: number) => `Recompute all ${rows}`,
    agreeing: (agree: number, all: number) => `${agree} of ${all} rows agree. `,
    mirrors:
      "Each shows its offsets and best calls. Most published rows list one call of a mirrored pair.",
  },
};
