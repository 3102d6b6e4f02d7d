/**
 * Writes a game into the options, which links, Share and the `change` event hand on. An untouched round
 * stays here, and the options hold only a stub, from which each reader draws a number of their own.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State } from "../../base/state.js";
import type { Bound } from "../../kit/host.js";
import { type Slot, useMemory } from "./memory.js";
import { encode, type SavedGame } from "./saved.js";

export interface Opening {
  /** It starts another night, so the one in hand stays on the shelf. */
  anew?: boolean;
  /** Nobody has chosen its number or called in it, so its draw stays out of the options. */
  untouched?: boolean;
  /** Options that change with it. */
  patch?: object;
}

/** `onReplaced` hears when a link, Back or the host page has put another game in the options. */
export function useKeeper(
  slot: Slot,
  { options, set }: Bound<{ game: string }>,
  onReplaced: () => void,
) {
  const memory = useMemory(slot, set);
  const [own, setOwn] = useState<{ stub: string; game: string }>();
  const written = useRef(options.game);
  useLayoutEffect(() => {
    if (own?.stub !== options.game) setOwn(undefined);
    if (written.current !== options.game) onReplaced();
    written.current = options.game;
  }, [options.game]);

  const isOwn = own?.stub === options.game;
  return {
    /** The whole game in hand, or "" if there is none. */
    saved: isOwn ? own.game : options.game,
    isOwn,
    last: memory.last,
    save(next: SavedGame, { anew, untouched, patch }: Opening = {}) {
      const whole = encode({ ...next, undrawn: false });
      const stub =
        slot === "round" ? "" : encode({ ...next, draw: undefined, undrawn: true, steps: [] });
      const game = untouched ? stub : whole;
      if (untouched) setOwn({ stub, game: whole });
      written.current = game;
      memory.expect(anew ? undefined : game);
      if (patch || game !== options.game) set({ ...patch, game }, { continuous: true });
    },
    restore(stored: State) {
      memory.expect(undefined);
      set(stored, { continuous: true });
    },
  };
}
