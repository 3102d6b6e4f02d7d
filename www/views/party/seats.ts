/** The `seats` and `names` options. */

import { range } from "../../base/numbers.js";
import { keyword, type Option, unknownChoice } from "../../kit/options.js";
import { FEWEST_SEATS, MOST_SEATS } from "../../kit/seating.js";
import type { Text } from "../../locales/index.js";
import type { Habit } from "../../solver/operations/habits.js";

/** A `person` makes their own calls, and the odds count them as perfect. */
export type SeatKind = Habit | "person";

export const SEAT_KINDS: SeatKind[] = ["person", "perfect", "random", "middle", "edge"];

export function habitOf(kind: SeatKind): Habit {
  return kind === "person" ? "perfect" : kind;
}

/** Seats in the order of play. A wrong word keeps its place, so that the set-up can list its seat. */
export function seatsOption(fallback: string): Option<SeatKind[]> {
  return {
    fallback,
    choices: SEAT_KINDS,
    write: String,
    read(text) {
      const words = (text.normalize("NFKC").match(/[^\s,、]+/g) ?? []).map(keyword) as SeatKind[];
      const value = words.slice(0, MOST_SEATS);
      const wrong = words.find((word) => !SEAT_KINDS.includes(word));
      if (wrong) return { value, flaw: unknownChoice(wrong, SEAT_KINDS) };
      if (words.length >= FEWEST_SEATS && words.length <= MOST_SEATS) return { value };
      const message = `a table has ${FEWEST_SEATS} to ${MOST_SEATS} seats`;
      return { value, flaw: { code: "seatCount", message } };
    },
  };
}

/** Names, of which some may be empty. Commas separate them, so their own commas and percent signs are escaped. */
export const NAMES: Option<string[]> = {
  fallback: "",
  read: (text) => ({
    value: text.split(",").map((name) => name.replace(/%2[5C]/g, decodeURIComponent)),
  }),
  write: (names) =>
    names
      .map((name) => name.replace(/[%,]/g, encodeURIComponent))
      .join()
      .replace(/,+$/, ""),
};

/** `names`, filled up with empty ones to at least `count`. */
export function padNames(names: string[], count: number): string[] {
  return [...names, ...range(names.length + 1, count).map(() => "")];
}

/** Each seat's name: the given one, or else "You" for the only person, or else `fallback`'s. */
export function nameSeats(
  text: Text,
  seats: readonly string[],
  given: string[],
  fallback: (seat: number) => string,
): string[] {
  const alone = seats.indexOf("person") === seats.lastIndexOf("person");
  return seats.map(
    (kind, seat) =>
      given[seat]?.trim() || (alone && kind === "person" ? text.party.you : fallback(seat)),
  );
}
