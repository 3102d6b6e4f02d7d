/** What a writer has set in Share. It outlasts the dialog, and a reload. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Theme } from "../../base/palette.js";
import type { State } from "../../base/state.js";
import { storageKey, withStorage } from "../../base/storage.js";
import { useHost } from "../../kit/host.js";

/** A note as it is typed. */
export interface NoteRow {
  at: string;
  words: string;
}

/** What is left out has not been touched, and comes from what is shared. */
export interface Draft {
  theme?: Theme | "auto";
  /** Which of a view's plots is shared, by its place. */
  plot?: string;
  /** The address of the uploaded picture. */
  uploaded?: string;
  /** Whether the script carries a still picture. */
  still?: boolean;
  /** Whether the rest applies. Turning it off loses none of it. */
  editing?: boolean;
  /** The options that were changed. */
  patch?: State;
  /** These three keep what their options would tidy away under the caret. */
  caption?: string;
  names?: string[];
  notes?: NoteRow[];
  comparing?: boolean;
  /** What was changed in the second set of options. */
  second?: State;
  group?: string;
  /** The live value's `value` and `seat`, and the `set` of options that it speaks of. */
  value?: State;
}

export interface Drafting {
  draft: Draft;
  revise(change: Draft | ((draft: Draft) => Draft)): void;
}

/** `place` tells apart the figures of one page that have no element of their own. */
export function useDraft(place = ""): Drafting {
  const { element, state } = useHost();
  const key = () => storageKey(`draft ${state().figure ?? state().view} ${place}`, element);
  const [draft, setDraft] = useState<Draft>(
    () => withStorage((storage) => JSON.parse(storage.getItem(key()) ?? "{}")) ?? {},
  );
  useLayoutEffect(() => {
    if (Object.keys(draft).length > 0)
      withStorage((storage) => storage.setItem(key(), JSON.stringify(draft)));
  }, [draft]);
  return {
    draft,
    revise: (change) =>
      setDraft((draft) => ({
        ...draft,
        ...(typeof change === "function" ? change(draft) : change),
      })),
  };
}
