/** The `seats` and `names` options. */

import type { Habit } from "../../api/odds.js";
import type { PartyText } from "../../messages/party.js";
import { toError } from "../../solver/protocol.js";

/** A `person` makes their own calls, and the odds count them as perfect. */
export type SeatKind = Habit | "person";

export const SEAT_KINDS: SeatKind[] = ["person", "perfect", "random", "middle", "edge"];
export const FEWEST_SEATS = 2;
export const MOST_SEATS = 12;

export function habitOf(kind: SeatKind): Habit {
  return kind === "person" ? "perfect" : kind;
}

/** The words of the option, right or wrong. */
export function seatWords(option: string): string[] {
  return (
    option
      .normalize("NFKC")
      .toLowerCase()
      .match(/[^\s,、]+/g) ?? []
  );
}

export function readSeats(option: string): SeatKind[] {
  const words = seatWords(option);
  const wrong = words.find((word) => !SEAT_KINDS.includes(word as SeatKind));
  if (wrong) refuseSeats("unknownChoice", { text: wrong.slice(0, 40), choices: SEAT_KINDS });
  if (words.length < FEWEST_SEATS || words.length > MOST_SEATS) refuseSeats("seatCount");
  return words as SeatKind[];
}

export function refuseSeats(code: string, details = {}): never {
  throw toError({ code, message: code, field: "seats", ...details });
}

/** Names are separated by commas, so their own commas and percent signs are escaped. */
export function readNames(option: string): string[] {
  return option.split(",").map((name) => name.replace(/%2[5C]/g, decodeURIComponent));
}

export function writeNames(names: (string | undefined)[]): string {
  const escaped = Array.from(names, (name) => name?.replace(/[%,]/g, encodeURIComponent));
  return escaped.join().replace(/,+$/, "");
}

/** Each seat's name: the given one, or else "You" for the only person, or else `fallback`'s. */
export function nameSeats(
  text: PartyText,
  seats: readonly string[],
  option: string,
  fallback: (seat: number) => string,
): string[] {
  const given = readNames(option);
  const alone = seats.indexOf("person") === seats.lastIndexOf("person");
  return seats.map(
    (kind, seat) => given[seat]?.trim() || (alone && kind === "person" ? text.you : fallback(seat)),
  );
}
