/** The move that the reader is putting together. */

import type { Position } from "./position.js";

/** As typed: the solver says whether it is a move. */
export interface Draft {
  pile: number;
  take: string;
}

/** The smallest move at the `preferred` pile, or else at the first pile that has one. */
export function firstDraft({ takes }: Position, preferred = 0): Draft {
  const pile = takes[preferred]?.length ? preferred : takes.findIndex((list) => list.length > 0);
  return { pile: Math.max(0, pile), take: String(takes[pile]?.[0] ?? "") };
}

/** The move that a tap on a stone stands for. Stones leave from the right, so it takes those too. */
export function tappedDraft(
  { takes, piles }: Position,
  pile: number,
  stone: number,
): Draft | undefined {
  const legal = takes[pile] ?? [];
  const take = legal.findLast((amount) => amount <= Number(piles[pile]) - stone) ?? legal[0];
  return take === undefined ? undefined : { pile, take: String(take) };
}
