import { wrap } from "../base/typeset.js";
import { Fill, Label } from "./marks.js";
import type { Box } from "./scales.js";
import { boxPath } from "./shapes.js";

/** A drawing for when there is nothing to draw: it says why. */
export function explanation({ left, top, width, height }: Box, message: string) {
  const lines = wrap(message, width - 32, 14);
  const d = boxPath({ left, top, width, height });
  return {
    marks: (
      <>
        <Fill d={d} colour="wash" />
        {lines.map((line, index) => (
          <Label
            x={left + width / 2}
            y={top + height / 2}
            dy={21 * (index - (lines.length - 1) / 2)}
            size={14}
          >
            {line}
          </Label>
        ))}
      </>
    ),
  };
}
