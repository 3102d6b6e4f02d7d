/** A real table, as the figures' options describe it: what to ask the solver, and how to say it. */

import { groups } from "d3-array";
import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import type { Values } from "../../kit/options.js";
import type { SEATING } from "../../kit/seating.js";
import { writeWeights } from "../../kit/weights/runs.js";
import type { Text } from "../../locales/index.js";
import type { Habit } from "../../solver/operations/habits.js";
import type { SeatingInput, SeatingReport } from "../../solver/operations/seating.js";
import type { Rules } from "../../solver/types.js";

export type TableOptions = Rules & Partial<Values<typeof SEATING>>;

/** Who sits at a table. An empty list, or none, says nothing. */
interface Company {
  seats: readonly Habit[];
  teams?: readonly (string | number)[] | null | undefined;
  passes?: readonly number[] | null | undefined;
}

/** How many items of the weights a caption lists, and how many the line of rules does. */
const WEIGHTS_LISTED = { caption: 3, rules: 40 };
const ALLIES_LISTED = 2;

/** Each seat's habit. `seats` outranks `players`. */
export function habitsOf({ seats, players }: Pick<TableOptions, "seats" | "players">): Habit[] {
  return seats?.length ? seats : range(1, players).map(() => "perfect");
}

/** Whether these are perfect players and no more, whom the fast tables serve. */
export function isPlain({ seats = [], teams = [], passes = [], weights = "" }: TableOptions) {
  const extras = teams.length + passes.length + weights.trim().length;
  return extras === 0 && seats.length !== 1 && seats.every((habit) => habit === "perfect");
}

/** The table, for the solver. */
export function seatingOf(options: TableOptions): SeatingInput {
  const { goal, ties, players, seats = [], teams = [], passes = [], weights } = options;
  const lists = { seats: String(seats), teams: String(teams), passes: String(passes) };
  return { goal, ties, players, weights, ...lists };
}

/** The other seats of a seat's team. All count from 0. */
export function alliesOf(teams: Company["teams"], seat: number): number[] {
  return [...(teams ?? []).keys()].filter((at) => at !== seat && teams?.[at] === teams?.[seat]);
}

/** A seat's allies in a few words, if it has any. */
export function alliesTag(teams: Company["teams"], seat: number, text: Text): string | undefined {
  const allies = alliesOf(teams, seat).map((ally) => String(text.common.seatTag(ally)));
  return allies.length > 0 ? text.friends.allies(listed(allies, ALLIES_LISTED, text)) : undefined;
}

function listed(items: string[], most: number, { common }: Text): string {
  return common.list(items.slice(0, most)) + (items.length > most ? " …" : "");
}

/** The seats that share each value of a list. */
function seatsBy<Value>(values: readonly Value[] | null | undefined): [Value, number[]][] {
  const list = values ?? [];
  return groups(list.keys(), (seat) => list[seat] as Value);
}

/** All that sets a table apart, as clauses. */
function clauses({ seats, teams, passes }: Company, weights: string, most: number, text: Text) {
  const words = text.friends.table;
  const named = (who: number[]) => [text.common.seats(who), who.length > 1] as const;
  const habits = seatsBy(seats).sort(([a], [b]) => +(a === "perfect") - +(b === "perfect"));
  const items = weights.split(/[,，;；、]/).map((item) => item.trim());
  return [
    ...habits.map(([habit, who]) =>
      habit === "perfect" ? words.perfect(habits.length === 1) : words.habit(...named(who), habit),
    ),
    ...seatsBy(teams).flatMap(([, who]) =>
      who.length > 1 ? words.team(text.common.seats(who)) : [],
    ),
    ...seatsBy(passes).flatMap(([count, who]) =>
      count > 0 ? words.passes(...named(who), count) : [],
    ),
    ...(weights.trim() ? [words.weights(listed(items, most, text))] : []),
  ];
}

/** The table in sentences. It needs no data, so a figure has its height from the start. */
export function tableCaption(text: Text, options: TableOptions): string {
  const company = { ...options, seats: habitsOf(options) };
  const parts = clauses(company, options.weights ?? "", WEIGHTS_LISTED.caption, text);
  return text.friends.table.sentences(parts);
}

/** The line of rules of a saved picture or of its data. */
export function tableRules(text: Text, seating: SeatingReport, n?: number): string {
  const parts = clauses(seating, writeWeights(seating.weights ?? []), WEIGHTS_LISTED.rules, text);
  return [...(n ? [`n = ${int(n)}`] : []), text.common.rules(seating.rules), ...parts].join(" · ");
}
