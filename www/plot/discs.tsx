/** Numbers on discs. */

import { useContext } from "preact/hooks";
import type { Colour } from "../base/palette.js";
import { boxOf, type Channel, itemsOf } from "./channels.js";
import { Labels, type LabelsProps } from "./labels.js";
import { Dots, On, ScalesContext } from "./marks.js";
import { pixels, type Span } from "./scales.js";

/** In pixels: a disc's greatest width, and the room around it in a narrow slot. */
const [WIDEST, GAP] = [28, 1];

interface DiscsProps<Item>
  extends Pick<LabelsProps<Item>, "data" | "x" | "y" | "text" | "size" | "bold" | "colour"> {
  /** @default "paper" */
  textColour?: Channel<Item, Colour>;
  /** Puts each disc on top of its item, instead of in the middle. */
  resting?: boolean;
}

/** A disc in each item's slot of the x scale. Words that do not fit on it give way to an ellipsis. */
export function Discs<Item>(props: DiscsProps<Item>) {
  const { text, size, bold = true, colour, textColour = "paper", resting } = props;
  const scales = useContext(ScalesContext);
  const radius = Math.min(WIDEST / 2, (scales.x.band?.step ?? Infinity) / 2 - GAP);
  const across = (middle: number): Span => [middle - radius, middle + radius];
  const discs = {
    data: itemsOf(props),
    x(item: Item) {
      const { left, width } = boxOf(scales, props, item);
      return across(left + width / 2);
    },
    y(item: Item) {
      const { top, height } = boxOf(scales, props, item);
      return across(resting ? top - GAP - radius : top + height / 2);
    },
  };
  return (
    <On scales={pixels(scales.box)}>
      <Dots {...discs} colour={colour} area={Math.PI * radius ** 2} />
      <Labels {...discs} {...{ text, size, bold }} colour={textColour} shorter={() => ["…"]} />
    </On>
  );
}
