/**
 * Whole numbers as people write them: `10,000`, `1e4`, `1万`. Only the solver knows these spellings,
 * and it answers later, while a plot is drawn at once. So its answers are kept here.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { request } from "../solver/client.js";
import { CRASHED, type Failure, isFailure, NO_MEMORY, NO_WASM } from "../solver/protocol.js";
import type { Exact } from "../solver/types.js";

/** These say nothing about the text, so the same question may be answered later. */
export const DEVICE_FAILURES = [CRASHED.code, NO_WASM.code, NO_MEMORY.code];

const answers = new Map<string, Exact | Failure>();

/** The number that `text` spells, or why it spells none. `undefined` until {@link learn} has run. */
export function wholeOf(text: string): Exact | Failure | undefined {
  // A drag writes plain digits, and must not wait for them.
  return /^\d{1,15}$/.test(text) ? Number(text) : answers.get(text);
}

/** Asks the solver about `texts`. It rejects only if the solver cannot run. */
export async function learn(texts: string[], signal?: AbortSignal): Promise<void> {
  for (const text of texts) {
    const answer = await request("wholeNumber", { text }, { signal }).catch((error) => {
      if (!isFailure(error) || DEVICE_FAILURES.includes(error.code)) throw error;
      return { ...error, message: error.message };
    });
    answers.set(text, answer);
  }
}

/** Learns `texts`, and renders again when that is done or has failed. */
export function useLearning(texts: string[]): { failure: Failure | undefined; retry(): void } {
  const [attempt, setAttempt] = useState(0);
  const [ended, setEnded] = useState<{ key: string; failure?: Failure }>();
  const unknown = texts.filter((text) => wholeOf(text) === undefined);
  const key = JSON.stringify([attempt, unknown]);
  useLayoutEffect(() => {
    if (unknown.length === 0) return;
    learn(unknown).then(
      () => setEnded({ key }),
      (error) => setEnded({ key, failure: isFailure(error) ? error : CRASHED }),
    );
  }, [key]);
  return {
    failure: ended?.key === key ? ended.failure : undefined,
    retry: () => setAttempt((count) => count + 1),
  };
}
