/**
 * The kinds of option. A figure or a view declares each of its own once, with a type, a range and a
 * default. Links, the element, controls and `picture()` all go by that declaration.
 */

import { int } from "../base/format.js";
import type { Span } from "../plot/scales.js";
import { writeWindow } from "../plot/zoom.js";
import type { Failure } from "../solver/protocol.js";
import type { Exact } from "../solver/types.js";

/** What some text means. With a `flaw`, the value only stands in, so that there is something to draw. */
export interface Reading<Value> {
  value: Value;
  flaw?: Failure | undefined;
}

/** The number that some text spells, or why it spells none. */
export type ReadWhole = (text: string) => Exact | Failure;

export interface Option<Value> {
  /** The default, as a link writes it. */
  fallback: string;
  /** The range of a number, where it is narrower than the solver's. */
  min?: number;
  max?: number;
  choices?: readonly string[];
  /** Whether work can go on without it, when it is bad. */
  optional?: boolean;
  /** Whether it is there only to say that it cannot be used. */
  refused?: boolean;
  read(text: string, whole: ReadWhole): Reading<Value>;
  write(value: Value): string;
}

/** Options by their lower-case names. */
export type Declared = Record<string, Option<unknown>>;

/** The values of declared options, once they are read. */
export type Values<Options extends Declared> = {
  [Name in keyof Options]: Options[Name] extends Option<infer Value> ? Value : never;
};

/** The options of any of `parts`, typed as a program may give them: as a value, or as text. */
export function givenOptions<Part extends { options: Declared }>(
  parts: readonly Part[],
): { [Name in NamesOf<Part>]: Given<ValueOf<Part, Name>> | undefined } {
  return Object.assign({}, ...parts.map(({ options }) => options));
}

type NamesOf<Part> = Part extends { options: infer Options } ? keyof Options : never;
type ValueOf<Part, Name extends PropertyKey> = Part extends {
  options: Record<Name, Option<infer Value>>;
}
  ? Value
  : never;
/** `string & {}` takes any text, and still lets an editor offer the keywords. */
type Given<Value> = Value extends Exact
  ? number | bigint | (string & {})
  :
      | Extract<Value, string | boolean>
      | (string extends Value ? number | bigint : never)
      | (string & {});

/** A keyword, forgiving case, outer spaces, full-width letters, and `_` or a space for `-`. */
export function keyword(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/[_ ]/g, "-");
}

/** The one of `choices` that `text` names, if any. */
export function findChoice<Choice extends string>(
  text: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === keyword(text));
}

/** Any text, which stays as it is. */
export function text(fallback = ""): Option<string> {
  return { fallback, read: (value) => ({ value }), write: String };
}

/** An option that cannot be used here, and says so of any value. */
export function refusal(flaw: Failure): Option<undefined> {
  return {
    fallback: "",
    refused: true,
    write: () => "",
    read: (text) => ({ value: undefined, flaw: text.trim() ? flaw : undefined }),
  };
}

/** One of some keywords, of which the first is the default. `synonyms` are other words for them. */
export function choice<const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
  synonyms: Record<string, NoInfer<Choice>> = {},
): Option<Choice> {
  const [fallback] = choices;
  const meanings = new Map<string, Choice>([["", fallback], ...Object.entries(synonyms)]);
  return {
    fallback,
    choices,
    write: String,
    read(text) {
      const value = findChoice(text, choices) ?? meanings.get(keyword(text));
      return value ? { value } : { value: fallback, flaw: unknownChoice(text, choices) };
    },
  };
}

/** A switch, whose default also says how it is written. A bare attribute is on, as in HTML. */
export function flag(fallback: "on" | "off" | "true" | "false"): Option<boolean> {
  const choices = ["on", "off"].includes(fallback) ? ["off", "on"] : ["false", "true"];
  return {
    fallback,
    choices,
    write: (on) => String(choices[Number(on)]),
    read(text) {
      const value = isOn(text);
      if (value !== undefined) return { value };
      return { value: Boolean(isOn(fallback)), flaw: unknownChoice(text, choices) };
    },
  };
}

/** What a switch's text says, if it says either. */
export function isOn(text: string): boolean | undefined {
  if (findChoice(text, ["off", "false", "no", "0"])) return false;
  return findChoice(text, ["", "on", "true", "yes", "1"]) === undefined ? undefined : true;
}

