/** What a program's call goes through on its way to the solver. */

import { type Input, type Operation, type Output, request } from "./client.js";
import { toError, type Update } from "./protocol.js";
import { nearMiss } from "./spelling.js";

type KeyOf<Options> = Options extends unknown ? keyof Options & string : never;

/** A list that leaves out one of the options is a type error, which names it. */
type AllOf<Options, Listed extends string> = readonly Listed[] &
  ([KeyOf<Options>] extends [Listed] ? unknown : { unlisted: Exclude<KeyOf<Options>, Listed> });

interface Control {
  signal: AbortSignal | undefined;
  /** Tells the caller's `onProgress`, if there is one. */
  report(progress: Update): void;
}

/** Runs `operation` on the options called `names`, as they are at this moment. */
export async function call<
  Name extends Operation,
  Options extends Input<Name>,
  Listed extends KeyOf<Options>,
>(
  operation: Name,
  names: AllOf<Options, Listed>,
  options: Options,
  control: unknown,
): Promise<Output<Name>> {
  const input = read(options, names) as Input<Name>;
  refuseOddsOptions(options, names);
  const { signal, report } = readControl(control);
  const result = await request(operation, input, { signal, onProgress: report });
  report({ fraction: 1 });
  return result;
}

/** These change the game, so an answer that left one out would be wrong. */
function refuseOddsOptions(options: object, names: readonly string[]): void {
  for (const field of ["teams", "weights", "passes"]) {
    if (names.includes(field) || (Reflect.get(Object(options), field) ?? null) === null) continue;
    const message = `${field}: this function does not take it; use odds({ n, seats, ${field} })`;
    throw toError({ code: "needsOdds", field, message });
  }
}

/** Checks a function's second argument. */
export function readControl(control: unknown): Control {
  // The signal itself, in place of `{ signal }`, would otherwise stop nothing and say nothing.
  if (isSignal(control) || typeof control === "function") {
    throw wrongType("control", "{ signal, onProgress }");
  }
  const { signal, onProgress } = read(control, ["signal", "onProgress"]);
  if (signal !== undefined && !isSignal(signal)) throw wrongType("signal", "an AbortSignal");
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw wrongType("onProgress", "a function");
  }
  let fraction = 0;
  return {
    signal,
    report(progress) {
      // A later stage of the work counts from 0 again.
      fraction = Math.max(fraction, progress.fraction ?? 0);
      onProgress?.({ fraction });
    },
  };
}

/** A copy of the values called `names`. Any other key is ignored, unless it is a near miss. */
function read(given: unknown, names: readonly string[]): Record<string, unknown> {
  const source = (typeof given === "object" && given ? given : {}) as Record<string, unknown>;
  const has = (key: string) => source[key] !== undefined && source[key] !== null;
  for (const field of Object.keys(source).filter(has)) {
    const meant = nearMiss(field, source[field], names, has);
    if (meant === undefined) continue;
    const message = `${field}: there is no such option; did you mean "${meant}"?`;
    throw toError({ code: "unknownOption", field, message });
  }
  return Object.fromEntries(names.filter(has).map((name) => [name, copy(source[name])]));
}

/** An option is a single value or a flat list. */
function copy(value: unknown): unknown {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return isList ? Array.from(value as ArrayLike<unknown>) : value;
}

/** A signal from another window is no instance of this one's class. */
function isSignal(value: unknown): value is AbortSignal {
  return typeof (value as AbortSignal | undefined)?.throwIfAborted === "function";
}

function wrongType(field: string, expected: string): Error {
  return toError({ code: "wrongType", field, message: `${field}: expected ${expected}` });
}
