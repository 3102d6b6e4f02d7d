/** Weights as runs of numbers, as the option's text, and some ready-made ones. */

import { range } from "../../base/numbers.js";
import type { Span } from "../../plot/scales.js";
import { wholeOf } from "../numbers.js";

/** The solver takes no more numbers with weights, at any table. */
export const MOST_WEIGHED = 2_000;

/** Neighbouring numbers of one weight. */
export interface Run {
  first: number;
  last: number;
  weight: number;
}

/** `weights` has one for each number from `low` on. */
export function runsOf(weights: readonly number[], low = 1): Run[] {
  const starts = [...weights.keys()].filter((at) => weights[at] !== weights[at - 1]);
  return starts.map((at, index) => ({
    first: low + at,
    last: low + (starts[index + 1] ?? weights.length) - 1,
    weight: weights[at] ?? 1,
  }));
}

/** The text of the option `weights`, which is empty if they are all 1. */
export function writeWeights(weights: readonly number[], low = 1): string {
  return runsOf(weights, low)
    .filter(({ weight }) => weight !== 1)
    .map(({ first, last, weight }) => `${first === last ? first : `${first}-${last}`}:${weight}`)
    .join();
}

/** Illustrations of a host's taste. No survey stands behind them. */
const PRESETS = {
  even: () => false,
  sevens: (number) => String(number).includes("7"),
  round: (number) => number % 10 === 0,
  inner: (number, [low, high]) => Math.min(number - low, high - number) >= (high - low) / 10,
} satisfies Record<string, (number: number, ends: Span) => boolean>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

/** What a preset's favourite numbers weigh. */
export const FAVOURED = 3;

/** The text of a preset's weights on a range. */
export function presetWeights(preset: Preset, ends: Span): string {
  const weights = range(...ends).map((number) => (PRESETS[preset](number, ends) ? FAVOURED : 1));
  return writeWeights(weights, ends[0]);
}

/**
 * The option `weights` once the range has been typed anew. A preset moves with the range, and weights
 * of the reader's own stay as they are.
 */
export function weightsMoved(weights: string, from: Span, typed: (number | string)[]): string {
  const [low, high] = typed.map((end) => wholeOf(String(end)));
  const fits = ([low, high]: Span) => low <= high && high - low < MOST_WEIGHED;
  if (typeof low !== "number" || typeof high !== "number") return weights;
  const isChosen = (name: Preset) => presetWeights(name, from) === weights.trim();
  const preset = fits(from) && fits([low, high]) && PRESET_NAMES.find(isChosen);
  return preset ? presetWeights(preset, [low, high]) : weights;
}
