/** The options with which a writer makes a figure their own. */

import type { State } from "../../base/state.js";
import type { Note } from "../../plot/notes.js";
import type { Failure } from "../../solver/protocol.js";
import { DEVICE_FAILURES } from "../numbers.js";
import {
  type Declared,
  fractional,
  keyword,
  type Option,
  quoting,
  refusal,
  unknownChoice,
  type Values,
  whole,
} from "../options.js";
import { rules } from "../rules.js";
import { playersOf, refusingTables } from "../seating.js";

/** The options that only some figures can use. Every figure takes `heading` and `compare`. */
export type Takes = "names" | "highlight" | "notes";

/** More would leave the plot no room under their labels. */
const MOST_NOTES = 8;

/** A writer's text on one line. */
export function oneLine(words: string): string {
  return words.replace(/[\p{Cc}\p{Cs} ]+/gu, " ").trim();
}

/** Lists of a writer's words, in which a separator that is part of an item is escaped as in a URL. */
function wordList(separators: string) {
  const escapes = Array.from(`%${separators}`, encodeURIComponent).join("|");
  return {
    split: (text: string) =>
      text
        .split(new RegExp(`[${separators}]`))
        .map((item) => oneLine(item.replace(new RegExp(escapes, "g"), decodeURIComponent))),
    join: (items: string[]) =>
      items
        .map((item) => item.replace(new RegExp(`[%${separators}]`, "g"), encodeURIComponent))
        .join(separators[0]),
  };
}

const [BY_COMMAS, BY_SEMICOLONS] = [wordList(",，、"), wordList(";；")];

const heading: Option<string> = {
  fallback: "",
  read: (text) => ({ value: oneLine(text) }),
  write: String,
};

/** In the order of the seats. A seat whose name is empty keeps ours. */
const names: Option<string[]> = {
  fallback: "",
  read(text) {
    const value = BY_COMMAS.split(text);
    return { value: value.some(Boolean) ? value : [] };
  },
  write: (value) => BY_COMMAS.join(value).replace(/,+$/, ""),
};

const SEAT = whole(1, { max: rules(2).players.max ?? Infinity });

/** Seats, counted from 1. */
const highlight: Option<number[]> = {
  fallback: "",
  optional: true,
  write: String,
  read(text, whole) {
    const words = text.normalize("NFKC").match(/[^\s,;、]+/g) ?? [];
    const seats = words.map((word) => SEAT.read(word, whole));
    const flaw = seats.find(({ flaw }) => flaw)?.flaw;
    return { value: flaw ? [] : [...new Set(seats.map(({ value }) => value))], flaw };
  },
};

const PLACE = fractional({ min: 0, max: 1e15 });

/** As `11:kindest;22`. */
const notes: Option<Note[]> = {
  fallback: "",
  optional: true,
  write: (value) =>
    BY_SEMICOLONS.join(value.map(({ at, words }) => `${at}${words && `:${words}`}`)),
  read(text, whole) {
    const items = BY_SEMICOLONS.split(text).filter(Boolean);
    if (items.length > MOST_NOTES) {
      const message = `a plot has room for ${MOST_NOTES} notes at most`;
      return { value: [], flaw: { code: "tooManyNotes", message, ...{ max: MOST_NOTES } } };
    }
    const read = items.map((item) => {
      const [place = "", words = ""] = item.split(/[:：](.*)/su).map((part) => part.trim());
      return { ...PLACE.read(place, whole), words };
    });
    const value = read.flatMap(({ value: at, words, flaw }) => (flaw ? [] : { at, words }));
    return { value, flaw: read.find(({ flaw }) => flaw)?.flaw };
  },
};

/** What a second set of options changes in the first: as it was typed, and as it was read. */
export interface Changes {
  typed: State;
  values: Values<Declared>;
}

/** These set the scales, which both sets share. */
const SCALE_OPTIONS = ["zoom", "scale"];

