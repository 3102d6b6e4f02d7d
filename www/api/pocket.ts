import { call } from "../solver/front.js";
import type { Control, Whole } from "./types.js";

export interface PocketRuleOptions {
  /** From 2 to 12, you included. */
  players: Whole;
  /** How many numbers are in play: up to 1,000. */
  n: Whole;
  /** How everyone else calls: any number left, or the middle one. */
  friends: "random" | "middle";
}

/** Both chances are of losing, averaged over the seats that you might get. */
export interface PocketRule {
  /** Call this many in from either end. When fewer than twice that are left, call the middle. */
  step: number;
  /** If you keep to the rule. */
  chance: number;
  /** If you play perfectly. */
  bestChance: number;
}

/** The best rule that fits in a sentence, for a table where calling the hidden number loses. */
export async function pocketRule(
  options: PocketRuleOptions,
  control?: Control,
): Promise<PocketRule> {
  const { step, chance, bestChance } = await call(
    "pocketRule",
    ["players", "n", "friends"],
    options,
    control,
  );
  return { step, chance, bestChance };
}
