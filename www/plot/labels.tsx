/** Words as marks. They find their own place, size and wording. */

import { sum } from "d3-array";
import { type ComponentChildren, toChildArray } from "preact";
import { useContext } from "preact/hooks";
import { clamp, range } from "../base/numbers.js";
import type { Colour } from "../base/palette.js";
import { BOLD, textWidth, wrap } from "../base/typeset.js";
import { boxOf, type Channel, itemsOf, read, type Sized } from "./channels.js";
import { type Painted, ScalesContext } from "./marks.js";
import { type Anchor, Writing } from "./paint.js";
import type { Box } from "./scales.js";

type Words = ComponentChildren & {};

export interface LabelsProps<Item> extends Sized<Item>, Painted<Item> {
  /** It may hold `Tint`s. A label without words is left out. */
  text: Channel<Item, string | number | false | undefined | Words[]>;
  /** Which edge of the item it starts or ends at. @default "middle" */
  anchor?: Anchor;
  /** Beside the item, or just inside its top or bottom. Otherwise it is half way down. */
  side?: "left" | "right" | "above" | "below" | "top" | "bottom";
  /** A further shift in pixels. */
  dx?: number;
  dy?: number;
  /** In pixels. @default 12 */
  size?: number;
  bold?: Channel<Item, boolean>;
  /** Adds a margin of paper, which keeps it readable over other marks. */
  halo?: boolean;
  /**
   * Keeps it within the item's width and height: it shrinks, or else gives way to `shorter`, or
   * else is left out. With `all`, the labels do so together. `shorter` and `smallest` imply it.
   */
  fit?: boolean | "all";
  smallest?: number;
  /** Wordings to fall back on, longest first. The last is shown even if it does not fit. */
  shorter?(item: Item): (string | number | Words[])[];
  /** Leaves out a label that would touch an earlier one. */
  thin?: boolean;
}

/** The pixels between a label and its item, sideways and upright, and between two labels. */
const GAP = { x: 6, y: 4, between: 3 };

function plain(words: ComponentChildren): string {
  return toChildArray(words)
    .map((part) => (typeof part === "object" ? plain(part.props.children) : part))
    .join("");
}

/** An item's wordings and sizes, best first, and which is the first to fit. */
function choicesOf<Item>(props: LabelsProps<Item>, item: Item, box: Box) {
  const { size = 12, smallest = size, side, shorter } = props;
  const wordings = [read(props.text, item), ...(shorter?.(item) ?? [])];
  const sizes = range(smallest, size).reverse();
  const choices = wordings.flatMap((words) => sizes.map((size) => ({ words, size })));
  if (!props.fit && choices.length === 1) return { choices, best: 0 };
  const [isBeside, isOver] = [
    side === "left" || side === "right",
    side === "above" || side === "below",
  ];
  const best = choices.findIndex(
    ({ words, size }) =>
      (isBeside || textWidth(plain(words), size) <= box.width) &&
      (isOver || box.height === 0 || size + 2 <= box.height),
  );
  return { choices, best: best < 0 ? choices.length - Number(Boolean(shorter)) : best };
}

/** Where a label goes. One that would leave `outer` changes sides, or slides back in. */
function position<Item>(props: LabelsProps<Item>, box: Box, width: number, outer?: Box) {
  const { size = 12, dx = 0, dy = 0 } = props;
  const [least, most] = outer ? [outer.left, outer.left + outer.width] : [-Infinity, Infinity];
  const [left, right, bottom] = [box.left, box.left + box.width, box.top + box.height];
  const flips = props.side === "right" && right + GAP.x + dx + width > most;
  const side = flips ? "left" : props.side;
  const anchor = side === "left" ? "end" : side === "right" ? "start" : (props.anchor ?? "middle");
  const share = { start: 0, middle: 0.5, end: 1 }[anchor];
  const xs: Record<string, number> = { left: left - GAP.x, right: right + GAP.x };
  const away = GAP.y + size / 2;
  const ys: Record<string, number> = {
    above: box.top - away,
    top: box.top + away,
    bottom: bottom - away,
    below: bottom + away,
  };
  const wanted = (xs[side ?? ""] ?? left + share * box.width) + (flips ? -dx : dx);
  const start = clamp(wanted - share * width, least, Math.max(least, most - width));
  const y = (ys[side ?? ""] ?? box.top + box.height / 2) + dy;
  return { start, x: start + share * width, y, anchor };
}

/** A label for each item. */
export function Labels<Item>(props: LabelsProps<Item>) {
  const scales = useContext(ScalesContext);
  const fitted = itemsOf(props).map((item) => {
    const box = boxOf(scales, props, item);
    // A label may use the padding of its slot.
    const room = { ...box, height: Math.max(box.height, scales.y.band?.step ?? 0) };
    return { item, box, ...choicesOf(props, item, room) };
  });
  const worst = fitted.reduce((worst, { best }) => Math.max(worst, best), 0);
  const taken: { start: number; end: number; y: number }[] = [];
  return fitted.map(({ item, box, choices, best }) => {
    const { words, size = 12 } = choices[props.fit === "all" ? worst : best] ?? {};
    const width = textWidth(plain(words), size);
    if (width === 0) return null;
    const { start, ...place } = position(props, box, width, scales.outer);
    const end = start + width + GAP.between;
    const touches = (other: (typeof taken)[number]) =>
      start < other.end && other.start < end && Math.abs(other.y - place.y) < size;
    if (props.thin && taken.some(touches)) return null;
    taken.push({ start, end, y: place.y });
    return (
      <Writing
        {...place}
        size={size === 12 ? undefined : size}
        colour={read(props.colour, item)}
        opacity={read(props.opacity, item)}
        bold={read(props.bold, item)}
        halo={props.halo}
        class={props.class}
      >
        {words}
      </Writing>
    );
  });
}

interface Paragraph {
  text: string;
  size: number;
  /** It shrinks towards this size until all the paragraphs fit. */
  smallest?: number;
  bold?: boolean;
  colour?: Colour;
  class?: string;
}

const LEADING = 1.4;
const PARAGRAPH_GAP = 7;

/** Wraps paragraphs into the box, one under another and half way down. */
export function Paragraphs({ data, anchor = "middle" }: { data: Paragraph[]; anchor?: Anchor }) {
  const { box } = useContext(ScalesContext);
  const set = (shrink: number) =>
    data.flatMap(({ text, size: largest, smallest = largest, ...style }, index) => {
      const size = Math.max(smallest, largest - shrink);
      return wrap(text, style.bold ? box.width / BOLD : box.width, size).map((line, row) => {
        const before = index > 0 && row === 0 ? PARAGRAPH_GAP : 0;
        return { line, before, height: LEADING * size, style: { ...style, size } };
      });
    });
  const heightOf = (lines: ReturnType<typeof set>) => sum(lines, (at) => at.before + at.height);
  const most = Math.max(...data.map(({ size, smallest = size }) => size - smallest));
  const lines = set(range(0, most).find((shrink) => heightOf(set(shrink)) <= box.height) ?? most);
  return lines.map(({ line, height, style }, index) => {
    const dy = heightOf(lines.slice(0, index + 1)) - (height + heightOf(lines)) / 2;
    // The space keeps the words apart when they are copied or read out.
    return (
      <Labels key={`${style.class} ${index}`} text={`${line} `} {...{ anchor, dy }} {...style} />
    );
  });
}
