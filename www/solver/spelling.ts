/** Tells a misspelt option from a key that is the caller's own. */

/** One slip turns a shorter name into too many real words: `max` into `map`, `set` into `seat`. */
const SHORTEST_WITH_SLIPS = 4;
/** These take text, so a slip of one that holds anything else, like `times: 3`, is the caller's own. */
const TEXT_OPTIONS = ["goal", "ties", "code"];

/**
 * The one of `names` that `key` was meant to be, if any. It differs only in case, accents or
 * separators; or by a plural or one slip after the first letter, and then must not be given itself,
 * so that `seat` and `stats` can stand beside `seats`. So can `N` beside `n`.
 */
export function nearMiss(
  key: string,
  value: unknown,
  names: readonly string[],
  isGiven: (name: string) => boolean,
): string | undefined {
  if (names.includes(key)) return undefined;
  const typed = plain(key);
  return names.find((name) => {
    const real = plain(name);
    if (typed === real) return real.length > 1 || !isGiven(name);
    if (isGiven(name)) return false;
    if (real.length > 1 && (`${typed}s` === real || typed === `${real}s`)) return true;
    if (TEXT_OPTIONS.includes(name) && typeof value !== "string") return false;
    return real.length >= SHORTEST_WITH_SLIPS && oneSlipApart(typed, real);
  });
}

/** A leading underscore stays: it marks a key as private, or as switched off. */
function plain(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/\p{M}|\s|(?!^)[-_]/gu, "")
    .toLowerCase();
}

/** Whether one letter, not the first, was added, dropped, changed, or swapped with the next. */
function oneSlipApart(typed: string, real: string): boolean {
  let same = 0;
  while (same < real.length && typed[same] === real[same]) same++;
  const [a, b] = [typed.slice(same), real.slice(same)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return same > 0 && ([a.slice(1), swapped].includes(b) || [a, a.slice(1)].includes(b.slice(1)));
}
