/** The figures that `<number-bomb figure>`, a link and `picture()` can name. */

import type { Figure } from "../kit/figure.js";
import { atlas } from "./atlas.js";
import { calls } from "./calls.js";
import { density } from "./density/index.js";
import { exceptions } from "./exceptions.js";
import { fold } from "./fold.js";
import { chances, risk, seats, strip } from "./friends/index.js";
import { lap } from "./lap.js";
import { lopsided } from "./lopsided.js";
import { patterns } from "./patterns.js";
import { rule } from "./rule.js";
import { shift } from "./shift.js";
import { spectrum } from "./spectrum.js";
import * as stones from "./stones/index.js";
import { ties } from "./ties.js";
import { tree } from "./tree/index.js";
import { wave } from "./wave/index.js";
import { wheel } from "./wheel.js";

/** With their own types, from which those of `picture()` follow. */
export const ALL_FIGURES = [
  seats,
  risk,
  chances,
  patterns,
  wheel,
  fold,
  exceptions,
  density,
  strip,
  lopsided,
  lap,
  shift,
  rule,
  ties,
  spectrum,
  wave,
  atlas,
  stones.rounds,
  stones.leads,
  stones.xor,
  stones.mex,
  stones.grundy,
  stones.wythoff,
  stones.zeckendorf,
  stones.staircase,
  calls,
  tree,
];

export const figures = Object.fromEntries(
  ALL_FIGURES.map((figure) => [figure.name, figure as unknown as Figure]),
);
