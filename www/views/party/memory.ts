/** The last game of one element in this tab: it outlives a reload in a blog, and a slip of the thumb anywhere. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Manner, State } from "../../base/state.js";
import { isInAddress, storageKey, visitMark, withStorage } from "../../base/storage.js";
import { useHost } from "../../kit/host.js";
import { decode } from "./saved.js";
import { shelve, unshelve } from "./shelf.js";

/** A bare round is stored apart from the games of the full view. */
export type Slot = "play" | "advise" | "round";

/** What is kept in `sessionStorage`. */
interface Stored {
  /** The options that the host page first gave, as JSON. */
  given: string;
  options: State;
  /** Whether the reader has put the game away. */
  left?: boolean;
  visit?: number | undefined;
}

/**
 * An element in a blog goes on with the stored game if it starts with the same options as it did
 * before. On our own page the address says what to show, and the set-up offers the way back.
 */
export function useMemory(slot: Slot, set: (patch: State, manner: Manner) => void) {
  const { element, form } = useHost();
  const options = form.typed;
  const [given] = useState(options);
  const [found] = useState(() => read(slot, element, given));
  const [last, setLast] = useState(found?.options);
  const before = useRef(options);
  const successor = useRef<string>(undefined);

  useLayoutEffect(() => {
    const inAddress = window === top && slot !== "round" && element && isInAddress(element);
    if (found?.goesOn && !inAddress) set(found.options, { continuous: true, restored: true });
  }, []);
  useLayoutEffect(() => {
    const earlier = before.current;
    before.current = options;
    const kept = options.game ? options : earlier;
    if (options === earlier || !kept.game) return;
    setLast(kept);
    const stored: Stored = {
      given: JSON.stringify(given),
      options: kept,
      left: !options.game,
      visit: visitMark(),
    };
    withStorage((storage) => storage.setItem(storageKey(slot, element), JSON.stringify(stored)));
    if (slot === "round") return;
    if ([earlier.game, successor.current].includes(options.game)) unshelve(slot, earlier);
    shelve(slot, kept);
  }, [JSON.stringify(options)]);
  // Back may wake a page that was put to sleep before the last game began.
  useLayoutEffect(() => {
    const wake = () => setLast((last) => read(slot, element, given)?.options ?? last);
    addEventListener("pageshow", wake);
    return () => removeEventListener("pageshow", wake);
  }, []);

  return {
    last,
    /** Says which `game` goes on from the one in the options, and so takes its place on the shelf. */
    expect(game: string | undefined) {
      successor.current = game;
    },
  };
}

/** An earlier release may have stored fewer options than there are now. */
function read(slot: Slot, element: HTMLElement | undefined, given: State) {
  return withStorage((storage) => {
    const key = storageKey(slot, element);
    const stored: Stored = JSON.parse(storage.getItem(key) ?? adopt(storage, key, slot, element));
    if (!stored.options.game || stored.visit !== visitMark()) return undefined;
    // Release 0.1.0 stored a bare round before its first call, whose draw Share must not hand on.
    if (slot === "round" && decode(stored.options.game).steps.length === 0) return undefined;
    const same = Object.entries(JSON.parse(stored.given)).every(
      ([name, was]) => given[name] === was,
    );
    const names = Object.keys(given).filter((name) => name in stored.options);
    const options = Object.fromEntries(names.map((name) => [name, String(stored.options[name])]));
    return { options, goesOn: same && !stored.left };
  });
}

/** Release 0.1.0 gave several elements one key. The first to ask moves that game to its own. */
function adopt(storage: Storage, key: string, slot: Slot, element: Element | undefined): string {
  const index = element ? [...document.querySelectorAll(element.localName)].indexOf(element) : -1;
  const old = `number-bomb ${slot} ${index} ${location.pathname}`;
  const text = JSON.stringify({ ...JSON.parse(storage.getItem(old) ?? ""), visit: visitMark() });
  storage.setItem(key, text);
  storage.removeItem(old);
  return text;
}
