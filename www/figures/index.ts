/** The figures that `<number-bomb figure>`, a link and `picture()` can name. */

import type { Figure } from "../kit/figure.js";
import { density } from "./density/index.js";
import { risk } from "./risk.js";
import { seats } from "./seats.js";

const ALL = [seats, risk, density];

export const figures = Object.fromEntries(
  ALL.map((figure) => [figure.name, figure as unknown as Figure]),
);
