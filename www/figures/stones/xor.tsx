/** Nim: the piles in binary, and the columns that do not pair. It draws any sum that acts as Nim. */

import { Columns, columnsFact, columnsHeight, describeColumns, measureOf } from "./columns.js";
import { reasonFigure } from "./position.js";
import { RULE_OPTIONS } from "./setup.js";

export const xor = reasonFigure({
  name: "xor",
  game: "nim",
  kind: "xor",
  options: { misere: RULE_OPTIONS.misere },
  title: ({ stonesPlots }, _, data) => stonesPlots.binary[data ? measureOf(data) : "sizes"],
  fact: columnsFact,
  height: (_, __, data) => columnsHeight(data),
  describe: describeColumns,
  draw: ({ data, text }, box) => ({ marks: <Columns {...{ data, text, box }} /> }),
});
