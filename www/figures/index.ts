/** The figures that `<number-bomb figure>`, a link and `picture()` can name. */

import type { Figure } from "../kit/figure.js";
import { chances } from "./chances.js";
import { density } from "./density/index.js";
import { exceptions } from "./exceptions.js";
import { fold } from "./fold.js";
import { lap } from "./lap.js";
import { lopsided } from "./lopsided.js";
import { patterns } from "./patterns.js";
import { risk } from "./risk.js";
import { rule } from "./rule.js";
import { seats } from "./seats.js";
import { shift } from "./shift.js";
import { strip } from "./strip.js";
import { wheel } from "./wheel.js";

const ALL = [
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
];

export const figures = Object.fromEntries(
  ALL.map((figure) => [figure.name, figure as unknown as Figure]),
);
