/** The tools that `<number-bomb view>` and a link can name. */

import { advise } from "./advise/index.js";
import { explore } from "./explore/index.js";
import { odds } from "./odds/index.js";
import { play } from "./play/index.js";

export const views = { odds, explore, play, advise };
