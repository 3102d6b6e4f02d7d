/** The page's essays. */

import type { State } from "../base/state.js";
import { keyword } from "../kit/options.js";
import { bomb } from "./essay/bomb.js";
import type { EssayPlan } from "./essay/parts.js";
import { lesson } from "./lesson/index.js";

export const ESSAYS = [bomb, lesson];

/** The essay that a screen names, or else the first. */
export function essayOf(screen: State): EssayPlan {
  return ESSAYS.find(({ name }) => name === keyword(screen.essay ?? "")) ?? bomb;
}
