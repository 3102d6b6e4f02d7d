/** A position as the solver reports it, and its moves in words. */

import { int } from "../../base/format.js";
import type { Ask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import type { Output } from "../../solver/client.js";
import { GAMES } from "./games.js";
import { rulesOf, type Setup } from "./setup.js";

type Report = Output<"stonesTurn">;
export type Kind = Report["reason"]["kind"];
export type Move = Report["played"][number];
export type Side = "you" | "computer";

/** The rules, the piles at the start, and the moves since in the solver's notation. */
export type Course = Setup & { piles: string; moves?: string; first?: Side };

export interface Position<Of extends Kind = Kind> extends Report {
  reason: Report["reason"] & { kind: Of };
  /** What led here. While the next position is on its way, the options say something else. */
  course: Course;
  mover: Side;
  /** For piles that act as Nim piles: their reason once the first winning move is made. */
  after?: Report["reason"] & { kind: "xor" | "steps" };
  /** For small piles of Wythoff's game: a grid that holds them, and its lost pairs. */
  grid?: { end: number; lost: (Report["reason"] & { kind: "lostPairs" })["lost"] };
}

/** Wythoff's grid has few sizes, so that it stays still while the position moves. */
const GRIDS = [20, 40];

/** A course as the solver takes it. Without piles, it starts from the game's example. */
export function boardOf(course: Course) {
  const piles = course.piles || GAMES[course.game].example;
  return { ...rulesOf(course), piles, moves: course.moves ?? "" };
}

export async function loadPosition(ask: Ask, course: Course): Promise<Position> {
  const board = boardOf(course);
  const report = await ask("stonesTurn", board);
  const yours = report.played.length % 2 === (course.first === "computer" ? 1 : 0);
  const position: Position = { ...report, course, mover: yours ? "you" : "computer" };

  const [{ kind }, [winning]] = [report.reason, report.hints];
  if (winning && (kind === "xor" || kind === "steps")) {
    const moves = `${board.moves} ${winning.written}`;
    const { reason } = await ask("stonesTurn", { ...board, moves });
    if (reason.kind === "xor" || reason.kind === "steps") position.after = reason;
  }
  const end = GRIDS.find((end) => report.piles.every((size) => size <= end));
  if (end && kind === "lostPairs") {
    const { reason } = await ask("stonesTurn", { ...board, piles: [end, end], moves: "" });
    if (reason.kind === "lostPairs") position.grid = { end, lost: reason.lost };
  }
  return position;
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
