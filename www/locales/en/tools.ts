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
};
