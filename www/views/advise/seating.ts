/** The reader among their friends. A name and a habit belong to a person, and move together. */

import { range } from "../../base/numbers.js";
import type { SeatKind } from "../party/seats.js";

type Options = { seats: SeatKind[]; names: string[] };

/** The habit of the first friend, which a newcomer is assumed to share. */
export function usualHabit(seats: SeatKind[]): SeatKind {
  return seats.find((kind) => kind !== "person") ?? "random";
}

/** Seats the reader at `seat` of `count`, and the friends around them in the same order as before. */
export function seatReader({ seats, names }: Options, seat: number, count: number): Options {
  const people = seats.map((kind, index) => ({ kind, name: names[index] ?? "" }));
  const reader = people.find(({ kind }) => kind === "person") ?? { kind: "person", name: "" };
  const friends = people.filter(({ kind }) => kind !== "person");
  const table = range(0, count - 2)
    .map((index) => friends[index] ?? { kind: usualHabit(seats), name: "" })
    .toSpliced(Math.max(0, seat), 0, reader);
  return {
    seats: table.map(({ kind }) => kind),
    names: table.map(({ name }) => name),
  };
}
