/** The figures that look past the cycle: tie rules, waves and the atlas. */

import type { Goal } from "../../solver/types.js";

export const waves = {
  rules: (players: string, goal: Goal): string =>
    `${players} players · the hidden number ${goal === "avoid" ? "loses" : "wins"}`,
  less: "Last seat hit less",
  more: "Hit more",
  lastOffset: "Last seat’s offset",
  seen: (length: string, n: string) =>
    `A wave ${length} sizes long is seen up to n\u00a0=\u00a0${n}. It is not proved.`,
  none: (n: string) => `No wave stands clear of the noise up to n\u00a0=\u00a0${n}.`,
  periodic: (period: string) => `Every wave here fits into the proved period of ${period}.`,
  ties: {
    title: "Four ways to break a tie",
    caption:
      "The same sizes, folded into rows, under four rules for choosing among equally good calls. Upright stripes mean that the odds repeat.",
    alt: (verdicts: string) => `A fold of the sizes for each tie rule. ${verdicts}.`,
    proved: (period: string) => `Period ${period}, proved`,
    none: (searched: string) => `No period to ${searched}`,
    tooLong: "Fractions too long",
    axis: (columns: number) => `Place in a row of ${columns} sizes`,
    readout: (n: string, cases: string) => `n\u00a0=\u00a0${n}, cases above a fair share: ${cases}`,
  },
  spectrum: {
    title: "The waves in the noise",
    caption:
      "The last seat’s odds, taken apart into waves of every length. Noise is a low floor, and a real wave is a spike.",
    alt: "The strength of each length of wave. ",
    lengthAxis: "Length of the wave, in sizes",
    amplitudeAxis: "Height of the wave, in cases",
    clear: "Clear wave",
    faint: "Faint peak",
    label: (length: string) => `${length} sizes`,
    readout: (length: string, amplitude: string, isClear: boolean) =>
      `Length ${length}, height ${amplitude} cases: ${isClear ? "it stands clear of the noise" : "too faint to call a wave"}`,
  },
  wave: {
    title: "Fold at a fractional width",
    caption: "Each cell is the average of many sizes.",
    hint: "**Change the row width** until the stripes stand upright.",
    alt: (width: string, upright: boolean) =>
      `The last seat’s odds, folded at a width of ${width}. The stripes ${upright ? "stand" : "do not stand"} upright. `,
    upright: "Upright: this is the wave’s length",
    blurred: "The wave’s length, blurred by noise",
    slanted: "Not upright yet",
    noWave: "No wave to line up",
    place: "Fraction of the row",
    rowColumn: "From n",
    width: "Row width",
    anyWidth: "Or type one",
    dial: "Common calls, in waves",
    turns: " waves",
  },
  atlas: {
    title: "An atlas of the game",
    caption: "Each cell traces the last seat’s odds as n grows.",
    hint: "Pick one to read its verdict.",
    alt: (periods: number, waves: number, others: number) =>
      `A grid of players by tie rule. Proved periods: ${periods}. Waves that are only seen: ${waves}. Neither: ${others}.`,
    key: { period: "✓ Proved period", wave: "≈ Wave, only seen", neither: "? Neither" },
    goals: { avoid: "Avoid it", find: "Find it" },
    period: "Period",
    wave: "Wave",
    noneUpTo: (n: string) => `Neither to ${n}`,
    cell: (players: number, ties: string) => `${players} players, ${ties.toLowerCase()}`,
    proved: (period: string, start: string | false) =>
      `period ${period}, proved ${start ? `from n\u00a0=\u00a0${start} on` : "for every n"}`,
    seen: (length: string, n: string) => `a wave ${length} long, seen up to ${n}`,
    open: (n: string) => `no period and no clear wave up to ${n}`,
    explore: "Explore",
  },
};
