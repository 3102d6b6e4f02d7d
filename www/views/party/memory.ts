/** The last game in this tab: it outlives a reload in a blog, and a slip of the thumb anywhere. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Manner, State } from "../../base/state.js";
import { storageKey, withStorage } from "../../base/storage.js";
import { useHost } from "../../kit/host.js";

/** What is kept in `sessionStorage`. */
interface Stored {
  /** The options that the host page first gave, as JSON. */
  given: string;
  options: State;
  /** Whether the reader has gone back to the set-up. */
  left?: boolean;
}

/**
 * An element in a blog goes on with the stored game if it starts with the same options as it did
 * before. On our own page the address says what to show, and the set-up offers the way back.
 */
export function useMemory(slot: string, set: (patch: State, manner: Manner) => void) {
  const { element, form } = useHost();
  const options = form.typed;
  const [given] = useState(options);
  const [key] = useState(() => storageKey(slot, element));
  const [found] = useState(() => read(key, given));
  const [last, setLast] = useState(found?.options);
  const keep = (left: boolean) => {
    setLast(options);
    const stored: Stored = { given: JSON.stringify(given), options, left };
    withStorage((storage) => storage.setItem(key, JSON.stringify(stored)));
  };

  useLayoutEffect(() => {
    const inAddress = window === top && new URLSearchParams(location.search).get("view") === slot;
    if (found?.goesOn && !inAddress) set(found.options, { continuous: true, restored: true });
  }, []);
  useLayoutEffect(() => {
    if (options.game && options !== given) keep(false);
  }, [JSON.stringify(options)]);
  // Back may wake a page that was put to sleep before the last game began.
  useLayoutEffect(() => {
    const wake = () => setLast((last) => read(key, given)?.options ?? last);
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  return {
    leave() {
      keep(true);
      set({ game: "" }, { continuous: true });
    },
    resume: last && (() => set(last, { continuous: true })),
  };
}

/** An earlier release may have stored fewer options than there are now. */
function read(key: string, given: State): { options: State; goesOn: boolean } | undefined {
  return withStorage((storage) => {
    const stored: Stored = JSON.parse(storage.getItem(key) ?? "");
    if (!stored.options.game) return undefined;
    const same = Object.entries(JSON.parse(stored.given)).every(
      ([name, was]) => given[name] === was,
    );
    const names = Object.keys(given).filter((name) => name in stored.options);
    const options = Object.fromEntries(names.map((name) => [name, String(stored.options[name])]));
    return { options, goesOn: same && !stored.left };
  });
}
