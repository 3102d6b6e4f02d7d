import { partyText } from "../../messages/party.js";
import { playText } from "../../messages/play.js";
import type { SeatCard } from "../party/board.js";
import { nameSeats } from "../party/seats.js";
import type { PlayContext } from "./index.js";

/** A bot without a name goes by its habit's, with its seat's number if it has a twin. */
export function seatCards(
  context: PlayContext,
  seats: readonly string[],
  names = context.options.names,
): SeatCard[] {
  const text = playText[context.lang];
  const bots: Record<string, string> = text.botNames;
  const notes: Record<string, string> = text.notes;
  const fallback = (seat: number) => {
    const kind = seats[seat] ?? "";
    const twin = seats.indexOf(kind) !== seats.lastIndexOf(kind);
    if (!Object.hasOwn(bots, kind)) return context.text.seat(seat);
    return bots[kind] + (twin ? ` ${seat + 1}` : "");
  };
  return nameSeats(partyText[context.lang], seats, names, fallback).map((name, seat) => ({
    name,
    note: notes[seats[seat] ?? ""] ?? "",
  }));
}
