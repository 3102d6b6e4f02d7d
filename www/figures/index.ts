/** The figures that `<number-bomb figure>`, a link and `picture()` can name. */

import type { Figure } from "../kit/figure.js";
import { chances } from "./chances.js";
import { density } from "./density/index.js";
import { exceptions } from "./exceptions.js";
import { fold } from "./fold.js";
import { patterns } from "./patterns.js";
import { risk } from "./risk.js";
import { rule } from "./rule.js";
import { seats } from "./seats.js";
import { wheel } from "./wheel.js";

const ALL = [seats, risk, chances, patterns, wheel, fold, exceptions, density, rule];

export const figures = Object.fromEntries(
  ALL.map((figure) => [figure.name, figure as unknown as Figure]),
);
