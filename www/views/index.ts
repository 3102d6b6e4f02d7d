import type { ViewName } from "../element/types.js";
import type { View } from "../element/view.js";
import { advise } from "./advise/index.js";
import { cycle } from "./cycle/index.js";
import { explore } from "./explore/index.js";
import { odds } from "./odds/index.js";
import { play } from "./play/index.js";
import { proof } from "./proof/index.js";
import { stones } from "./stones/index.js";

export const views: Record<ViewName, View> = { cycle, odds, proof, explore, play, advise, stones };

/** The view that an attribute or a query names, forgiving case and outer spaces. */
export function findView(text: string): ViewName | undefined {
  const name = text.trim().toLowerCase();
  return Object.hasOwn(views, name) ? (name as ViewName) : undefined;
}
