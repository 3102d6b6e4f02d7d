/** Turns the text of options into their values, once, and the reader's changes back into text. */

import { useMemo, useRef } from "preact/hooks";
import type { Manner, SetOptions, State } from "../base/state.js";
import { CRASHED, type Failure } from "../solver/protocol.js";
import { learn, useLearning, wholeOf } from "./numbers.js";
import type { Declared, Values } from "./options.js";

/** Some options' values. Where one is bad, its value only stands in, and `faults` says why. */
interface Read<Options extends Declared = Declared> {
  values: Values<Options>;
  faults: Failure[];
  /** The spellings of numbers that the solver has yet to read. */
  unread: string[];
}

/** The options of one figure or view on screen. */
export interface Form extends Omit<Read, "unread"> {
  declared: Declared;
  /** Each option exactly as it was typed, or else its default. */
  typed: State;
  set: SetOptions<Values<Declared>>;
  /** Whether the values have ever been read. Work must wait for that. */
  ready: boolean;
  /** Whether the solver is reading a number, so that the values are still those of earlier text. */
  reading: boolean;
  /** Reads them again, after the solver has failed to. */
  retry(): void;
}

/** The text of each declared option: what is `given`, or else its default. */
export function withDefaults(
  declared: Declared,
  given: (name: string) => string | null | undefined = () => undefined,
): State {
  const entries = Object.entries(declared);
  return Object.fromEntries(entries.map(([name, { fallback }]) => [name, given(name) ?? fallback]));
}

/** The options that a link needs. Defaults are spelled out, so that it outlives a change of default. */
export function spelledOut(declared: Declared, typed: State): State {
  return Object.fromEntries(
    Object.entries(typed).filter(([name, text]) => text || declared[name]?.fallback),
  );
}

/** `failure` as the fault of one option. */
export function blame(field: string, failure: Failure): Failure {
  return { ...failure, field, message: `${field}: ${failure.message}` };
}

/** The flaw of a number that the solver has not read. It is no fault of any option. */
const UNREAD: Failure = { ...CRASHED };

/** Reads what it can at once. */
function readNow<Options extends Declared>(
  declared: Options,
  typed: Partial<State>,
): Read<Options> {
  const values: Record<string, unknown> = {};
  const faults: Failure[] = [];
  const unread: string[] = [];
  const whole = (text: string) => {
    const answer = wholeOf(text);
    if (answer === undefined) unread.push(text);
    return answer ?? UNREAD;
  };
  for (const [name, option] of Object.entries(declared)) {
    const { value, flaw } = option.read(typed[name] ?? option.fallback, whole);
    values[name] = value;
    if (flaw) faults.push(flaw === UNREAD ? flaw : blame(name, flaw));
  }
  return { values: values as Values<Options>, faults, unread };
}

/** Reads options for a program. Those that are not in `typed` have their defaults. */
export async function readOptions<Options extends Declared>(
  declared: Options,
  typed: Partial<State>,
  signal?: AbortSignal,
): Promise<Read<Options>> {
  await learn(readNow(declared, typed).unread, signal);
  return readNow(declared, typed);
}

/**
 * Reads options for the screen. While the solver reads a number, the values stay as they were. It
 * is not asked while the host is `waiting`.
 */
export function useForm(
  declared: Declared,
  typed: State,
  write: (patch: State, manner?: Manner) => void,
  waiting: boolean,
): Form {
  const { unread, ...now } = readNow(declared, typed);
  const { failure, retry } = useLearning(waiting ? [] : unread);
  const known = unread.length === 0 || failure !== undefined;
  const last = useRef<Omit<Read, "unread"> & { declared: Declared }>(undefined);
  return useMemo(() => {
    const told = now.faults.map((fault) => (fault === UNREAD && failure) || fault);
    if (known) last.current = { values: now.values, faults: told, declared };
    const read = last.current?.declared === declared ? last.current : undefined;
    const { values, faults } = read ?? readNow(declared, {});
    const set: Form["set"] = (patch, manner) => {
      const entries = Object.entries(patch).map(([name, value]) => [
        name,
        typeof value === "string" ? value : declared[name]?.write(value),
      ]);
      write(Object.fromEntries(entries), manner);
    };
    return {
      declared,
      typed,
      values,
      faults,
      set,
      ready: read !== undefined,
      reading: !known,
      retry,
    };
  }, [declared, JSON.stringify(typed), known, failure, write]);
}
