/** Lets operations keep wasm objects between requests, and still survive a crash. */

const caches: Map<unknown, unknown>[] = [];

/** A map that is emptied when the wasm instance is replaced, since its objects die with it. */
export function createCache<Key, Value>(): Map<Key, Value> {
  const cache = new Map<Key, Value>();
  caches.push(cache);
  return cache;
}

export function dropCaches(): void {
  for (const cache of caches) cache.clear();
}
