/** Starts each round: who calls first, and who hides the number. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Bound } from "../../kit/host.js";
import { type SavedGame, solverInput } from "../party/saved.js";
import type { Session } from "../party/session.js";

export interface Dealer {
  /** Starts `round`, once its number is hidden. */
  start(round: SavedGame): void;
  /** Starts the round after the one on screen. */
  next(): void;
  /** The round that waits for a host to type its number. */
  waiting: SavedGame | undefined;
  hide(secret: string): void;
  cancel(): void;
}

type Options = { game: string; opener: string; hider: "page" | "host"; setup: boolean };

/** 52 random bits. */
export function randomDraw(): number {
  return Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 12n);
}

export function useDealer({ options }: Bound<Options>, session: Session): Dealer {
  // The last round stays in the options until the next has its number, so a reload loses nothing.
  const [pending, setPending] = useState<{ round: SavedGame; after: string }>();
  if (pending && pending.after !== options.game) setPending(undefined);
  const bare = !options.setup;
  const drawn = (round: SavedGame) => ({ ...round, draw: randomDraw() });
  const start = (round: SavedGame) =>
    options.hider === "host" && !bare
      ? setPending({ round, after: options.game })
      : session.open(drawn(round));

  // Nobody has chosen this round, so no event announces it.
  const unstarted = bare && !options.game && session.setup.fresh && session.setup.data?.game;
  useLayoutEffect(() => {
    if (unstarted) session.open(drawn(unstarted), { restored: true });
  }, [unstarted]);

  return {
    start,
    next() {
      const game = session.current && session.shown?.game;
      if (!game) return;
      if (bare) return session.withSetup(start);
      session.act(async (ask) => {
        const night = await ask("nextRound", { ...solverInput(game), opener: options.opener });
        start({ ...game, ...night, steps: [] });
      });
    },
    waiting: pending?.round,
    hide(secret) {
      if (!pending) return;
      const { round } = pending;
      session.act(async (ask) => {
        const { low, high } = round;
        const draw = await ask("drawHiding", { low, high, secret, draw: randomDraw() });
        session.open({ ...round, draw });
      });
    },
    cancel() {
      session.draft({ secret: undefined });
      session.act(async () => setPending(undefined));
    },
  };
}
