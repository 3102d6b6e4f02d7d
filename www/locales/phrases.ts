/** Small pieces of grammar that the languages share. */

import { int } from "../base/format.js";
import type { Exact } from "../solver/types.js";

const english = new Intl.PluralRules("en");

/** An English count with its noun: `1 number`, `1,000 numbers`. */
export function plural(count: Exact, one: string, many = `${one}s`): string {
  return `${int(count)} ${english.select(Number(count)) === "one" ? one : many}`;
}

/** `a, b or c`, given the language's two joints. */
export function series(items: (number | string)[], comma: string, last: string): string {
  return items.length > 1 ? items.slice(0, -1).join(comma) + last + items.at(-1) : items.join("");
}

/** `3–64`, if the numbers are a long run. */
export function run(numbers: number[]): string | false {
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  return numbers.length > 3 && last - first + 1 === numbers.length && `${first}–${last}`;
}

/** A duration in the largest unit that gives at least two of it. */
export function duration(seconds: number, [second, minute, hour]: string[]): string {
  if (seconds < 120) return `${Math.ceil(seconds)} ${second}`;
  if (seconds < 7200) return `${Math.round(seconds / 60)} ${minute}`;
  return `${int(Math.round(seconds / 3600))} ${hour}`;
}

/** Which Chinese characters the reader of a language tag expects, if any. */
export function chineseScript(subtags: string[]): "hans" | "hant" | undefined {
  const has = (...wanted: string[]) => wanted.some((subtag) => subtags.includes(subtag));
  if (!["zh", "cmn", "yue", "wuu", "nan", "hak"].includes(subtags[0] ?? "")) return undefined;
  if (has("hans")) return "hans";
  // Cantonese is written in traditional characters, except on the mainland.
  return has("hant", "tw", "hk", "mo") || (has("yue") && !has("cn")) ? "hant" : "hans";
}

/** A name inside a Chinese sentence, with a space at each end that is a Latin letter or a digit. */
export function among(name: string): string {
  return name.replace(/^\w/, " $&").replace(/\w$/, "$& ");
}

/** The same at the start of one. */
export function leading(name: string): string {
  return among(name).trimStart();
}
