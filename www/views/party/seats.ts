/** The `seats` and `names` options. */

import { range } from "../../base/numbers.js";
import { readWord } from "../../kit/options.js";
import type { Text } from "../../locales/index.js";
import type { Habit } from "../../solver/operations/habits.js";
import { toError } from "../../solver/protocol.js";

/** A `person` makes their own calls, and the odds count them as perfect. */
export type SeatKind = Habit | "person";

export const SEAT_KINDS: SeatKind[] = ["person", "perfect", "random", "middle", "edge"];
export const FEWEST_SEATS = 2;
export const MOST_SEATS = 12;

export function habitOf(kind: SeatKind): Habit {
  return kind === "person" ? "perfect" : kind;
}

function seatWords(option: string): string[] {
  return readWord(option).match(/[^\s,、]+/g) ?? [];
}

/** The seats that the set-up lists: the words of the option, right or wrong. */
export function listedSeats(option: string): string[] {
  return seatWords(option).slice(0, MOST_SEATS);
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

/**
 * At least `count` names, of which some may be empty. Commas separate them, so their own commas and
 * percent signs are escaped.
 */
export function readNames(option: string, count: number): string[] {
  const names = option.split(",").map((name) => name.replace(/%2[5C]/g, decodeURIComponent));
  return [...names, ...range(names.length + 1, count).map(() => "")];
}

export function writeNames(names: string[]): string {
  const escaped = names.map((name) => name.replace(/[%,]/g, encodeURIComponent));
  return escaped.join().replace(/,+$/, "");
}

/** Each seat's name: the given one, or else "You" for the only person, or else `fallback`'s. */
export function nameSeats(
  text: Text,
  seats: readonly string[],
  option: string,
  fallback: (seat: number) => string,
): string[] {
  const given = readNames(option, seats.length);
  const alone = seats.indexOf("person") === seats.lastIndexOf("person");
  return seats.map(
    (kind, seat) =>
      given[seat]?.trim() || (alone && kind === "person" ? text.party.you : fallback(seat)),
  );
}
