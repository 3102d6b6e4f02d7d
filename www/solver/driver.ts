/** Turns the solver's jobs into routines for the runner. */

import type { Routine, Update } from "./protocol.js";

/** Works for one slice. Returns the share that is done, or nothing once all of it is. */
export type Advance = () => number | undefined;

/** An object in wasm memory, which no garbage collector reclaims in time. */
export interface Freeable {
  free(): void;
}

/** Runs `advance` to its end. After each slice it reports the share done, and any `details`. */
export function drive(advance: Advance): Routine<void>;
export function drive<Details>(
  advance: Advance,
  details: () => Details,
): Routine<void, Update & Details>;
export function* drive(advance: Advance, details?: () => object): Routine<void> {
  for (let fraction = advance(); fraction !== undefined; fraction = advance()) {
    yield { fraction, ...details?.() };
  }
}

/**
 * Returns a {@link drive} that lets only `most` routines work at once, in order of arrival. It is for
 * work whose memory is not known beforehand. The first slice is free, so quick work never waits.
 */
export function limitedDrive(most: number) {
  const line: Advance[] = [];
  return function* <Details extends object = object>(
    advance: Advance,
    details = () => ({}) as Details,
  ): Routine<void, Update & Details> {
    let fraction: number | undefined;
    const inTurn = () => {
      if (fraction === undefined || line.slice(0, most).includes(inTurn)) fraction = advance();
      return fraction;
    };
    line.push(inTurn);
    try {
      yield* drive(inTurn, details);
    } finally {
      line.splice(line.indexOf(inTurn), 1);
    }
  };
}

/** Makes `count` items, `perSlice` of them at a time. */
export function* list<Item>(
  count: number,
  perSlice: number,
  item: (index: number) => Item,
): Routine<Item[]> {
  const items: Item[] = [];
  yield* drive(() => {
    const end = Math.min(count, items.length + perSlice);
    while (items.length < end) items.push(item(items.length));
    return end < count ? end / count : undefined;
  });
  return items;
}

/** Runs `work` to its end and reads its result. It is freed, also if it fails or is cancelled. */
export function* complete<Work extends Freeable, Result>(
  work: Work,
  advance: (work: Work) => number | undefined,
  read: (work: Work) => Result,
): Routine<Result> {
  try {
    yield* drive(() => advance(work));
    return read(work);
  } finally {
    work.free();
  }
}
