/** The options of a real table: habits, teams, passes and weights. The solver checks that they fit. */

import type { Habit } from "../solver/operations/habits.js";
import type { Failure } from "../solver/protocol.js";
import {
  type Declared,
  findChoice,
  keyword,
  type Option,
  type ReadWhole,
  refusal,
  text,
  unknownChoice,
} from "./options.js";

export const HABITS = ["perfect", "random", "middle", "edge"] as const satisfies Habit[];

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 12;

/** The tie rules that a real table is solved under. */
export const TABLE_TIES = ["hurt-next", "help-next"] as const;

const COMMA = /[,;、]/;

/** An item for each seat, parted by commas or else by spaces. A bad list stands in as none. */
function list<Item>(readItem: (word: string, whole: ReadWhole) => Item | Failure): Option<Item[]> {
  return {
    fallback: "",
    write: String,
    read(text, whole) {
      const tidy = text.normalize("NFKC").replace(/^[\s[(]+|[\s,;、\])]+$/g, "");
      const words = tidy ? tidy.split(COMMA.test(tidy) ? COMMA : /\s+/) : [];
      const items = words.map((word) => readItem(word.trim(), whole));
      const flaw = items.find((item) => typeof item === "object") as Failure | undefined;
      return flaw ? { value: [], flaw } : { value: items as Item[] };
    },
  };
}

/** A `person` of the games counts as perfect, as in their odds. */
const HABIT_LIST = list<Habit>((word) =>
  keyword(word) === "person"
    ? "perfect"
    : (findChoice(word, HABITS) ?? unknownChoice(word, HABITS)),
);

export const SEATS: Option<Habit[]> = {
  ...HABIT_LIST,
  choices: HABITS,
  read(text, whole) {
    const read = HABIT_LIST.read(text, whole);
    const flaw = { code: "oneSeat", message: "give a habit for each seat, as in perfect,random" };
    return read.value.length === 1 ? { ...read, flaw } : read;
  },
};

/** Seats that give the same name are a team. */
export const TEAMS = list<string>((word) => word.toLowerCase());

export const PASSES = list<number>((word, whole) => {
  const passes = whole(word);
  return typeof passes === "object" ? passes : Number(passes);
});

/** As `7:3,40-60:2`. Only the solver can read it, since its meaning depends on the range. */
export const WEIGHTS = text();

export const SEATING = { seats: SEATS, teams: TEAMS, passes: PASSES, weights: WEIGHTS };

/** How many play: two, in a game that has no option for it. `seats` outranks `players`. */
export function playersOf({ seats, players }: { seats?: unknown; players?: unknown }): number {
  return (Array.isArray(seats) && seats.length) || Number(players ?? 2);
}

/** `declared`, with an option that refuses any value for each part of a real table that it lacks. */
export function refusingTables<Options extends Declared>(declared: Options): Options {
  const flaw =
    "seats" in declared || "friends" in declared
      ? { code: "notShown", message: "this figure cannot show it; seats, risk and strip can" }
      : { code: "needsPerfect", message: "this figure needs perfect players; try seats or risk" };
  const lacking = Object.keys(SEATING).filter((name) => !(name in declared));
  return { ...declared, ...Object.fromEntries(lacking.map((name) => [name, refusal(flaw)])) };
}
