/**
 * A night goes on while its table changes. Scores belong to people, who are counted in the order of
 * the `names` option: first those in the set-up's seats, then those who have left.
 */

import { range } from "../../base/numbers.js";
import type { Score } from "../../solver/operations/habits.js";
import { roundsBefore, type SavedGame, tableOf } from "../party/saved.js";
import type { Known } from "../party/session.js";

const NO_SCORE: Score = { hits: 0, expected: 0 };

/** Who is in each seat of this round. */
export function seated(game: SavedGame): number[] {
  return game.people ?? [...game.seats.keys()];
}

export function roundsPlayed({ game, report }: Known): number {
  return roundsBefore(game) + (report.hit ? 1 : 0);
}

/** Each person's score: at this table, and at the night's earlier ones. */
export function totals({ game, report }: Known): Score[] {
  const [people, carried] = [seated(game), game.carried?.scores ?? []];
  return range(0, Math.max(carried.length - 1, ...people)).map((person) => {
    const before = carried[person] ?? NO_SCORE;
    const here = report.scores[people.indexOf(person)] ?? NO_SCORE;
    return { hits: before.hits + here.hits, expected: before.expected + here.expected };
  });
}

/** Those who are in this round or have played an earlier one. */
export function members(known: Known): number[] {
  const people = seated(known.game);
  return totals(known).flatMap(({ hits, expected }, person) =>
    people.includes(person) || hits + expected > 0 ? person : [],
  );
}

/** The same game once the people stand in a new `order`, in which a newcomer is −1. */
export function reordered(game: SavedGame, order: number[]): SavedGame {
  const { carried } = game;
  return {
    ...game,
    people: seated(game).map((person) => order.indexOf(person)),
    carried: carried && {
      ...carried,
      scores: order.map((person) => carried.scores[person] ?? NO_SCORE),
    },
  };
}

/** Whether `table` is the one that `game` is played at, with the same people. */
export function isUnchanged(game: SavedGame, table: SavedGame): boolean {
  const alike = JSON.stringify(tableOf(game)) === JSON.stringify(tableOf(table));
  return alike && seated(game).every((person, seat) => person === seat);
}

/** The night's next round, at `table`. `next` is how it would begin had nothing changed. */
export function goOn(
  known: Known,
  next: Pick<SavedGame, "rounds" | "first">,
  table: SavedGame,
): SavedGame {
  const { game } = known;
  const people = seated(game);
  if (isUnchanged(game, table)) return { ...game, ...next, people: undefined, steps: [] };
  // If the one who was to start has left, the turn passes on.
  const inTurn = [...people.slice(next.first), ...people];
  const rounds = roundsPlayed(known);
  return {
    ...table,
    first: inTurn.find((person) => person < table.seats.length) ?? 0,
    carried: rounds > 0 ? { rounds, scores: totals(known) } : undefined,
  };
}
