/** Keeps a figure's default last size from being refused by rules that do not reach so far. */

import { isFailure } from "../solver/protocol.js";
import type { Exact } from "../solver/types.js";

const PAST_THE_END = ["beyondReach", "fractionOverflow"];

/** Loads the sizes up to `n`. If that is the `usual` size, it stops where the rules do. */
export async function withinReach<Data>(
  n: Exact,
  usual: number,
  load: (n: Exact) => Promise<Data>,
): Promise<Data> {
  try {
    return await load(n);
  } catch (error) {
    const ends = isFailure(error) && PAST_THE_END.includes(error.code) && "limit" in error;
    const limit = ends ? Number(error.limit) : usual;
    if (n !== usual || limit >= usual) throw error;
    // The fractions may give out sooner still.
    return withinReach(limit, limit, load);
  }
}
