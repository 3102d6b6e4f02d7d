/** Teams and passes, as a game keeps them and as the options write them. */

import { keyword } from "./options.js";

/** A game's teams go by these letters, which are enough for twelve seats in pairs. */
export const TEAM_LETTERS = [..."abcdef"];

/**
 * Each seat's team as a letter, or "" if it plays alone. A team that the option `teams` names with
 * one of the letters keeps it, and any other gets the next that is free.
 */
export function teamLetters(option: readonly string[]): string[] {
  const names = option.map(keyword);
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  const teams = [...new Set(names.filter(isShared))];
  const lettered = names.filter((name) => TEAM_LETTERS.includes(name));
  const others = teams.filter((name) => !lettered.includes(name));
  const unused = TEAM_LETTERS.filter((letter) => !lettered.includes(letter));
  // Where letters run short, those of seats that play alone are taken over.
  if (others.length > unused.length)
    return names.map((name) => TEAM_LETTERS[teams.indexOf(name)] ?? "");
  return names.map((name) =>
    lettered.includes(name) ? name : (unused[others.indexOf(name)] ?? ""),
  );
}

/** The option `teams` for these letters. A seat that plays alone is a team named by its number. */
export function teamsOption(letters: readonly string[] = []): string[] {
  return letters.some(Boolean) ? letters.map((letter, seat) => letter || String(seat + 1)) : [];
}

/** The option `passes`, which is empty if nobody has one. */
export function passesOption(passes: readonly number[] = []): number[] {
  return passes.some(Boolean) ? [...passes] : [];
}

/**
 * Teams and passes go with the people, who now sit in a new `order` of their old seats. A newcomer,
 * who had none, plays alone and holds as many passes as the one with the fewest.
 */
export function reseated(options: { teams: string[]; passes: number[] }, order: number[]) {
  const letters = teamLetters(options.teams);
  const fewest = options.passes.length > 0 ? Math.min(...options.passes) : 0;
  return {
    teams: teamsOption(order.map((seat) => letters[seat] ?? "")),
    passes: passesOption(order.map((seat) => options.passes[seat] ?? fewest)),
  };
}
