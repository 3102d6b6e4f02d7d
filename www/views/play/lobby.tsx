/** Before a game: the table as it will be, and the controls that change it. */

import { range } from "../../base/numbers.js";
import { Disclosure } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Board } from "../party/board.js";
import { listedSeats } from "../party/seats.js";
import { RangeControls, RuleControls, SeatCount, SeatList, Start } from "../party/setup.js";
import { seatCards } from "./cards.js";
import type { PlayProps } from "./options.js";

/** Newcomers are bots of each habit in turn. */
const NEWCOMERS = ["edge", "perfect", "random", "middle"];

export function Lobby(props: PlayProps) {
  const text = useText();
  const { options, set, session } = props;
  const seats = listedSeats(options.seats);
  const setSeats = (seats: (string | undefined)[]) => set({ seats: seats.join() });
  const resize = (count: number) =>
    setSeats(range(0, count - 1).map((seat) => seats[seat] ?? NEWCOMERS[seat % NEWCOMERS.length]));
  const table = session.setup.data;
  return (
    <div class="lobby stack">
      {table && (
        <>
          <Board course={table.report} cards={seatCards(text, table.game.seats, options.names)} />
          <p class="note centred">{text.play.rule(table.report.rules.goal)}</p>
        </>
      )}
      <Start session={session} label={text.play.start} />
      <Disclosure summary={text.play.setup}>
        <SeatCount count={seats.length} onChange={resize} />
        <SeatList
          {...props}
          seats={seats}
          kinds={text.play.kinds}
          placeholders={seatCards(text, seats, "").map((card) => card.name)}
          onKind={(seat, kind) => setSeats(seats.with(seat, kind))}
        />
        <RuleControls {...props} />
        <RangeControls {...props} />
      </Disclosure>
    </div>
  );
}
