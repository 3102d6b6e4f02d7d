/** The solver's parser of whole numbers, which is the page's too. */

import { checkSize } from "../../generated/bindings.js";
import type { Exact } from "../../generated/wire.js";

export function wholeNumber({ text }: { text: string }): Exact {
  try {
    return checkSize({ text }, "text");
  } catch (e) {
    if ((e as { code: string }).code === "tooSmall") return 0;
    (e as Error).message = (e as Error).message.slice(6);
    throw e;
  }
}
