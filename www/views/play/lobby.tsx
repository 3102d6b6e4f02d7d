/** Before a night: the table as it will be, and the controls that change it. */

import { useState } from "preact/hooks";
import { range } from "../../base/numbers.js";
import { ChoiceControl } from "../../kit/controls.js";
import { FEWEST_SEATS, MOST_SEATS } from "../../kit/seating.js";
import { teamLetters } from "../../kit/teams.js";
import { Disclosure } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Board, type SeatCard } from "../party/board.js";
import { Earlier } from "../party/earlier.js";
import { ExtraControls } from "../party/extras.js";
import { padNames } from "../party/seats.js";
import type { PartyOptions } from "../party/session.js";
import { RangeControls, RuleControls, SeatCount, SeatList, Start } from "../party/setup.js";
import { seatCards } from "./cards.js";
import { roundsPlayed } from "./night.js";
import type { PlayProps } from "./options.js";
import { OpenerControl, Scoreboard } from "./scoreboard.js";
import { seating } from "./seating.js";

/** Newcomers are bots of each habit in turn, unless everyone so far is a person. */
const NEWCOMERS = ["edge", "perfect", "random", "middle"] as const;

export function Lobby(props: PlayProps) {
  const text = useText();
  const { play } = text;
  const { options, set, session, dealer } = props;
  const { seats } = options;
  const names = padNames(options.names, seats.length);
  const friends = seats.length > 0 && seats.every((kind) => kind === "person");
  const { away, resize, remove, bringBack } = seating(text, props);
  const night = session.paused && roundsPlayed(session.paused) > 0 && session.paused;
  const newcomer = (seat: number) => (!friends && NEWCOMERS[seat % NEWCOMERS.length]) || "person";
  const list = {
    seats,
    names,
    placeholders: seatCards(text, seats, []).map((card) => card.name),
    onName(seat: number, name: string) {
      // A first name makes the seat a person. To name a bot, choose its kind afterwards.
      const arrived = name.trim() && !names[seat]?.trim();
      const kinds = arrived ? seats.with(seat, "person") : seats;
      set({ names: names.with(seat, name), seats: kinds });
    },
  };
  const table = session.setup.data;
  const { goal } = options;
  return (
    <div class="lobby stack">
      {table && (
        <Board
          course={table.report}
          teams={table.game.teams}
          cards={seatCards(text, table.game.seats, options.names)}
        />
      )}
      {!table && !session.setup.failure && (
        <BoardRoom options={options} cards={seatCards(text, seats, options.names)} />
      )}
      <p class="note centred">{play.rule(goal)}</p>
      <Friends list={list} chosen={friends} onCount={(count) => resize(count, () => "person")} />
      <Disclosure summary={play.setup}>
        <SeatCount
          count={seats.length}
          onChange={(count) => resize(count, (index) => seats[index] ?? newcomer(index))}
        />
        <SeatList
          {...list}
          kinds={play.kinds}
          onRemove={remove}
          onKind={(seat, kind) => set({ seats: seats.with(seat, kind) })}
        />
        {seats.length < MOST_SEATS && (
          <div class="usual">
            <button
              type="button"
              onClick={() => resize(seats.length + 1, (index) => seats[index] ?? "person")}
            >
              {play.addPerson}
            </button>
            {away.map((person) => (
              <button key={person} type="button" onClick={() => bringBack(person)}>
                {play.bringBack(names[person] ?? "")}
              </button>
            ))}
          </div>
        )}
        <RangeControls {...props} />
        <div class="controls">
          <OpenerControl {...props} goal={goal} />
          <ChoiceControl
            {...{ options, set }}
            name="hider"
            label={play.hider}
            labels={play.hiders}
          />
        </div>
        <RuleControls {...props} />
        <ExtraControls {...props} names={seatCards(text, seats, names).map((card) => card.name)} />
      </Disclosure>
      <Earlier view="play" session={session} />
      {night && (
        <Scoreboard {...props} {...night}>
          <p>{dealer.goesOn ? play.nightGoesOn : play.otherGoal}</p>
          {dealer.goesOn && (
            <button type="button" onClick={() => session.withSetup(dealer.startAnew)}>
              {play.newNight}
            </button>
          )}
        </Scoreboard>
      )}
      <Start session={session} label={play.start} onStart={dealer.start} />
    </div>
  );
}

/** Keeps the board's room until the solver has checked the table, so that Start stays under the finger. */
function BoardRoom({ options, cards }: { options: PartyOptions; cards: SeatCard[] }) {
  const { low, high, goal, ties, passes, weights } = options;
  const span = { low, high, size: high - low + 1 };
  const course = {
    rules: { players: cards.length, goal, ties },
    opening: span,
    left: span,
    mover: 0,
    passes: passes.some(Boolean) ? passes : null,
    weights: weights.trim() ? [1] : null,
    turns: [],
    hit: null,
  };
  const teams = teamLetters(options.teams);
  return (
    <div class="absent">
      <Board course={course} teams={teams.some(Boolean) ? teams : undefined} cards={cards} />
    </div>
  );
}

interface FriendsProps {
  list: Parameters<typeof SeatList>[0];
  /** Whether every seat is a person. */
  chosen: boolean;
  onCount(count: number): void;
}

/** One tap and a number seat a table of people, who may then give their names. */
function Friends({ list, chosen, onCount }: FriendsProps) {
  const { play } = useText();
  const [open, setOpen] = useState(false);
  return (
    <div class="stack tight">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {play.friends}
      </button>
      {open && (
        <fieldset class="field">
          <legend class="label">{play.howMany}</legend>
          <div class="tiles">
            {range(FEWEST_SEATS, MOST_SEATS).map((count) => (
              <button
                type="button"
                aria-pressed={chosen && count === list.seats.length}
                onClick={() => onCount(count)}
              >
                {count}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {open && chosen && <SeatList {...list} />}
    </div>
  );
}