interface Range {
  /** @default 1 */
  min?: number;
  max?: number;
}

/** A whole number in a range. Outside it, the nearer end stands in. */
export function whole(fallback: number, range: Range & { max: number }): Option<number> {
  return size(fallback, range) as Option<number>;
}

/** The same, up to the solver's limit of 10^18 unless the range says less. */
export function size(fallback: number, range: Range = {}): Option<Exact> {
  const written = fallback < 10_000 ? String(fallback) : int(fallback);
  return {
    fallback: written,
    ...range,
    write: String,
    read: (text, whole) =>
      text === written ? { value: fallback } : inRange(text, whole(text), range, fallback),
  };
}

/** `option`, which may also be blank. Nothing stands in for a bad value. */
export function orNone<Value>(option: Option<Value>, fallback = ""): Option<Value | undefined> {
  return {
    ...option,
    fallback,
    optional: true,
    write: (value) => (value === undefined ? "" : option.write(value)),
    read(text, whole) {
      const reading = text.trim() ? option.read(text, whole) : undefined;
      return { value: reading?.flaw ? undefined : reading?.value, flaw: reading?.flaw };
    },
  };
}

/**
 * What the reader has picked in a plot, if anything. A pick that the plot lacks is no error, since
 * a link keeps its pick when other options change: the plot then shows none, or the nearest.
 */
export function exactPick(fallback = ""): Option<Exact | undefined> {
  return orNone(size(0, { min: 0 }), fallback);
}

/** The same, for a plot whose values all fit a number. */
export function pick(fallback = ""): Option<number | undefined> {
  const exact = exactPick(fallback);
  return {
    ...exact,
    read(text, whole) {
      const { value, flaw } = exact.read(text, whole);
      return { value: value === undefined ? value : Number(value), flaw };
    },
  };
}

/** A number that may have decimals. One that has none is read like any whole number. */
export function fractional(range: Required<Range>): Option<number> {
  return {
    fallback: String(range.min),
    ...range,
    write: String,
    read(text, whole) {
      const plain = text.normalize("NFKC").trim();
      const number = /^\d*\.\d+(e\d+)?$/i.test(plain) ? Number(plain) : whole(text);
      return inRange(text, number, range, range.min) as Reading<number>;
    },
  };
}

/** The part of a plot that is on screen, as `first-last`. Like a pick, it may lie outside the plot. */
export const zoom: Option<Span | undefined> = orNone<Span>({
  fallback: "",
  write: writeWindow,
  read(text, whole) {
    const ends = text.split(/[-–—~～－]/).map((end) => end.trim());
    if (ends.length !== 2 || ends.includes("")) {
      const cause = "is not a range; write it like 400-600";
      return { value: [0, 0], flaw: quoting("notARange", text, cause) };
    }
    const numbers = ends.map(whole);
    const [first, last] = [Number(numbers[0]), Number(numbers[1])];
    const flaw = numbers.find((end) => typeof end === "object");
    return { value: [Math.min(first, last), Math.max(first, last)], flaw };
  },
});

function inRange(
  text: string,
  number: Exact | Failure,
  { min = 1, max }: Range,
  otherwise: number,
): Reading<Exact> {
  const failed = typeof number === "object";
  if (max !== undefined && (failed ? number.code === "tooLarge" : number > max)) {
    const cause = `is too large; the limit is ${max}`;
    return { value: max, flaw: quoting("tooLarge", text, cause, { max }) };
  }
  if (failed) return { value: otherwise, flaw: number };
  if (number >= min) return { value: number };
  const cause = `is too small; it must be at least ${min}`;
  return { value: min, flaw: quoting("tooSmall", text, cause, { min }) };
}

/** The failure of a word that is none of `choices`. */
export function unknownChoice(text: string, choices: readonly string[]): Failure {
  return quoting("unknownChoice", text, `is not one of: ${choices.join(", ")}`, { choices });
}

/** How much of a bad value a message quotes, which is as much as the solver's do. */
const QUOTED = 40;

/** The failure of some text, which it quotes. */
export function quoting(code: string, typed: string, cause: string, details = {}): Failure {
  const letters = [...typed.trim().replace(/[^\P{Cc}\s]/gu, "\ufffd")];
  const text = letters.slice(0, QUOTED).join("") + (letters.length > QUOTED ? "…" : "");
  return { code, message: `"${text}" ${cause}`, ...{ text }, ...details };
}
