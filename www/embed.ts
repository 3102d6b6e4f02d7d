/** `dist/embed.js`: defines `<number-bomb>`, once however often the script is loaded. */

import { NumberBomb } from "./element/element.js";

export type * from "./element/types.js";

// A server that renders the host page imports this too, and has no elements to define.
if (globalThis.customElements && !customElements.get("number-bomb"))
  customElements.define("number-bomb", NumberBomb);
