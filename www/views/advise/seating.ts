/** The reader among their friends. A name, a habit, a team and passes belong to a person, and move together. */

import { range } from "../../base/numbers.js";
import { reseated } from "../../kit/teams.js";
import type { SeatKind } from "../party/seats.js";

type Options = { seats: SeatKind[]; names: string[]; teams: string[]; passes: number[] };

/** The habit of the first friend, which a newcomer is assumed to share. */
export function usualHabit(seats: SeatKind[]): SeatKind {
  return seats.find((kind) => kind !== "person") ?? "random";
}

/** Seats the reader at `seat` of `count`, and the friends around them in the same order as before. */
export function seatReader(options: Options, seat: number, count: number): Options {
  const { seats, names } = options;
  const people = seats.map((kind, index) => ({ kind, name: names[index] ?? "", was: index }));
  const reader = people.find(({ kind }) => kind === "person") ?? {
    kind: "person",
    name: "",
    was: -1,
  };
  const friends = people.filter(({ kind }) => kind !== "person");
  const table = range(0, count - 2)
    .map((index) => friends[index] ?? { kind: usualHabit(seats), name: "", was: -1 })
    .toSpliced(Math.max(0, seat), 0, reader);
  return {
    ...reseated(
      options,
      table.map(({ was }) => was),
    ),
    seats: table.map(({ kind }) => kind),
    names: table.map(({ name }) => name),
  };
}
