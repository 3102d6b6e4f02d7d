/** The move that the reader is putting together. */

import { least } from "d3-array";
import type { Move, Position } from "../../figures/stones/position.js";
import { wholeOf } from "../../kit/numbers.js";

/** As typed: the solver says whether it is a move. */
export interface Draft {
  pile: number;
  take: string;
  both: boolean;
  /** In a game that splits piles, how many stones stay on the left of those that are taken. */
  left: string | undefined;
}

/** Some neighbouring stones of a pile, counted from 0 at the left. `to` is just past the last. */
export interface Run {
  from: number;
  to: number;
}

export const covers = (run: Run | undefined, stone: number) =>
  run !== undefined && run.from <= stone && stone < run.to;

/** The stones that a move takes from a pile of `size`. Unless it says otherwise, they are the last. */
export function runOf({ take, leave }: Move, size: number): Run {
  const from = leave ? Number(leave[0]) : size - Number(take);
  return { from, to: from + Number(take) };
}

/** The number in a field, if it could count stones that are drawn. */
function countOf(typed: string): number | undefined {
  const number = wholeOf(typed);
  return typeof number === "number" ? number : undefined;
}

export function draftedRun({ take, left }: Draft, size: number): Run {
  const count = countOf(take) ?? 0;
  const from = left === undefined ? size - count : (countOf(left) ?? size);
  return { from, to: from + count };
}

/** The smallest move at the `preferred` pile, or else at the first pile that has one. */
export function firstDraft({ legal }: Position, preferred = 0): Draft {
  const move = legal[preferred]?.[0] ?? legal.flat()[0];
  return {
    pile: move?.pile ?? 0,
    take: String(move?.take ?? ""),
    both: false,
    left: move?.leave && String(move.leave[0]),
  };
}

/** The move that a tap on a stone stands for, given what the reader has `chosen` before. */
export function tappedDraft(
  { legal, piles }: Position,
  pile: number,
  stone: number,
  chosen: Draft | undefined,
): Draft | undefined {
  const [moves, size] = [legal[pile] ?? [], Number(piles[pile])];
  if (moves[0]?.leave) {
    // The solver lists each split once, and it can be made from either end.
    const runs = moves
      .map((move) => runOf(move, size))
      .flatMap((run) => [run, { from: size - run.to, to: size - run.from }]);
    const run = tappedRun(
      runs,
      stone,
      chosen?.pile === pile ? draftedRun(chosen, size) : undefined,
    );
    return run && { pile, take: String(run.to - run.from), both: false, left: String(run.from) };
  }
  // Stones leave from the right, so it takes those too.
  const take = (moves.findLast((move) => move.take <= size - stone) ?? moves[0])?.take;
  if (take === undefined) return undefined;
  const both = Boolean(chosen?.both) && piles.every((each) => each >= take);
  return { pile, take: String(take), both, left: undefined };
}

/** A tap beside the chosen stones adds to them if it may. Any other takes the fewest around it. */
function tappedRun(runs: Run[], stone: number, chosen: Run | undefined): Run | undefined {
  const length = ({ from, to }: Run) => to - from;
  const around = runs.filter((run) => covers(run, stone));
  const isBeside = chosen && (stone === chosen.from - 1 || stone === chosen.to);
  const grown =
    isBeside &&
    around.find(
      (run) =>
        length(run) === length(chosen) + 1 &&
        covers(run, chosen.from) &&
        covers(run, chosen.to - 1),
    );
  const offCentre = ({ from, to }: Run) => Math.abs(from + to - 1 - 2 * stone);
  return grown || least(around, (a, b) => length(a) - length(b) || offCentre(a) - offCentre(b));
}
