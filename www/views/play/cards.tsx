import type { Text } from "../../locales/index.js";
import { SeatBadge } from "../../ui/seats.js";
import type { SeatCard } from "../party/board.js";
import type { SavedGame } from "../party/saved.js";
import { nameSeats } from "../party/seats.js";
import { seated } from "./night.js";

/** A bot without a name goes by its habit's, with its seat's number if it has a twin. */
export function seatCards(text: Text, seats: readonly string[], names: string[]): SeatCard[] {
  const bots: Record<string, string> = text.play.botNames;
  const notes: Record<string, string> = text.play.notes;
  const fallback = (seat: number) => {
    const kind = seats[seat] ?? "";
    const twin = seats.indexOf(kind) !== seats.lastIndexOf(kind);
    if (!Object.hasOwn(bots, kind)) return text.common.seat(seat);
    return bots[kind] + (twin ? ` ${seat + 1}` : "");
  };
  return nameSeats(text, seats, names, fallback).map((name, seat) => ({
    name,
    note: notes[seats[seat] ?? ""] ?? "",
  }));
}

/** The cards of a round, whose people may have other places in the set-up by now. */
export function roundCards(text: Text, game: SavedGame, names: string[]): SeatCard[] {
  return seatCards(
    text,
    game.seats,
    seated(game).map((person) => names[person] ?? ""),
  );
}

/** A seat at the head of a table's row. */
export function Who({ seat, names }: { seat: number; names: string[] }) {
  return (
    <span class="who">
      <SeatBadge seat={seat} />
      <bdi>{names[seat]}</bdi>
    </span>
  );
}
