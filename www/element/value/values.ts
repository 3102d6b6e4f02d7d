/** The live values that `<number-bomb value>` can name. */

import type { Odds } from "../../api/odds.js";
import type { Period, Solution } from "../../api/table.js";
import { amount, int, percent } from "../../base/format.js";
import type { OpeningOptions } from "../../figures/friends/opening.js";
import { habitsOf, seatingOf } from "../../figures/friends/table.js";
import { percentages } from "../../figures/seats.js";
import { blame } from "../../kit/form.js";
import { type Declared, keyword, type Option, size, whole } from "../../kit/options.js";
import { rules } from "../../kit/rules.js";
import { refusingTables, SEATING } from "../../kit/seating.js";
import type { Ask } from "../../kit/task.js";
import { writerOptions } from "../../kit/writer/options.js";
import type { Text } from "../../locales/index.js";
import { toError } from "../../solver/protocol.js";
import { askOpening, askPeriod } from "../answers.js";
import type { NumberBombResult } from "../types.js";

export type ValueOptions = OpeningOptions & { seat: number | "last" };

export interface Loaded {
  result: NumberBombResult | null;
  say(text: Text): string;
}

export interface Value {
  options: Declared;
  load(ask: Ask, options: ValueOptions): Promise<Loaded>;
}

const RULES = rules(3);
const NUMBERED = whole(1, { max: RULES.players.max ?? Infinity });

/** `last` stays true while a reader changes the number of players. */
const SEAT: Option<number | "last"> = {
  ...NUMBERED,
  read: (text, whole) =>
    keyword(text) === "last" ? { value: "last" } : NUMBERED.read(text, whole),
};

const OF_OPENING = { ...RULES, n: size(100), ...SEATING };
const OF_SEAT = { ...OF_OPENING, seat: SEAT };

/** With `compare`, a value speaks of the second set of options. */
function value(options: Declared, load: Value["load"]): Value {
  return { options: { ...refusingTables(options), compare: writerOptions(options).compare }, load };
}

function ofOpening(say: (result: Solution | Odds, options: ValueOptions, text: Text) => string) {
  return value(OF_OPENING, async (ask, options) => {
    const result = await askOpening(ask, options);
    return { result, say: (text) => say(result, options, text) };
  });
}

function ofPeriod(part: keyof Period): Value {
  return value(RULES, async (ask, options) => {
    const result = await askPeriod(ask, options);
    return { result, say: ({ values }) => (result ? int(result[part]) : values.noPeriod) };
  });
}

/** A seat's share, to the digits that the figure `seats` gives it. */
function ofSeat(part: "chance" | "count"): Value {
  return value(OF_SEAT, async (ask, options) => {
    const players = habitsOf(options).length;
    const seat = options.seat === "last" ? players : options.seat;
    if (seat > players) {
      const message = `there are only ${players} players`;
      throw toError(blame("seat", { code: "noSuchPlayer", message, ...{ seat, players } }));
    }
    const result = await askOpening(ask, options);
    const { counts, chances, total } =
      "counts" in result
        ? { counts: result.counts, chances: [], total: result.n }
        : await ask("seatingOutlook", { ...seatingOf(options), n: options.n });
    const chance = chances[seat - 1] ?? 0;
    const said = {
      chance: counts ? percentages({ counts, n: total })[seat - 1] : percent(chance, 2),
      count: amount(counts?.[seat - 1] ?? chance * Number(total)),
    };
    return { result, say: () => said[part] ?? "" };
  });
}

export const VALUES = {
  chance: ofSeat("chance"),
  count: ofSeat("count"),
  call: ofOpening((result, _, { values }) => {
    const [lowest] = "bestCalls" in result ? result.bestCalls : result.calls;
    return lowest === undefined ? values.pass : int(lowest);
  }),
  period: ofPeriod("period"),
  start: ofPeriod("start"),
  // A sentence that follows a handle must be able to say where the handle is.
  n: ofOpening((_, { n }) => int(n)),
  players: ofOpening((_, options) => int(habitsOf(options).length)),
};
