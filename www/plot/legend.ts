import { type Child, h, svg } from "../ui/dom.js";
import { dots, line } from "./marks.js";

export interface LegendItem {
  label: string;
  /** A class that sets the colour: `colour(index)`, `accent`, `muted` or `faint`. */
  colour: string;
  /** A filled square, a dashed line, or the shape of that series. @default "tile" */
  mark?: "tile" | "dashes" | number;
  /** The shape drawn inside a tile, as in a fold. */
  inset?: number;
}

export const SWATCH = 14;

/** The marks for one entry, in a square of side `SWATCH`. */
function swatch({ colour, mark = "tile", inset }: LegendItem): Child {
  const centre = [SWATCH / 2, SWATCH / 2] as const;
  if (typeof mark === "number") return dots(mark, colour, [centre], 56);
  if (mark === "dashes") return line([0, centre[1]], [SWATCH, centre[1]], `guide ${colour}`);
  const tile = svg("rect", { class: "solid", width: SWATCH, height: SWATCH, rx: 2 });
  return svg(
    "g",
    { class: colour },
    tile,
    inset !== undefined && dots(inset, "paper", [centre], 30),
  );
}

export function legend(items: LegendItem[]): HTMLElement {
  const box = { width: SWATCH, height: SWATCH, "aria-hidden": "true" };
  const entries = items.map((item) => h("li", {}, svg("svg", box, swatch(item)), item.label));
  return h("ul", { class: "legend" }, entries);
}
