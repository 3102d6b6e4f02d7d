/** The npm package's functions. Each returns a promise, which rejects with an `Error` on bad input. */

export * from "./api/odds.js";
export * from "./api/pocket.js";
export * from "./api/stones.js";
export * from "./api/table.js";
export type * from "./api/types.js";
