/** The tools that `<number-bomb view>` and a link can name. */

import { advise } from "./advise/index.js";
import { cycle } from "./cycle/index.js";
import { explore } from "./explore/index.js";
import { odds } from "./odds/index.js";
import { play } from "./play/index.js";
import { proof } from "./proof/index.js";
import { stones } from "./stones/index.js";

export const views = { cycle, odds, proof, explore, play, advise, stones };
