/** Keeps wasm tables between requests, so that a larger size extends one instead of starting again. */

import type { Job, Progress } from "./protocol.js";

/** Idle tables are dropped, oldest first, to stay within these. Wasm memory never shrinks. */
const MOST_TABLES = 12;
const MOST_BYTES = 256e6;

interface Table {
  free(): void;
}

interface Entry {
  key: string;
  users: number;
  /** The most that the table has been asked to hold. */
  bytes: number;
}

const byKey = new Map<string, Table>();
/** From the least recently used on. */
const entries = new Map<Table, Entry>();

/** Runs `job` on the table kept for `key`, or on a new one. It stays alive while the job runs. */
export function* borrow<T extends Table, Result, P extends Progress>(
  key: string,
  create: () => T,
  job: (table: T) => Job<Result, P>,
): Job<Result, P> {
  const table = (byKey.get(key) as T | undefined) ?? create();
  const entry = entries.get(table) ?? { key, users: 0, bytes: 0 };
  byKey.set(key, table);
  entries.delete(table);
  entries.set(table, entry);
  entry.users++;
  try {
    return yield* job(table);
  } finally {
    entry.users--;
  }
}

/** Makes room for a borrowed table to grow to `bytes`. */
export function reserve(growing: Table, bytes: number): void {
  const own = entries.get(growing);
  if (!own || bytes <= own.bytes) return;
  own.bytes = bytes;
  let total = [...entries.values()].reduce((sum, entry) => sum + entry.bytes, 0);
  for (const [table, entry] of entries) {
    if (entries.size <= MOST_TABLES && total <= MOST_BYTES) return;
    if (entry.users > 0) continue;
    total -= entry.bytes;
    table.free();
    entries.delete(table);
    byKey.delete(entry.key);
  }
}
