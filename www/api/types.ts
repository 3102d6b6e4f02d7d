/** A whole number going in. A string may be spelled `10,000`, `1e4`, `10^4` or `1万`. */
export type Whole = number | bigint | string;

/** A whole number coming out: a number up to 2^53 − 1, and a bigint beyond. */
export type Exact = number | bigint;

/** Whether the mover wants its own chance of calling the hidden number small, or large. */
export type Goal = "avoid" | "find";

/** Among equal calls, whether the mover picks the worst for the next seats, or the best. */
export type Ties = "hurt-next" | "help-next";
