/** Numbers as text. All our languages write them alike. */

type Exact = number | bigint;

const formats = new Map<string, Intl.NumberFormat>();

/** With a true minus sign. A formatter is slow to make, so each is kept. */
function format(value: Exact, digits: number, signDisplay: "negative" | "exceptZero"): string {
  const key = signDisplay + digits;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay };
  const formatter = formats.get(key) ?? new Intl.NumberFormat("en", options);
  formats.set(key, formatter);
  return formatter.format(value).replace("-", "−");
}

/** `1,234`. */
export function int(value: Exact): string {
  return format(value, 0, "negative");
}

export function decimal(value: number, digits = 2): string {
  return format(value, digits, "negative");
}

/** `+3`, `0` or `−3`. */
export function signed(value: number, digits = 0): string {
  return format(value, digits, "exceptZero");
}

function isWhole(value: Exact): boolean {
  return typeof value === "bigint" || Number.isInteger(value);
}

/** A count, which ties at random can make a fraction: `33` or `33.26`. */
export function amount(value: Exact): string {
  return format(value, isWhole(value) ? 0 : 2, "negative");
}

/** An offset, likewise: `+3` or `−0.22`. */
export function signedAmount(value: number): string {
  return signed(value, isWhole(value) ? 0 : 2);
}

/** A chance from 0 to 1 as `45.5%`. */
export function percent(chance: number, digits = 1): string {
  return `${decimal(100 * chance, digits)}%`;
}

/** Whether a difference of two chances is worth a reader's notice: a tenth of a percentage point. */
export function matters(difference: number): boolean {
  return Math.abs(difference) >= 0.001;
}

/** A round chance on an axis, with no more digits than it needs. */
export function percentTicks(chance: number): string {
  return `${Number((100 * chance).toPrecision(9))}%`;
}

const decimalsOf = (value: number) => String(value).split(".")[1]?.length ?? 0;

/** A round number on an axis, with no more digits than it needs. */
export function decimalTicks(value: number): string {
  return decimal(value, decimalsOf(value));
}

/** The same, with its sign. */
export function signedTicks(value: number): string {
  return signed(value, decimalsOf(value));
}

/** `count / n` as a percentage, rounded from the exact fraction. */
export function exactPercent(count: Exact, n: Exact, digits = 2): string {
  if (!isWhole(count)) return percent(Number(count) / Number(n), digits);
  const scaled = (BigInt(count) * 200n * 10n ** BigInt(digits) + BigInt(n)) / (2n * BigInt(n));
  const text = String(scaled).padStart(digits + 1, "0");
  return digits ? `${text.slice(0, -digits)}.${text.slice(-digits)}%` : `${text}%`;
}

export function megabytes(bytes: Exact): string {
  return `${int(Math.ceil(Number(bytes) / 1e6))} MB`;
}
