/** What the elements of one `group` take from each other. */

import type { State } from "../base/state.js";
import { RULE_NAMES } from "../kit/rules.js";
import { SEATING } from "../kit/seating.js";
import type { Target } from "./target.js";

export interface Member {
  target: Target;
  /** The text of each of its options. */
  typed: State;
}

const TABLE_NAMES = Object.keys(SEATING);
/** The lists with an item for each seat, which fix the number of players. */
const SEAT_LISTS = ["seats", "teams", "passes"];

/** What `target` calls an option that a group shares. Empty if it shares no size. */
function own(name: string, target: Target): string {
  return (name === "n" && target.kind === "figure" ? target.figure.sizeOption : undefined) ?? name;
}

function takes({ options }: Target, name: string): boolean {
  return name in options && !options[name]?.refused;
}

/** The part of the reader's `patch` that `member` takes too. `leader` is as it was before the patch. */
export function followed(patch: State, leader: Member, member: Member): State {
  const agree = (names: string[]) =>
    names.every((name) => (leader.typed[name] ?? "") === (member.typed[name] ?? ""));
  // Members that sit at one table stay at it together. One with a table of its own keeps its seats.
  const keepsSeats = !agree(SEAT_LISTS) && SEAT_LISTS.some((name) => member.typed[name]);
  const settings = [...RULE_NAMES, "n"]
    .filter((name) => name !== "players" || !keepsSeats)
    .map((name) => [own(name, member.target), patch[own(name, leader.target)]])
    .filter(([, text]) => text);
  const table = (agree(TABLE_NAMES) ? TABLE_NAMES : [])
    .filter((name) => name in patch)
    .map((name) => [name, patch[name]]);
  const taken = [...settings, ...table].filter(([name = ""]) => takes(member.target, name));
  return Object.fromEntries(taken);
}

/** The options that a value takes from the `figures` of its group, if it `has` none of that name. */
export function inherited(figures: Member[], has: (name: string) => boolean): State {
  const hasTable = ["players", ...TABLE_NAMES].some(has);
  const rules = RULE_NAMES.filter((name) => name !== "players" || !SEAT_LISTS.some(has));
  const entries = [...rules, "n", ...(hasTable ? [] : TABLE_NAMES)].map((name) => {
    const first = figures.find(({ target }) => takes(target, own(name, target)));
    return [name, first?.typed[own(name, first.target)]];
  });
  return Object.fromEntries(entries.filter(([, text]) => text));
}
