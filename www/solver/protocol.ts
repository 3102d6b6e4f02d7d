/** What the client and the runner say to each other, with or without a worker between them. */

/** A whole number as it was given or typed. The bindings read it. */
export type Whole = number | bigint | string;

/** A routine yields one of these after each slice. Operations may add partial results. */
export interface Update {
  /** The share of the work that is done, from 0 to 1, where it can be estimated. */
  fraction?: number;
}

/**
 * Answers one request, in slices of a few milliseconds, by driving the solver's jobs. Clean up in
 * `finally`: it may be cancelled.
 */
export type Routine<Result, U extends Update = Update> = Generator<U, Result, void>;

/** An error as plain data. The page translates `code`, filling in the other fields. */
export interface Failure {
  code: string;
  message: string;
  /** The option at fault. */
  field?: string;
}

export type Request =
  | { type: "load"; packedWasm: string }
  | { type: "start"; id: number; name: string; input: unknown }
  | { type: "cancel"; id: number };

export type Reply =
  | { type: "loaded"; failure?: Failure }
  | { type: "crashed" }
  | { type: "progress"; id: number; progress: Update }
  | { type: "result"; id: number; result: unknown }
  | { type: "failure"; id: number; failure: Failure };

export const CRASHED: Failure = {
  code: "crashed",
  message: "the solver stopped unexpectedly; try again",
};

export const NO_WASM: Failure = {
  code: "noWasm",
  message: "WebAssembly with SIMD is blocked or not supported here",
};

/** A refusal later on has the same code, and says how many `bytes` were asked for. */
export const NO_MEMORY: Failure = {
  code: "outOfMemory",
  message: "out of memory: there is not enough to start the solver",
};

export const NOT_DATA: Failure = {
  code: "wrongType",
  message: "options must be plain data, with no functions, symbols or proxies",
};

/** An `Error` that carries a failure's fields. */
export function toError(failure: Failure): Error & Failure {
  return Object.assign(new Error(failure.message), failure);
}

export function isFailure(error: unknown): error is Error & Failure {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}
