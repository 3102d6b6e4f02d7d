/** A key to a plot's colours and shapes. It is drawn inside the plot, and takes its room from it. */

import type { Colour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import { Fill, Outline, Writing } from "./paint.js";
import { boxPath, type Shape, shapesPath } from "./shapes.js";

export interface LegendItem {
  label: string;
  colour: Colour;
  opacity?: number;
  /** @default "tile" */
  mark?: "tile" | "dashes" | Shape;
}

const SWATCH = 12;
const LINE = 19;
const GAP = 12;

/** Flows the items into lines from the top left corner, and says how much height they take. */
export function legend(items: LegendItem[], width: number) {
  let [x, y] = [0, 0];
  const entries = items.map((item) => {
    const length = SWATCH + 5 + textWidth(item.label);
    if (x > 0 && x + length > width) [x, y] = [0, y + LINE];
    const entry = <Entry {...item} x={x} y={y + LINE / 2} />;
    x += length + GAP;
    return entry;
  });
  return { height: items.length > 0 ? y + LINE + 4 : 0, marks: <g class="legend">{entries}</g> };
}

function Entry(props: LegendItem & { x: number; y: number }) {
  const { label, colour, opacity, mark = "tile", x, y } = props;
  const tile = boxPath({ left: x, top: y - SWATCH / 2, width: SWATCH, height: SWATCH });
  return (
    <>
      {mark === "dashes" ? (
        <Outline d={`M${x},${y}h${SWATCH}`} colour={colour} dashed />
      ) : (
        <Fill
          d={mark === "tile" ? tile : shapesPath(mark, [[x + SWATCH / 2, y]], 50)}
          colour={colour}
          opacity={opacity}
        />
      )}
      <Writing x={x + SWATCH + 5} y={y} anchor="start">
        {label}
      </Writing>
    </>
  );
}
