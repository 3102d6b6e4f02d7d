/** Reads the options that only steer the drawing. Those that the solver needs go to it as typed. */

import { clamp } from "../../base/numbers.js";

/** A keyword, forgiving case, outer spaces and full-width letters. */
export function readWord(option: string): string {
  return option.normalize("NFKC").trim().toLowerCase();
}

/** The key of `choices` that an option names. */
export function readChoice<Key extends string>(
  option: string,
  choices: Record<Key, unknown>,
): Key | undefined {
  const word = readWord(option);
  return Object.hasOwn(choices, word) ? (word as Key) : undefined;
}

/** A switch. A bare attribute is on, as in HTML; anything that is not a yes is off. */
export function readFlag(option: string): boolean {
  return ["", "on", "true", "yes", "1"].includes(readWord(option));
}

/** A number brought into range, or `undefined` if the option is not a number. */
export function readDecimal(option: string, least = 0, most = Infinity): number | undefined {
  const digits = readWord(option).replace(/[,_ ]/g, "");
  const value = digits ? Number(digits) : Number.NaN;
  return Number.isFinite(value) ? clamp(value, least, most) : undefined;
}

/** The same, rounded to a whole number. */
export function readNumber(option: string, least = 0, most = Infinity): number | undefined {
  const value = readDecimal(option, least, most);
  return value && Math.round(value);
}
