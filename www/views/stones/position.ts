/** The game in hand, as the solver reports it. */

import type { Ask } from "../../kit/task.js";
import type { Output } from "../../solver/client.js";
import { descriptorOf, type Options, rulesOf, type Side } from "./options.js";
import { readWord } from "./read.js";

type Report = Output<"stonesTurn">;
export type Move = Report["played"][number];

export interface Position extends Report {
  /** The options that led here. While the next position is on its way, they are not the view's. */
  options: Options;
  mover: Side;
}

/** The rules, the piles at the start and the moves since, as the solver takes them. */
export function boardOf(options: Options) {
  const piles = options.piles || descriptorOf(options).example;
  return { ...rulesOf(options), piles, moves: options.moves };
}

export async function loadPosition(ask: Ask, options: Options): Promise<Position> {
  const report = await ask("stonesTurn", boardOf(options));
  const yours = report.played.length % 2 === (readWord(options.first) === "computer" ? 1 : 0);
  return { ...report, options, mover: yours ? "you" : "computer" };
}

export function withMove(moves: string, written: string): string {
  return `${moves} ${written}`.trim();
}

/** The moves before the reader's last one, unless the reader has made none. */
export function undone({ options, played, mover }: Position): string | undefined {
  const kept = played.length - (mover === "you" ? 2 : 1);
  return kept < 0 ? undefined : options.moves.trim().split(/\s+/).slice(0, kept).join(" ");
}
