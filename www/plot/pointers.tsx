/** Marks that point things out: brackets over spans, and arrows between points. */

import { useContext } from "preact/hooks";
import { boxOf, type Channel, itemsOf, type Mark, middleOf, read } from "./channels.js";
import { Labels } from "./labels.js";
import { On, ScalesContext } from "./marks.js";
import { Fill, Outline, type Stroke } from "./paint.js";
import { type Point, pixels } from "./scales.js";
import { around, linePath } from "./shapes.js";

interface Worded<Item> extends Stroke {
  text?: Channel<Item, string | false>;
}

/** A bracket above each item. Its words stand over the part that is in the box, if they fit there. */
export function Brackets<Item>({ data, x, y, text, ...stroke }: Mark<Item> & Worded<Item>) {
  const scales = useContext(ScalesContext);
  const { box } = scales;
  const brackets = itemsOf({ data }).map((item) => {
    const { left, top, width } = boxOf(scales, { x, y, inset: [3, 0] }, item);
    const right = left + width;
    const seen = [Math.max(left, box.left), Math.min(right, box.left + box.width)] as const;
    const corners: Point[] = [
      [left, top - 2],
      [left, top - 6],
      [right, top - 6],
      [right, top - 2],
    ];
    return (
      <>
        <Outline d={linePath(corners)} weight={1.5} {...stroke} />
        <Labels
          text={seen[0] < seen[1] && read(text, item)}
          x={seen}
          y={top - 14}
          colour={stroke.colour}
          bold
          fit
        />
      </>
    );
  });
  return <On scales={pixels(box)}>{brackets}</On>;
}

/** Half the width of an arrow's head, in pixels. */
const BARB = 4.8;

interface ArrowsProps<Item> extends Worded<Item> {
  data?: readonly Item[];
  from: Channel<Item, Point>;
  to: Channel<Item, Point>;
  /** Arches each arrow upwards by this many pixels. Its words then stand above it. */
  rise?: number;
  /** The length of the head, in pixels. @default 14 */
  head?: number;
  /** Of the words. */
  size?: number;
}

/** An arrow for each item, with its words half way along. */
export function Arrows<Item>(props: ArrowsProps<Item>) {
  const { data, from, to, text, rise = 0, head = 14, size, ...stroke } = props;
  const scales = useContext(ScalesContext);
  const at = ([x, y]: Point) => middleOf(scales, { x, y }, undefined);
  const arrows = itemsOf(props).map((item) => {
    const [start, tip] = [at(read(from, item)), at(read(to, item))];
    const angle = rise ? 0 : Math.atan2(start[0] - tip[0], tip[1] - start[1]);
    const neck = around(tip, angle, 0.7 * head);
    // A cubic curve rises three quarters of the way to its control points.
    const lifted = ([x, y]: Point): Point => [x, y - rise / 0.75];
    const points = rise ? [start, lifted(start), lifted(tip), neck] : [start, neck];
    const d = rise ? linePath(points).replace("L", "C").replaceAll("L", " ") : linePath(points);
    const barbs = [-1, 1].map((side) => around(tip, angle + side * Math.atan2(BARB, head), head));
    const [x, y] = [(start[0] + tip[0]) / 2, (start[1] + tip[1]) / 2 - rise];
    const side = rise ? "above" : undefined;
    return (
      <>
        <Outline d={d} {...stroke} />
        <Fill d={head ? `${linePath([tip, ...barbs])}z` : ""} colour={stroke.colour} />
        <Labels
          text={read(text, item)}
          {...{ x, y, side, size }}
          colour={stroke.colour}
          bold={!rise}
          halo
        />
      </>
    );
  });
  return <On scales={{ ...pixels(scales.box), outer: scales.outer }}>{arrows}</On>;
}
