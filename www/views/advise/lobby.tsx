/** Before a game: who is at the table, and where the reader sits. */

import { range } from "../../base/numbers.js";
import { Disclosure, Select } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { listedSeats, nameSeats } from "../party/seats.js";
import {
  numbered,
  RangeControls,
  RuleControls,
  SeatCount,
  SeatList,
  Start,
} from "../party/setup.js";
import type { AdviseProps } from "./options.js";

/** The habit of the first friend, which a newcomer is assumed to share. */
function usualHabit(seats: string[]): string {
  return seats.find((kind) => kind !== "person") ?? "random";
}

/** Seats the reader at `seat`, and the friends around them in the same order as before. */
function seatReader(seats: string[], seat: number, count = seats.length): string[] {
  const friends = seats.filter((kind) => kind !== "person");
  const others = range(0, count - 2).map((index) => friends[index] ?? usualHabit(seats));
  return others.toSpliced(Math.max(0, seat), 0, "person");
}

export function Lobby(props: AdviseProps) {
  const text = useText();
  const { advise } = text;
  const { options, set, session } = props;
  const seats = listedSeats(options.seats);
  const setSeats = (seats: string[]) => set({ seats: seats.join() });
  const own = seats.indexOf("person");
  const alike = seats.every((kind) => kind === "person" || kind === usualHabit(seats));
  return (
    <div class="lobby stack">
      <p class="lead">{advise.intro}</p>
      <div class="pair">
        <SeatCount
          count={seats.length}
          onChange={(count) => setSeats(seatReader(seats, own, count))}
        />
        <Select
          name="seat"
          label={advise.yourSeat}
          choices={numbered(0, seats.length - 1, advise.place)}
          value={String(own)}
          onChange={(seat) => setSeats(seatReader(seats, Number(seat)))}
        />
      </div>
      <Select<string>
        name="friends"
        label={advise.friends}
        choices={alike ? advise.habits : { ...advise.habits, mixed: advise.mixed }}
        value={alike ? usualHabit(seats) : "mixed"}
        onChange={(habit) => setSeats(seats.map((kind) => (kind === "person" ? kind : habit)))}
      />
      <RangeControls {...props} />
      <Disclosure summary={advise.more}>
        <SeatList
          {...props}
          seats={seats}
          kinds={{ person: advise.me, ...advise.habits }}
          placeholders={nameSeats(text, seats, "", text.common.seat)}
          onKind={(seat, kind) =>
            setSeats(kind === "person" ? seatReader(seats, seat) : seats.with(seat, kind))
          }
        />
        <RuleControls {...props} />
      </Disclosure>
      <Start session={session} label={advise.start} />
    </div>
  );
}
