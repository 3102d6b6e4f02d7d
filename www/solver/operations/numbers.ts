/** The solver's parser of whole numbers, which is the page's too. */

import { readNumber } from "../../generated/bindings.js";

export function wholeNumber(input: { text: string }) {
  return readNumber(input);
}
