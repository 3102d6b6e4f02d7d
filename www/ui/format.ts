/** Numbers as text. All three languages write them alike. */

import type { Exact } from "../api/types.js";

/** `1,234`, with a true minus sign. */
export function int(value: Exact): string {
  return String(value)
    .replace(/\B(?=(\d{3})+$)/g, ",")
    .replace("-", "−");
}

export function decimal(value: number, digits = 2): string {
  const [whole = "", fraction] = Math.abs(value).toFixed(digits).split(".");
  const text = int(BigInt(whole)) + (fraction ? `.${fraction}` : "");
  return value < 0 && /[1-9]/.test(text) ? `−${text}` : text;
}

/** `+3`, `0` or `−3`. */
export function signed(value: number, digits = 0): string {
  const text = decimal(value, digits);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** A chance from 0 to 1 as `45.5%`. */
export function percent(chance: number, digits = 1): string {
  return `${decimal(100 * chance, digits)}%`;
}

/** A round chance on an axis, with no more digits than it needs. */
export function percentTicks(chance: number): string {
  return `${Number((100 * chance).toPrecision(9))}%`;
}

/** `count / n` as a percentage, rounded from the exact fraction. */
export function exactPercent(count: Exact, n: Exact, digits = 2): string {
  const scaled = (BigInt(count) * 200n * 10n ** BigInt(digits) + BigInt(n)) / (2n * BigInt(n));
  const text = String(scaled).padStart(digits + 1, "0");
  return `${text.slice(0, -digits)}.${text.slice(-digits)}%`;
}

export function megabytes(bytes: Exact): string {
  return `${int(Math.ceil(Number(bytes) / 1e6))} MB`;
}
