import { int } from "../../base/format.js";
import type { Period } from "../../solver/types.js";
import { run, series } from "../phrases.js";

export const tools = {
  odds: {
    sit: (seats: number[]) =>
      run(seats)
        ? `Take **any of seats ${run(seats)}**. `
        : `Take **seat ${series(seats, ", ", " or ")}**. `,
    fairSeats: "**Every seat is as good** as another. ",
    call: (calls: string[], mirrored: boolean) =>
      `Seat 1 goes first, and should **call ${series(calls, ", ", " or ")}**${mirrored ? ", counting from either end" : ""}.`,
    anyCall: "Seat 1 goes first, and **any call** will do.",
  },
  cycle: {
    settles: (players: number, { start, period }: Period, patterns: number) =>
      `With ${players} perfect players and n numbers, the odds ${start > 1 ? `settle at **n\u00a0=\u00a0${int(start)}** into` : "follow"} **${int(patterns)}\u00a0patterns** that repeat **every\u00a0${int(period)}** sizes.`,
    unsettled: (players: number, searched: number) =>
      `With ${players} perfect players, these rules show **no period up to ${int(searched)}**.`,
    markedSize: "Marked size, n",
    beyond: (n: string, like?: string) =>
      `n = ${n} is past the end of the plots${like ? `, so they mark ${like}, at the same place in the cycle` : ""}.`,
    lock: (width: number) => `Lock at ${width}`,
    whyTitle: (call: number) => `Why call ${call}?`,
    cutsOff: (size: number, cases: string, own: string) =>
      ` It cuts off a range of ${int(size)}, where the seats in turn are hit in ${cases} cases. The caller comes last there, and gets ${own}.`,
  },
};
