/**
 * Keeps wasm objects between requests, so that a routine can go on from where another stopped, and
 * keeps them within a budget of memory.
 */

import { type Advance, drive, type Freeable } from "./driver.js";
import { isFailure, NO_MEMORY, type Routine, type Update } from "./protocol.js";

/** One sort of object that is worth keeping. */
export interface Kind {
  /** How many small ones are kept. Large ones are held by their bytes alone. */
  most: number;
  /** Whether a routine needs one to itself, because it holds that routine's question. */
  exclusive?: boolean;
}

/**
 * In bytes. Small objects and large ones have a share each, so that a small one never waits for a
 * large one, and never drops one that took minutes to fill.
 */
export interface Budget {
  /** The most that a small object holds. */
  smallUpTo: number;
  small: number;
  large: number;
}

interface Entry {
  kind: Kind;
  key: string;
  users: number;
  /** The most that the object has been let grow to. */
  bytes: number;
  /** How many loans the pool had made when it last lent this one. */
  lentAt: number;
}

/** A routine's wish to grow an object. */
interface Claim {
  entry: Entry;
  bytes: number;
}

export class Pool {
  /** From the least recently used on. */
  private readonly entries = new Map<Freeable, Entry>();
  /** In order of arrival, whether they are growing or waiting. */
  private readonly claims = new Set<Claim>();
  private readonly budget: Budget;
  private loans = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Runs `routine` on the object kept for `key`, or on a new one, which stays alive meanwhile. */
  *borrow<Item extends Freeable, Result, U extends Update>(
    kind: Kind,
    key: string,
    create: () => Item,
    routine: (item: Item) => Routine<Result, U>,
  ): Routine<Result, U> {
    const fits = (entry: Entry) =>
      entry.kind === kind && entry.key === key && !(kind.exclusive && entry.users > 0);
    const kept = [...this.entries].find(([, entry]) => fits(entry));
    const [item, entry] = kept ?? [create(), { kind, key, users: 0, bytes: 0, lentAt: 0 }];
    this.entries.delete(item);
    this.entries.set(item, entry);
    entry.users++;
    entry.lentAt = ++this.loans;
    try {
      return yield* routine(item as Item);
    } finally {
      entry.users--;
      this.trim(kind.most, (other) => Number(other.kind === kind && this.isSmall(other.bytes)));
    }
  }

  /**
   * Like {@link drive}, for work that grows a borrowed object to `bytes`. It waits until that fits
   * beside the growth that was asked for earlier, and then drops idle objects to make room. What
   * is larger than its whole share grows alone.
   */
  *grow<Details extends object = object>(
    item: Freeable,
    bytes: number,
    advance: Advance,
    details = () => ({}) as Details,
  ): Routine<void, Update & Details> {
    const entry = this.entries.get(item);
    if (!entry) throw new TypeError("only a borrowed object can grow");
    const claim = { entry, bytes: Math.max(bytes, entry.bytes) };
    this.claims.add(claim);
    try {
      yield* drive(() => {
        if (claim.bytes > entry.bytes && !this.mayGrow(claim)) return 0;
        entry.bytes = Math.max(entry.bytes, bytes);
        const sameShare = (other: Entry) => this.isSmall(other.bytes) === this.isSmall(entry.bytes);
        this.trim(this.share(entry.bytes), (other) => (sameShare(other) ? other.bytes : 0));
        return advance();
      }, details);
    } finally {
      this.claims.delete(claim);
    }
  }

  /**
   * A device may have less to give than the budget. If a routine runs out of memory, this drops the
   * idle objects from before it began, and starts it once more.
   */
  *retrying<Result>(start: () => Routine<Result>): Routine<Result> {
    const began = this.loans;
    try {
      return yield* start();
    } catch (error) {
      if (!isFailure(error) || error.code !== NO_MEMORY.code) throw error;
      const kept = this.entries.size;
      this.trim(0, (entry) => Number(entry.lentAt <= began));
      if (this.entries.size === kept) throw error;
      return yield* start();
    }
  }

  /** A claim waits only for those ahead of it, and the first never waits, so none waits for ever. */
  private mayGrow(claim: Claim): boolean {
    const wanted = new Map<Entry, number>();
    let total = 0;
    for (const other of this.claims) {
      if (this.isSmall(other.bytes) !== this.isSmall(claim.bytes)) continue;
      const counted = wanted.get(other.entry) ?? 0;
      wanted.set(other.entry, Math.max(counted, other.bytes));
      total += Math.max(0, other.bytes - counted);
      if (wanted.size > 1 && total > this.share(claim.bytes)) return false;
      if (other === claim) break;
    }
    return true;
  }

  /** Drops idle objects that have any `weight`, oldest first, until all weigh `most` or less. */
  private trim(most: number, weight: (entry: Entry) => number): void {
    let total = 0;
    for (const entry of this.entries.values()) total += weight(entry);
    for (const [item, entry] of this.entries) {
      if (total <= most) return;
      if (entry.users > 0 || weight(entry) === 0) continue;
      total -= weight(entry);
      item.free();
      this.entries.delete(item);
    }
  }

  private isSmall(bytes: number): boolean {
    return bytes <= this.budget.smallUpTo;
  }

  private share(bytes: number): number {
    return this.isSmall(bytes) ? this.budget.small : this.budget.large;
  }
}

/** The runner's one pool. Wasm memory never shrinks, so its 256 MB are what a phone can spare. */
export const pool = new Pool({ smallUpTo: 16e6, small: 32e6, large: 224e6 });

/** Tables of best play, and tables with habits. */
export const TABLES: Kind = { most: 12 };
