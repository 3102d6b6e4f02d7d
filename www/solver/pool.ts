/** Keeps wasm objects between requests, so that a job can go on from where another stopped. */

import type { Freeable } from "./driver.js";
import type { Job, Progress } from "./protocol.js";

/** One sort of object that is worth keeping. */
export interface Kind {
  /** How many of them are kept. */
  most: number;
  /** Whether a job needs one to itself, because it holds that job's question. */
  exclusive?: boolean;
}

interface Entry {
  kind: Kind;
  key: string;
  users: number;
  /** The most that the object has been asked to hold. */
  bytes: number;
}

export class Pool {
  /** From the least recently used on. */
  private readonly entries = new Map<Freeable, Entry>();
  private readonly budget: number;

  /** Idle objects are dropped, oldest first, to keep all of them within `budget` bytes. */
  constructor(budget: number) {
    this.budget = budget;
  }

  /** Runs `job` on the object kept for `key`, or on a new one. It stays alive while the job runs. */
  *borrow<Item extends Freeable, Result, P extends Progress>(
    kind: Kind,
    key: string,
    create: () => Item,
    job: (item: Item) => Job<Result, P>,
  ): Job<Result, P> {
    const fits = (entry: Entry) =>
      entry.kind === kind && entry.key === key && !(kind.exclusive && entry.users > 0);
    const kept = [...this.entries].find(([, entry]) => fits(entry));
    const [item, entry] = kept ?? [create(), { kind, key, users: 0, bytes: 0 }];
    this.entries.delete(item);
    this.entries.set(item, entry);
    entry.users++;
    try {
      return yield* job(item as Item);
    } finally {
      entry.users--;
      this.evict(
        (other) => other.kind === kind,
        (others) => others.length > kind.most,
      );
    }
  }

  /** Makes room for a borrowed object to grow to `bytes`. */
  reserve(growing: Freeable, bytes: number): void {
    const own = this.entries.get(growing);
    if (!own || bytes <= own.bytes) return;
    own.bytes = bytes;
    this.evict(
      (other) => other.bytes > 0,
      (others) => total(others) > this.budget,
    );
  }

  /** Drops the idle ones `among` the entries, oldest first, for as long as those are `tooMuch`. */
  private evict(among: (entry: Entry) => boolean, tooMuch: (entries: Entry[]) => boolean): void {
    for (const [item, entry] of this.entries) {
      if (!tooMuch([...this.entries.values()].filter(among))) return;
      if (entry.users > 0 || !among(entry)) continue;
      item.free();
      this.entries.delete(item);
    }
  }
}

function total(entries: Entry[]): number {
  return entries.reduce((sum, entry) => sum + entry.bytes, 0);
}

/** The runner's one pool. Wasm memory never shrinks, so the budget is what a phone can spare. */
export const pool = new Pool(256e6);

/** Tables of best play, and tables with habits. */
export const TABLES: Kind = { most: 12 };
