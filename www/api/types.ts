/** A whole number going in. A string may be spelled `10,000`, `1e4`, `10^4` or `1万`. */
export type Whole = number | bigint | string;

/** A whole number coming out: a number up to 2^53 − 1, and a bigint beyond. */
export type Exact = number | bigint;

/** Whether the mover wants its own chance of calling the hidden number small, or large. */
export type Goal = "avoid" | "find";

/**
 * Among equal calls, whether the mover picks the worst for the next seats, or the best. An order
 * such as `hurt2-help3` picks the worst for seat 2, and of those the best for seat 3. The mover is
 * seat 1, and the seats not named follow in turn order, hurt.
 */
export type Ties = "hurt-next" | "help-next" | `${"hurt" | "help"}${number}${string}`;

/** Where everyone is perfect, the mover may also take the lowest of equal calls, or one at random. */
export type TieRule = Ties | "lowest" | "random";

export interface Progress {
  /** The estimated share of the work that is done. It never falls, and is 1 in the last report. */
  fraction: number;
}

/** The second argument of every function. An index or a key is ignored, so that `list.map(solve)` works. */
export type Control =
  | {
      /** Stops the work, and rejects with the signal's reason. */
      signal?: AbortSignal | undefined;
      /** Called up to 25 times a second. If it throws, the work stops and rejects with that. */
      onProgress?: ((progress: Progress) => void) | undefined;
    }
  | number
  | string;
