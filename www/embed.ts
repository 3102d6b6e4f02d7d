/** `dist/embed.js`: defines `<number-bomb>`, once however often the script is loaded. */

import { NumberBomb } from "./element/element.js";

export type * from "./element/types.js";

if (!customElements.get("number-bomb")) customElements.define("number-bomb", NumberBomb);
