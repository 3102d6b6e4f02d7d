/** What outlives a view: half-typed entries across a change of language, and a game across a reload. */

import type { Context, State } from "../../element/view.js";

interface Memory {
  /** The options that the host page first gave. */
  given: string;
  drafts: State;
}

const memories = new WeakMap<Element, Record<string, Memory>>();

export interface Keeper {
  /** Entries not yet submitted, by their field's name. */
  drafts: State;
  /** Stores the current options. */
  save(): void;
}

/**
 * The page keeps options in its address, but an element in a blog has only the tab's storage. A
 * stored game comes back if the same element starts with the same options as it did before.
 */
export function keep(context: Context<State>, view: string): Keeper {
  const { host } = context.root.getRootNode() as ShadowRoot;
  const index = [...document.querySelectorAll(host.localName)].indexOf(host);
  const key = `number-bomb ${view} ${index} ${location.pathname}`;
  const known = memories.get(host)?.[view];
  const memory = known ?? { given: JSON.stringify(context.options), drafts: {} };
  memories.set(host, { ...memories.get(host), [view]: memory });

  const inAddress = window === top && new URLSearchParams(location.search).get("view") === view;
  if (!known && !inAddress) {
    withStorage((storage) => {
      const { given, options } = JSON.parse(storage.getItem(key) ?? "{}");
      if (given !== memory.given || !options.game) return;
      const names = Object.keys(context.options);
      const restored = Object.fromEntries(names.map((name) => [name, options[name]]));
      context.set(restored, { continuous: true });
    });
  }
  return {
    drafts: memory.drafts,
    save() {
      const { options } = context;
      withStorage((storage) => {
        if (options.game) storage.setItem(key, JSON.stringify({ given: memory.given, options }));
        else storage.removeItem(key);
      });
    },
  };
}

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // Storage may be forbidden, full or hold something else. The game goes on without it.
  }
}
