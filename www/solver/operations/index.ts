/**
 * Everything the solver can be asked. An operation takes one object and returns plain data: at
 * once if it is quick, and as a `Routine` if it might not be.
 */

import * as explore from "./explore.js";
import * as habits from "./habits.js";
import * as numbers from "./numbers.js";
import * as seating from "./seating.js";
import * as stones from "./stones.js";
import * as survey from "./survey.js";
import * as table from "./table.js";
import * as waves from "./waves.js";

export const operations = {
  ...table,
  ...survey,
  ...explore,
  ...waves,
  ...seating,
  ...habits,
  ...stones,
  ...numbers,
};
