/** A set that components join while they are on screen, and that other components watch. */

import { useLayoutEffect, useState } from "preact/hooks";

export class Roster<Item> {
  readonly items = new Set<Item>();
  readonly watchers = new Set<() => void>();
}

/** Keeps `item` on the roster until it changes, or the component goes. */
export function useEntry<Item>(roster: Roster<Item>, item: Item | undefined): void {
  useLayoutEffect(() => {
    if (item === undefined) return;
    const announce = () => {
      for (const watcher of roster.watchers) watcher();
    };
    roster.items.add(item);
    announce();
    return () => {
      roster.items.delete(item);
      announce();
    };
  }, [roster, item]);
}

/** What is on the roster, live. */
export function useRoster<Item>(roster: Roster<Item>): Item[] {
  const [items, setItems] = useState(() => [...roster.items]);
  useLayoutEffect(() => {
    const watcher = () => setItems([...roster.items]);
    roster.watchers.add(watcher);
    watcher();
    return () => void roster.watchers.delete(watcher);
  }, [roster]);
  return items;
}