/** A fault of the second set, which names the option inside `compare` if it has one. */
export function inSecondSet(cause: Failure, option: string | undefined): Failure {
  if (DEVICE_FAILURES.includes(cause.code)) return cause;
  const message = cause.field || !option ? cause.message : `${option}: ${cause.message}`;
  return { code: "inSecondSet", message, ...{ option, cause } };
}

/** A query that changes some of the options `declared`. Its `choices` are their names. */
function compare(declared: Declared): Option<Changes | undefined> {
  const choices = Object.keys(declared).filter((name) => !SCALE_OPTIONS.includes(name));
  const known = new Map(Object.entries(refusingTables(declared)));
  for (const name of SCALE_OPTIONS) known.delete(name);
  return {
    fallback: "",
    optional: true,
    choices,
    write: (changes) =>
      Object.entries(changes?.typed ?? {})
        .map(([name, text]) => `${name}=${text.replace(/[%&+]/g, encodeURIComponent)}`)
        .join("&"),
    read(text, whole) {
      // Only the marks between the options: NFKC would make 104 of 10⁴.
      const query = text.replace(/[＝＆？]/g, (mark) => mark.normalize("NFKC")).trim();
      if (!query) return { value: undefined };
      const refuse = (flaw: Failure) => ({ value: undefined, flaw });
      if (!/^[^=&]+=[^=&]*(&[^=&]+=[^=&]*)*&?$/.test(query))
        return refuse(quoting("notAQuery", text, "is not a query; write it like players=4&n=11"));
      const changes: Changes = { typed: {}, values: {} };
      const flaws: Failure[] = [];
      for (const [written, typed] of new URLSearchParams(query)) {
        const name = keyword(written);
        const option = known.get(name);
        if (!option) return refuse(unknownChoice(written, choices));
        // It reads on past a flaw, which may only be a number that the solver has yet to read.
        const { value, flaw } = option.read(typed.trim(), whole);
        if (flaw) flaws.push(inSecondSet(flaw, name));
        changes.typed[name] = typed.trim();
        changes.values[name] = value;
      }
      if (flaws[0]) return refuse(flaws[0]);
      return { value: changes };
    },
  };
}

const UNUSABLE: Record<Takes, Failure> = {
  names: { code: "noSeatsToName", message: "this figure names no seat" },
  highlight: { code: "noSeatColours", message: "this figure does not colour the seats" },
  notes: { code: "noAxisToMark", message: "this figure has no axis of sizes or calls to mark" },
};

/** The writer's options for a figure with the options `declared`. Those that it cannot use refuse any value. */
export function writerOptions(declared: Declared, takes: readonly Takes[] = []) {
  const ifTaken = <Value>(name: Takes, option: Option<Value>): Option<Value | undefined> =>
    takes.includes(name) ? option : refusal(UNUSABLE[name]);
  return {
    heading,
    names: ifTaken("names", names),
    highlight: ifTaken("highlight", highlight),
    notes: ifTaken("notes", notes),
    compare: compare(declared),
  };
}

export type WriterOptions = Values<ReturnType<typeof writerOptions>>;

/** The writer's options among a figure's, for one that makes room for them. A view has none. */
export function writersIn(options: object): Partial<WriterOptions> {
  return options;
}

export const WRITER_NAMES = Object.keys(writerOptions({}));

/** A view's options, with one that refuses any value for each of the writer's that it lacks. */
export function refusingWriters(declared: Declared): Declared {
  const refused = refusal({ code: "figuresOnly", message: "only a figure takes this" });
  const lacking = WRITER_NAMES.filter((name) => !(name in declared));
  return { ...declared, ...Object.fromEntries(lacking.map((name) => [name, refused])) };
}

/** The second set of options, if there is one. */
export function secondOptions<Options extends Partial<WriterOptions>>(
  options: Options,
): Options | undefined {
  const { values } = options.compare ?? {};
  if (!values) return undefined;
  // `seats` outranks `players`, and would otherwise undo the very change that was asked for.
  const resized = "players" in values && values.players !== playersOf(options as object);
  const unseated = resized && "seats" in options && { seats: [] };
  return { ...options, ...unseated, ...values, compare: undefined };
}
