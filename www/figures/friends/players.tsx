import { range } from "../../base/numbers.js";
import type { Patch } from "../../base/state.js";
import { type ControlProps, PlayersControl, useField, useFitting } from "../../kit/controls.js";
import type { Habit } from "../../solver/operations/habits.js";
import { Stepper } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { habitsOf, type TableOptions } from "./table.js";

export const MOST_SEATS = 12;

/** One seat, as a reader changes it. Seats with the same `team` are allies. */
export interface Seat {
  habit: Habit;
  team: string | number;
  passes: number;
}

/** The first `count` seats. One that the lists lack is perfect, alone, and holds no pass. */
export function seatsOf(options: TableOptions, count = habitsOf(options).length): Seat[] {
  return range(0, count - 1).map((seat) => ({
    habit: options.seats?.[seat] ?? "perfect",
    team: options.teams?.[seat] ?? seat,
    passes: options.passes?.[seat] ?? 0,
  }));
}

/** The options for some seats. A list that says nothing is left empty. */
export function writeSeats(seats: Seat[]): Patch<TableOptions> {
  const teams = [...new Set(seats.map(({ team }) => team))];
  const letter = ({ team }: Seat) => (10 + teams.indexOf(team)).toString(36);
  const [habits, passes] = [seats.map(({ habit }) => habit), seats.map(({ passes }) => passes)];
  return {
    players: seats.length,
    seats: habits.some((habit) => habit !== "perfect") ? habits : [],
    teams: teams.length < seats.length ? seats.map(letter) : [],
    passes: passes.some(Boolean) ? passes : [],
  };
}

/** The number of players, which keeps the lists of the seats in step. */
export function TablePlayers(props: ControlProps<TableOptions>) {
  const { common } = useText();
  const { options, set, task } = props;
  const { typed, invalid, min = 2, max = MOST_SEATS } = useField("players", task);
  const fitting = useFitting();
  const { seats, teams, passes } = options;
  if (![seats, teams, passes].some((list) => list?.length)) return <PlayersControl {...props} />;
  const count = habitsOf(options).length;
  const choices = range(min, max);
  return (
    <Stepper
      name="players"
      label={common.players}
      less={common.fewerPlayers}
      more={common.morePlayers}
      {...{ min, invalid }}
      max={MOST_SEATS}
      value={invalid ? typed : String(count)}
      number={count}
      onChange={(typed) => {
        const count = Number(typed.normalize("NFKC"));
        if (!choices.includes(count)) return set({ players: typed });
        set({ ...writeSeats(seatsOf(options, count)), ...fitting(count) });
      }}
    />
  );
}
