/** A game in hand: its position, and the computer's replies. */

import { useLayoutEffect } from "preact/hooks";
import { boardOf, loadPosition, type Position } from "../../figures/stones/position.js";
import { type Task, useTask } from "../../kit/task.js";
import { withMove } from "./moves.js";
import { type Props, ruleNames } from "./options.js";

/** Long enough to see what one's own move did. */
const REPLY_MS = 700;

/** With `bothSides`, the computer makes the reader's moves too. */
export function useGame({ options, set }: Props, { bothSides = false } = {}): Task<Position> {
  const board = boardOf(options);
  const task = useTask((ask) => loadPosition(ask, options), [board, options.first], {
    needs: ruleNames(options),
    holds: { ...board, moves: undefined },
  });
  const position = task.fresh && !task.failure ? task.data : undefined;
  const best = (bothSides || position?.mover === "computer") && position?.best;
  const reply = best && withMove(options.moves, best.written);
  useLayoutEffect(() => {
    if (!reply) return;
    const timer = setTimeout(() => set({ moves: reply }, { continuous: true }), REPLY_MS);
    return () => clearTimeout(timer);
  }, [reply]);
  return task;
}
