/** The moves of the game in hand: as the option `moves` lists them, and in words. */

import { int } from "../../base/format.js";
import { GAMES } from "../../figures/stones/games.js";
import type { Move, Position } from "../../figures/stones/position.js";
import type { Setup } from "../../figures/stones/setup.js";
import type { Text } from "../../locales/index.js";

export function withMove(moves: string, written: string): string {
  return `${moves} ${written}`.trim();
}

/** The moves before the reader's last one, unless the reader has made none. */
export function undone({ course, played, mover }: Position): string | undefined {
  const kept = played.length - (mover === "you" ? 2 : 1);
  return kept < 0 ? undefined : course.moves?.trim().split(/\s+/).slice(0, kept).join(" ");
}

/** A move as an instruction or, with `who`, as something that was done. */
export function moveText(move: Move, { game }: Setup, { stones }: Text, who?: string): string {
  const { pile, both, leave } = move;
  const take = int(move.take);
  if (GAMES[game].hasSteps) return stones.move.down(who, take, pile);
  if (both) return stones.move.both(who, take);
  const plain = stones.move.take(who, take, pile);
  return leave?.every(Boolean) ? stones.move.split(plain, int(leave[0]), int(leave[1])) : plain;
}
