/** What the figures of the waves both draw from: a long table's spectrum, and a width to fold it at. */

import { decimal, int } from "../base/format.js";
import { fractional, keyword, type Option, orNone, size } from "../kit/options.js";
import { rules } from "../kit/rules.js";
import type { Ask } from "../kit/task.js";
import type { Text } from "../locales/index.js";
import type { Output } from "../solver/client.js";
import type { Exact, Period, Rules } from "../solver/types.js";
import { withinReach } from "./reach.js";

/** A width, or `near` the wave's length, or else that length itself. */
export type Width = number | "near" | undefined;

export function foldWidth(fallback: "" | "near" = ""): Option<Width> {
  const number = orNone(fractional({ min: 1.1, max: 1e9 }), fallback) as Option<Width>;
  const read: Option<Width>["read"] = (text, whole) =>
    keyword(text) === "near" ? { value: "near" } : number.read(text, whole);
  return { ...number, choices: ["near"], read };
}

export type Peak = Output<"spectrum">["peaks"][number];

export interface Waves extends Output<"spectrum"> {
  rules: Rules;
  /** The last size read. */
  n: number;
  /** The period that the sizes up to `n` prove. */
  period: Period | null;
  /** The peak of `wave`, the strongest that stands clear of the noise. */
  strongest: Peak | null;
}

const USUAL_SIZE = 1_000_000;

export const WAVE_OPTIONS = { ...rules(4), n: size(USUAL_SIZE), fold: foldWidth() };

const COLUMNS = 320;

export function loadWaves(ask: Ask, options: Rules & { n: Exact }): Promise<Waves> {
  return withinReach(options.n, USUAL_SIZE, (n) => wavesUpTo(ask, options, n));
}

async function wavesUpTo(ask: Ask, { players, goal, ties }: Rules, n: Exact): Promise<Waves> {
  const { status, last } = await ask("plan", { players, goal, ties, n });
  // A long period shows only once the table is extended.
  const { rules, period } = status.period
    ? status
    : await ask("extend", { ...status.rules, n: last });
  const found = await ask("spectrum", { ...rules, n: last, columns: COLUMNS });
  const strongest = found.peaks.find(({ isClear }) => isClear) ?? null;
  return { ...found, rules, n: last, period, strongest };
}

/** A peak's length, with the decimals that mean something. */
export function lengthOf({ wave, decimals }: Peak): string {
  return decimal(wave.length, decimals);
}

/** The strongest wave in a sentence, which says whether anything is proved. */
export function describeWave({ strongest, period, n }: Waves, { waves }: Text): string {
  if (period) return waves.periodic(int(period.period));
  return strongest ? waves.seen(lengthOf(strongest), int(n)) : waves.none(int(n));
}
