/** Before a game: a rule that needs no typing, then who is at the table and where the reader sits. */

import { teamLetters } from "../../kit/teams.js";
import { Disclosure, Select } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Earlier } from "../party/earlier.js";
import { ExtraControls } from "../party/extras.js";
import { nameSeats, padNames, type SeatKind } from "../party/seats.js";
import {
  numbered,
  RangeControls,
  RuleControls,
  SeatCount,
  SeatList,
  Start,
} from "../party/setup.js";
import type { AdviseProps } from "./options.js";
import { PocketRule } from "./pocket.js";
import { seatReader, usualHabit } from "./seating.js";

export function Lobby(props: AdviseProps) {
  const text = useText();
  const { advise } = text;
  const { options, set, session } = props;
  const { seats } = options;
  const names = padNames(options.names, seats.length);
  const setSeats = (seats: SeatKind[]) => set({ seats });
  const sit = (seat: number, count = seats.length) => set(seatReader(options, seat, count));
  const own = seats.indexOf("person");
  const alike = seats.every((kind) => kind === "person" || kind === usualHabit(seats));
  const habit = alike ? usualHabit(seats) : "mixed";
  // What takes room goes by the options and not by the solver's answer, which would move Start.
  const { goal, teams, passes, weights } = options;
  const hasExtras = [...teamLetters(teams), ...passes, weights.trim()].some(Boolean);
  return (
    <div class="lobby stack">
      {goal === "avoid" && <PocketRule table={session.setup.data?.report} habit={habit} />}
      {hasExtras && goal === "avoid" && <p class="note">{advise.plainRule}</p>}
      <div class="pair table">
        <SeatCount count={seats.length} onChange={(count) => sit(own, count)} />
        <Select
          name="seat"
          label={advise.yourSeat}
          choices={numbered(0, seats.length - 1, advise.place)}
          value={String(own)}
          onChange={(seat) => sit(Number(seat))}
        />
        <Select<string>
          name="friends"
          label={advise.friends}
          choices={alike ? advise.habits : { ...advise.habits, mixed: advise.mixed }}
          value={habit}
          onChange={(habit) =>
            setSeats(seats.map((kind) => (kind === "person" ? kind : (habit as SeatKind))))
          }
        />
      </div>
      <p class="note">{advise.intro}</p>
      <RangeControls {...props} />
      <Disclosure summary={advise.more}>
        <SeatList
          seats={seats}
          names={names}
          placeholders={nameSeats(text, seats, [], text.common.seat)}
          onName={(seat, name) => set({ names: names.with(seat, name) })}
          kinds={{ person: advise.me, ...advise.habits }}
          onKind={(seat, kind) =>
            kind === "person" ? sit(seat) : setSeats(seats.with(seat, kind))
          }
        />
        <RuleControls {...props} />
        <ExtraControls {...props} names={nameSeats(text, seats, names, text.common.seat)} />
      </Disclosure>
      <Earlier view="advise" session={session} />
      <Start
        session={session}
        label={advise.start}
        onStart={(game) => session.open(game, { anew: true })}
      />
    </div>
  );
}
