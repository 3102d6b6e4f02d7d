/** Keeps a game across a reload where no address holds it, as in a blog. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { State } from "../../base/state.js";
import { type Bound, useHost } from "../../kit/host.js";

interface Stored {
  /** The options that the host page first gave, as JSON. */
  given: string;
  options: State;
}

/** A stored game comes back if the same element starts with the same options as it did before. */
export function useMemory(view: string, { options, set }: Bound<State>): void {
  const { element } = useHost();
  const given = useRef(options).current;
  const key = useRef(storageKey(view, element)).current;

  useLayoutEffect(() => {
    const inAddress = window === top && new URLSearchParams(location.search).get("view") === view;
    const stored = inAddress ? undefined : read(key, given);
    if (stored) set(stored, { continuous: true, restored: true });
  }, []);

  useLayoutEffect(() => {
    if (options === given) return;
    const stored: Stored = { given: JSON.stringify(given), options };
    withStorage((storage) =>
      options.game ? storage.setItem(key, JSON.stringify(stored)) : storage.removeItem(key),
    );
  }, [JSON.stringify(options)]);
}

function storageKey(view: string, element: HTMLElement | undefined): string {
  const index = element ? [...document.querySelectorAll(element.localName)].indexOf(element) : -1;
  return `number-bomb ${view} ${index} ${location.pathname}`;
}

/** An earlier release may have stored fewer options than there are now. */
function read(key: string, given: State): State | undefined {
  return withStorage((storage) => {
    const stored: Stored = JSON.parse(storage.getItem(key) ?? "");
    const same = Object.entries(JSON.parse(stored.given)).every(
      ([name, was]) => given[name] === was,
    );
    if (!same || !stored.options.game) return undefined;
    const names = Object.keys(given).filter((name) => name in stored.options);
    return Object.fromEntries(names.map((name) => [name, String(stored.options[name])]));
  });
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // Storage may be forbidden, full or hold something else. The game goes on without it.
    return undefined;
  }
}
