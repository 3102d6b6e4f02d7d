/** The controls that turn the plain question into one about a real table. */

import { useState } from "preact/hooks";
import { range } from "../../base/numbers.js";
import { isOrder } from "../../base/orders.js";
import type { OpeningOptions } from "../../figures/friends/opening.js";
import { alliesTag, habitsOf } from "../../figures/friends/table.js";
import type { ControlProps } from "../../kit/controls.js";
import { useHost } from "../../kit/host.js";
import { MOST_SEATS, SEATING, TABLE_TIES } from "../../kit/seating.js";
import { passesOption } from "../../kit/teams.js";
import { WeightsControl } from "../../kit/weights/control.js";
import type { Habit } from "../../solver/operations/habits.js";
import { Disclosure, Segmented } from "../../ui/choices.js";
import { SeatBadge } from "../../ui/seats.js";
import { useText } from "../../ui/text.js";

/** The passes on offer. A link may give a seat more. */
const MOST_PASSES = 3;

/** One seat, as a reader changes it. Seats with the same `team` are allies. */
interface Seat {
  habit: Habit;
  team: string | number;
  passes: number;
}

function seatsOf(options: OpeningOptions): Seat[] {
  return habitsOf(options).map((habit, seat) => ({
    habit,
    team: options.teams?.[seat] ?? seat,
    passes: options.passes?.[seat] ?? 0,
  }));
}

/** The options for some seats. A list that says nothing is left empty. */
function writeSeats(seats: Seat[]) {
  const teams = [...new Set(seats.map(({ team }) => team))];
  const letter = ({ team }: Seat) => (10 + teams.indexOf(team)).toString(36);
  const habits = seats.map(({ habit }) => habit);
  return {
    players: seats.length,
    seats: habits.some((habit) => habit !== "perfect") ? habits : [],
    teams: teams.length < seats.length ? seats.map(letter) : [],
    passes: passesOption(seats.map(({ passes }) => passes)),
  };
}

/** Each seat's chance stands on it, since a phone has the plots a screen further down. */
type Chances = { chances: string[] | undefined };

export function TableControls(props: ControlProps<OpeningOptions> & Chances) {
  const { options, task, chances } = props;
  // A tie rule that only perfect players have gives way to the usual one.
  const fits = isOrder(options.ties) || TABLE_TIES.some((rule) => rule === options.ties);
  const set: typeof props.set = (patch, how) =>
    props.set(fits ? patch : { ...patch, ties: TABLE_TIES[0] }, how);
  const { friends, errors } = useText();
  const { typed, declared } = useHost().form;
  const given = Object.keys(SEATING).some((name) => typed[name]);
  const seats = seatsOf(options);
  const reset = () => set({ players: seats.length, seats: "", teams: "", passes: "", weights: "" });
  return (
    <div class="seating">
      <Disclosure summary={friends.odds.open} startsOpen={given}>
        <div class="columns">
          {seats.length > MOST_SEATS ? (
            <p class="note">{errors.seatCount()}</p>
          ) : (
            <Seats {...{ seats, chances }} onChange={(seats) => set(writeSeats(seats))} />
          )}
          {!declared.weights?.refused && (
            <WeightsControl low={1} high={Number(options.n)} {...{ set, task }} />
          )}
        </div>
        <button type="button" disabled={!given} onClick={reset}>
          {friends.odds.reset}
        </button>
      </Disclosure>
    </div>
  );
}

function Seats(props: Chances & { seats: Seat[]; onChange(seats: Seat[]): void }) {
  const { seats, chances, onChange } = props;
  const text = useText();
  const { common, friends, party } = text;
  const words = friends.odds;
  const [tapped, setTapped] = useState(1);
  const chosen = Math.min(tapped, seats.length - 1);
  const own = seats[chosen] as Seat;
  const teams = seats.map(({ team }) => team);
  const change = (at: number, part: Partial<Seat>) =>
    onChange(seats.map((seat, index) => (index === at ? { ...seat, ...part } : seat)));
  const counts = range(0, MOST_PASSES).concat(own.passes);
  return (
    <div class="stack tight">
      <fieldset class="field">
        <legend class="label">{words.tap}</legend>
        <div class="places">
          {seats.map(({ habit, passes }, seat) => (
            <button type="button" aria-pressed={seat === chosen} onClick={() => setTapped(seat)}>
              <SeatBadge seat={seat} />
              <span class="unseen">{common.seat(seat)} </span>
              <span>{friends.habits[habit]} </span>
              <b>{chances?.[seat] ?? "…"} </b>
              <small>{alliesTag(teams, seat, text)} </small>
              <small>{passes > 0 && friends.passes(passes)}</small>
            </button>
          ))}
        </div>
      </fieldset>
      <Segmented<Habit>
        name="habit"
        label={words.habit(chosen + 1)}
        choices={friends.habits}
        value={own.habit}
        onChange={(habit) => change(chosen, { habit })}
      />
      <fieldset class="field">
        <legend class="label">{words.team(chosen + 1)}</legend>
        <div class="tools">
          {seats.map(({ team }, seat) => {
            const allied = team === own.team;
            // No team has a negative number, so the seat is then alone.
            const toggle = () => change(seat, { team: allied ? -1 : own.team });
            return (
              seat !== chosen && (
                <button type="button" aria-pressed={allied} onClick={toggle}>
                  {common.seat(seat)}
                </button>
              )
            );
          })}
        </div>
      </fieldset>
      <Segmented
        name="held"
        label={words.held(chosen + 1)}
        choices={Object.fromEntries(counts.map((count) => [count, String(count)]))}
        value={String(own.passes)}
        onChange={(passes) => change(chosen, { passes: Number(passes) })}
      />
      <p class="note">{party.habitsNote}</p>
      <p class="note">{words.notes}</p>
    </div>
  );
}
