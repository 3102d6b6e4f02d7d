/** What two sets of options have in common and what sets them apart, in words and in one table. */

import type { Table } from "../../base/table.js";
import type { Text } from "../../locales/index.js";
import { mapPair, type Pair } from "../../plot/pair.js";
import type { Declared } from "../options.js";
import { RULE_NAMES } from "../rules.js";
import { SEATING } from "../seating.js";
import type { Options } from "./layer.js";

/** A figure's line of rules is clauses, joined by this. */
const JOINT = " · ";

/** The clauses of two lines of rules: those in `both`, and each one's `own`. */
function clausesOf(rules: Pair<string | undefined>) {
  const all = mapPair(rules, (line) => line?.split(JOINT) ?? []);
  const both = all[0].filter((clause) => all[1].includes(clause));
  return { both, own: mapPair(all, (side) => side.filter((clause) => !both.includes(clause))) };
}

/**
 * A name for each set, which says just what differs. That is read from their lines of rules, so it
 * is what the solver was really asked. An option that no such line mentions is spelled out.
 */
export function labelsOf(
  rules: Pair<string | undefined>,
  sets: Pair<Options>,
  declared: Declared,
  { common, friends, writer }: Text,
): Pair<string> {
  const changed = Object.keys(sets[0].compare?.values ?? {}).filter((name) => name in declared);
  const written = (name: string, side: 0 | 1) => declared[name]?.write(sets[side][name]) ?? "";
  const differing = changed.filter((name) => written(name, 0) !== written(name, 1));
  // These go without saying, and only a real table says them.
  const understood = [true, false].map(friends.table.perfect);
  const told = mapPair(clausesOf(rules).own, (own) =>
    own.filter((clause) => !understood.includes(clause)),
  );
  // An option is told if it is the only one that could be, if it is a rule, or if its value shows.
  const isTold = (name: string) =>
    name in SEATING ||
    (differing.length === 1 && told.flat().length > 0) ||
    RULE_NAMES.some((rule) => rule === name && told[1].length > 0) ||
    told[1].some((clause) => clause.replaceAll(",", "").includes(written(name, 1)));
  const spelled = (name: string, side: 0 | 1) => {
    const [value, label] = [written(name, side), writer.options[name]];
    const pair = label ? common.labelled(label, value) : `${name} = ${value}`;
    return writer.settings[name]?.(value) ?? (value ? pair : writer.unset(label ?? name));
  };
  return mapPair(told, (clauses, side) => {
    const more = differing.filter((name) => !isTold(name));
    // A set that has nothing of its own is named by what it lacks, or else by what was compared.
    const names =
      clauses.length + more.length > 0 ? more : differing.length > 0 ? differing : changed;
    const label = [...clauses, ...names.map((name) => spelled(name, side))].join(JOINT);
    const isWord =
      !/^\w+ [=≤]/.test(label) && !sets[0].names?.some((name) => name && label.startsWith(name));
    return isWord ? label.replace(/^[a-z]/, (letter) => letter.toUpperCase()) : label;
  });
}

/** One line of rules for both sets. */
export function rulesOfBoth(rules: Pair<string | undefined>, labels: Pair<string>, text: Text) {
  return [...clausesOf(rules).both, text.writer.against(...labels)].join(JOINT);
}

/** The sentences that are true of both sets. */
export function sentencesOfBoth(captions: Pair<string>): string {
  const [first, second] = mapPair(captions, (caption) => caption.split(/(?<=\. |。)/));
  const inSecond = (sentence: string) => second.some((other) => other.trim() === sentence.trim());
  return first.filter(inSecond).join("").trim();
}

/** The rows of both tables, each after its set's label. A column that one lacks is blank there. */
export function tableOfBoth(tables: Pair<Table>, labels: Pair<string>, { writer }: Text): Table {
  // Two seats may have one name, so a column is known by its name and how many such came before.
  const keys = mapPair(tables, ({ columns }) =>
    columns.map(
      (name, at) => `${columns.slice(0, at).filter((other) => other === name).length} ${name}`,
    ),
  );
  const all = [...new Set(keys.flat())];
  const rows = mapPair(tables, ({ rows }, side) => {
    const places = all.map((key) => keys[side].indexOf(key));
    return rows.map((row) => [labels[side], ...places.map((at) => row[at] ?? "")]);
  });
  const columns = all.map((key) => key.slice(key.indexOf(" ") + 1));
  return { columns: [writer.variant, ...columns], rows: rows.flat() };
}
