/**
 * Earlier nights and games, which outlive the tab. Each has a key of its own, made of what it holds,
 * so no two tabs or elements can write over each other's.
 */

import type { State } from "../../base/state.js";
import { withStorage } from "../../base/storage.js";
import { decode, roundsBefore, type SavedGame } from "./saved.js";

export interface Shelved {
  options: State;
  game: SavedGame;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
}

const prefix = (view: string) => `number-bomb shelf ${view} `;
const shelfKey = (view: string, { game, names }: State) => `${prefix(view)}${game} ${names}`;
const withShelf = <Result>(use: (storage: Storage) => Result) => withStorage(use, "localStorage");

/** Keeps the game in `options`, if anything has happened in it. */
export function shelve(view: string, options: State): void {
  withShelf((storage) => {
    const game = decode(options.game ?? "");
    if (game.steps.length + roundsBefore(game) > 0)
      storage.setItem(shelfKey(view, options), JSON.stringify({ options, time: Date.now() }));
  });
}

export function unshelve(view: string, options: State): void {
  withShelf((storage) => storage.removeItem(shelfKey(view, options)));
}

/** The latest first. */
export function shelved(view: string): Shelved[] {
  const read = (key: string) =>
    withShelf((storage): Shelved => {
      const { options, time } = JSON.parse(storage.getItem(key) ?? "");
      return { options, time: Number(time) || 0, game: decode(options.game) };
    });
  return (withShelf(Object.keys) ?? [])
    .filter((key) => key.startsWith(prefix(view)))
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.time - a.time);
}
