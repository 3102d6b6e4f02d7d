/** The words that differ from game to game. */

import { int } from "../../base/format.js";
import type { Text } from "../../locales/index.js";
import { descriptorOf, gameOf, type Options } from "./options.js";
import type { Move } from "./position.js";
import { readFlag } from "./read.js";

/** The rules in a line, for saved pictures and data. */
export function rulesLine(options: Options, { stones, common }: Text): string {
  const { parameter } = descriptorOf(options);
  const parts = [
    stones.games[gameOf(options) ?? "nim"],
    parameter && options[parameter] && common.labelled(stones[parameter], options[parameter]),
    readFlag(options.misere) ? stones.misere : stones.normal,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The labels of the fields, by option, so that an error can name the one at fault. */
export function labelsOf(options: Options, { stones, stonesPlots }: Text) {
  const { game, set, code, stuck, layout, positions, moves } = stones;
  const { parameter, hasSteps, hasOnePile } = descriptorOf(options);
  const max = parameter === "reach" ? stones.reach : stones.max;
  const piles = (hasSteps && stones.steps) || (hasOnePile && stonesPlots.size) || stones.piles;
  return { game, piles, max, set, code, misere: stuck, layout, text: positions, moves };
}

export function pileName(pile: number, options: Options, { stones }: Text): string {
  return descriptorOf(options).hasSteps ? stones.step(pile) : stones.pile(pile);
}

/** A move as an instruction or, with `who`, as something that was done. */
export function moveText(move: Move, options: Options, { stones }: Text, who?: string): string {
  const { pile, both, leave } = move;
  const take = int(move.take);
  if (descriptorOf(options).hasSteps) return stones.move.down(who, take, pile);
  if (both) return stones.move.both(who, take);
  const plain = stones.move.take(who, take, pile);
  return leave?.every(Boolean) ? stones.move.split(plain, int(leave[0]), int(leave[1])) : plain;
}
