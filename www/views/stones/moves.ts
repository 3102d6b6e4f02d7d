/** The moves of the game in hand, as the option `moves` lists them. */

import type { Position } from "../../figures/stones/position.js";

export function withMove(moves: string, written: string): string {
  return `${moves} ${written}`.trim();
}

/** The moves before the reader's last one, unless the reader has made none. */
export function undone({ course, played, mover }: Position): string | undefined {
  const kept = played.length - (mover === "you" ? 2 : 1);
  return kept < 0 ? undefined : course.moves?.trim().split(/\s+/).slice(0, kept).join(" ");
}
