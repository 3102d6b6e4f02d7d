import type { ComponentChildren } from "preact";
import type { Table } from "../../../base/table.js";
import type { LegendItem } from "../../../plot/legend.js";
import type { Box } from "../../../plot/scales.js";
import type { Position } from "../position.js";

/** One kind of the solver's reasons. */
export type ReasonOf<Kind> = Extract<Position["reason"], { kind: Kind }>;

/** A reason drawn for one position. Unlike a figure's, its words and its height follow its data. */
export interface Diagram {
  title: string;
  /** The fact that decides. The verdict follows it. */
  caption: string;
  legend: LegendItem[];
  /** In pixels, legend included. It should stay the same from move to move. */
  height: number;
  draw(box: Box): ComponentChildren;
  table(): Table;
}
