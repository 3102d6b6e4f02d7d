/** Starts each round: who calls first, and who hides the number. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Bound } from "../../kit/host.js";
import { randomDraw, type SavedGame, solverInput } from "../party/saved.js";
import type { Known, PartyOptions, Session } from "../party/session.js";
import { goOn, roundsPlayed } from "./night.js";

export interface Dealer {
  /** Starts a round at the set-up's `table`, with the scores so far if the night `goesOn`. */
  start(table: SavedGame): void;
  /** Starts another night at `table`. */
  startAnew(table: SavedGame): void;
  /** Whether there are scores that the set-up's table can add to. Losses and wins do not add up. */
  goesOn: boolean;
  /** Starts the round after the one on screen. */
  next(): void;
  /** The round that waits for a host to type its number. */
  waiting: SavedGame | undefined;
  hide(secret: string): void;
  cancel(): void;
}

type Options = PartyOptions & { opener: string; hider: "page" | "host"; setup: boolean };

export function useDealer({ options }: Bound<Options>, session: Session): Dealer {
  // The last round stays in the options until the next has its number, so a reload loses nothing.
  const [pending, setPending] = useState<{ round: SavedGame; anew: boolean; after: string }>();
  if (pending && pending.after !== options.game) setPending(undefined);
  const bare = !options.setup;
  const { paused, setup } = session;
  const goesOn =
    paused !== undefined && roundsPlayed(paused) > 0 && paused.game.goal === options.goal;

  function open(round: SavedGame, anew: boolean, untouched: boolean) {
    // Those who left belong to the night that they left.
    const drops = anew && paused && options.names.length > round.seats.length;
    const patch = drops && { patch: { names: options.names.slice(0, round.seats.length) } };
    session.open(round, { anew, untouched, ...patch });
  }
  function deal(round: SavedGame, anew: boolean) {
    if (options.hider === "host" && !bare) setPending({ round, anew, after: options.game });
    else open({ ...round, draw: randomDraw() }, anew, true);
  }
  const startAnew = (table: SavedGame) => deal(table, true);
  function follow(night: Known, table: SavedGame) {
    const { game } = night;
    if (table.goal !== game.goal) return startAnew(table);
    session.act(async (ask) => {
      const next = await ask("nextRound", { ...solverInput(game), opener: options.opener });
      deal(goOn(night, next ?? game, table), false);
    });
  }

  const unstarted = bare && !session.begun && setup.fresh && setup.data?.game;
  useLayoutEffect(() => {
    if (unstarted) startAnew(unstarted);
  }, [unstarted]);

  return {
    start: (table) => (goesOn ? follow(paused, table) : startAnew(table)),
    startAnew,
    goesOn,
    next() {
      const night = session.current && session.shown;
      if (!night) return;
      if (bare) session.withSetup(startAnew);
      else if (!night.game.people) follow(night, night.game);
      else if (setup.failure) session.leave();
      else session.withSetup((table) => follow(night, table));
    },
    waiting: pending?.round,
    hide(secret) {
      if (!pending) return;
      const { round, anew } = pending;
      session.act(async (ask) => {
        const input = { ...solverInput(round), secret, draw: randomDraw() };
        const draw = await ask("drawHiding", input);
        open({ ...round, draw }, anew, false);
      });
    },
    cancel() {
      session.draft({ secret: undefined });
      session.act(async () => setPending(undefined));
    },
  };
}
