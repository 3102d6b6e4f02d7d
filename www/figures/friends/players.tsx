import { range } from "../../base/numbers.js";
import { type ControlProps, PlayersControl } from "../../kit/controls.js";
import { MOST_SEATS } from "../../kit/seating.js";
import { reseated } from "../../kit/teams.js";
import { habitsOf, type TableOptions } from "./table.js";

/** The number of players, which keeps the lists of the seats in step. A newcomer is perfect. */
export function TablePlayers(props: ControlProps<TableOptions>) {
  const { seats = [], teams = [], passes = [] } = props.options;
  const resize = (count: number) => {
    const places = range(0, count - 1);
    const habits = places.map((seat) => seats[seat] ?? "perfect");
    const kept = reseated({ teams, passes }, places);
    // A list that says nothing is left empty, so that the fast tables serve where they can.
    return {
      passes: kept.passes,
      teams: new Set(kept.teams).size < count ? kept.teams : [],
      seats: habits.some((habit) => habit !== "perfect") ? habits : [],
    };
  };
  const hasLists = [seats, teams, passes].some((list) => list.length > 0);
  const table = { count: habitsOf(props.options).length, max: MOST_SEATS, resize };
  return <PlayersControl {...props} table={hasLists ? table : undefined} />;
}
