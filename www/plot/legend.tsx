/** A key to a plot's colours and shapes. It is drawn inside the plot, and takes its room from it. */

import type { Colour } from "../base/palette.js";
import { textWidth, wrapUpTo } from "../base/typeset.js";
import { Fill, Outline, Writing } from "./paint.js";
import { boxPath, type Shape, shapesPath } from "./shapes.js";

export interface LegendItem {
  label: string;
  colour: Colour;
  opacity?: number;
  /** @default "tile" */
  mark?: "tile" | "dashes" | "line" | "none" | Shape;
  /** Draws the mark's edge in its colour, and the inside of a tile pale. */
  hollow?: boolean;
  /** Colours that fill a tile side by side, in place of its own. */
  stripes?: Colour[];
}

/** The opacity of the inside of a hollow bar. */
export const PALE = 0.18;

const SWATCH = 12;
const INDENT = SWATCH + 5;
const LINE = 19;
const GAP = 12;
const MOST_LINES = 2;

/** Flows the items into lines from the top left corner, and says how much height they take. */
export function legend(items: LegendItem[], width: number) {
  let [x, y] = [0, 0];
  const entries = items.map((item) => {
    const indent = item.mark === "none" ? 0 : INDENT;
    const length = indent + textWidth(item.label);
    if (x > 0 && x + length > width) [x, y] = [0, y + LINE];
    const lines = length > width ? wrapUpTo(item.label, width - indent, MOST_LINES) : [item.label];
    const entry = (
      <>
        <Swatch {...item} x={x} y={y + LINE / 2} />
        {lines.map((line, row) => (
          <Writing x={x + indent} y={y + LINE * (row + 0.5)} anchor="start">
            {line}
          </Writing>
        ))}
      </>
    );
    [x, y] = [x + length + GAP, y + LINE * (lines.length - 1)];
    return entry;
  });
  return { height: items.length > 0 ? y + LINE + 4 : 0, marks: <g class="legend">{entries}</g> };
}

function Swatch(props: LegendItem & { x: number; y: number }) {
  const { colour, opacity, mark = "tile", hollow, stripes = [colour], x, y } = props;
  if (mark === "none") return null;
  if (mark === "dashes" || mark === "line") {
    const stroke = mark === "line" ? { weight: 1.5 } : { dashed: true };
    return <Outline d={`M${x},${y}h${SWATCH}`} colour={colour} {...stroke} />;
  }
  if (mark !== "tile") {
    const Paint = hollow ? Outline : Fill;
    return (
      <Paint
        d={shapesPath(mark, [[x + SWATCH / 2, y]], hollow ? 70 : 50)}
        {...{ colour, opacity }}
      />
    );
  }
  const tile = { left: x, top: y - SWATCH / 2, width: SWATCH, height: SWATCH };
  const width = SWATCH / stripes.length;
  return (
    <>
      {stripes.map((stripe, at) => (
        <Fill
          d={boxPath({ ...tile, left: x + at * width, width })}
          colour={stripe}
          opacity={hollow ? PALE : opacity}
        />
      ))}
      {hollow && <Outline d={boxPath(tile)} colour={colour} weight={1.5} />}
    </>
  );
}
