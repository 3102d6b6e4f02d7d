/** What a plot needs to show two sets of options on one pair of axes. */

import type { LegendItem } from "./legend.js";
import type { Pair } from "./pair.js";
import type { Drawing, Subject } from "./plot.js";
import type { Box } from "./scales.js";

/** One set of options with its data, and the words that tell it from the other. */
export interface Side<Options, Data> extends Subject<Options, Data> {
  label: string;
}

/** Both sets in one plot. The first is drawn solid, and the second in outline. */
export interface Overlay<Options, Data> {
  /** The option that its one cursor sets. Sets that differ in it stand in two panels. */
  pick: string;
  /** Whether it can show a set. If it cannot show both, they stand in two panels. */
  suits?(options: Options): boolean;
  height(narrow: boolean, sets: Pair<Options>): number;
  legend(sides: Pair<Side<Options, Data>>): LegendItem[];
  draw(sides: Pair<Side<Options, Data>>, box: Box, narrow: boolean): Drawing<Options>;
}
