/** The tools that `<number-bomb view>` and a link can name. */

import { odds } from "./odds/index.js";

export const views = { odds };
