/** Bash: the strip of sizes up to the pile, with the losing ones a round apart. */

import type { Exact } from "../../api/types.js";
import { reasonText } from "../../messages/stones-reasons.js";
import type { FigureSpec, Surface } from "../../plot/figure.js";
import { label } from "../../plot/marks.js";
import type { Rounds } from "../../solver/operations/stones.js";
import { svg } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import type { StonesContext } from "./options.js";

const STRIP = { top: 54, height: 26 };
const DIGIT_WIDTH = 7.5;

export function roundsFigure(context: StonesContext, rounds: Rounds, size: Exact): FigureSpec {
  const text = reasonText[context.lang];
  const { spare, count, length, remainder, losing } = rounds;
  const terms = [spare, `${int(count)} × ${int(length)}`, remainder && int(remainder)];
  const sum = `${int(size)} = ${terms.filter(Boolean).join(" + ")}`;
  return {
    title: text.rounds(int(length)),
    caption: (spare ? text.spare : "") + text.leftOver(sum, int(remainder)),
    legend: [
      { label: text.losingSize, colour: "accent" },
      { label: text.round, colour: "muted", mark: "dashes" },
      ...(remainder ? [{ label: text.winningMove, colour: "good", mark: 1 }] : []),
    ],
    height: 134,
    draw(surface) {
      drawStrip(surface, rounds, size);
      surface.add(label(surface.width / 2, 126, text.size, { class: "axis-label" }));
      return undefined;
    },
    data: () => ({ columns: [text.losingSize], rows: losing.map((size) => [size]) }),
  };
}

function drawStrip({ width, add }: Surface, { length, remainder, losing }: Rounds, size: Exact) {
  const room = Math.max(52, DIGIT_WIDTH * int(size).length + 16);
  const shown = losing.slice(-Math.max(2, Math.floor(width / room)));
  // Only differences become floats, so the picture holds at 10^18.
  const offset = (value: Exact) => Number(BigInt(value) - BigInt(shown[0] ?? 0));
  const cells = offset(size) + 1;
  const step = Math.min(40, (width - 8) / cells);
  const x = (value: Exact) => 4 + (offset(value) + 0.5) * step;
  const side = Math.max(5, step - 2);
  const { top, height } = STRIP;
  const tile = (middle: number, className: string, wide = side) =>
    svg("rect", { x: middle - wide / 2, y: top, width: wide, height, rx: 3, class: className });
  /** A number centred on `middle`, but kept inside the picture. */
  const number = (middle: number, y: number, words: string, className: string) => {
    const half = (DIGIT_WIDTH * words.length) / 2;
    const at = Math.min(width - half, Math.max(half, middle));
    return { at, half, mark: label(at, y, words, { class: className }) };
  };
  const arc = (from: number, to: number, rise: number, className: string) =>
    svg("path", {
      d: `M${from},${top - 4}C${from},${rise} ${to},${rise} ${to},${top - 4}`,
      class: className,
    });

  if (step < 6) add(tile(width / 2, "solid faint", width - 8));
  else add(Array.from({ length: cells }, (_, i) => tile(4 + (i + 0.5) * step, "solid faint")));
  add(
    shown.map((value) => tile(x(value), "solid accent")),
    tile(x(size), "ring ink"),
  );

  for (const value of shown.slice(1)) {
    const [from, to] = [x(value), x(value) - Number(length) * step];
    add(arc(from, to, 22, "guide muted"));
    add(number((from + to) / 2, 21, `−${int(length)}`, "muted").mark);
  }
  if (remainder) {
    const [from, to] = [x(size), x(shown.at(-1) ?? 0)];
    add(arc(from, to, 8, "trace good"));
    add(svg("path", { d: `M${to - 5},${top - 10}h10l-5,9Z`, class: "solid good" }));
    add(number((from + to) / 2, 7, `−${int(remainder)}`, "good bold").mark);
  }

  // From the right, skipping any number that would touch the one before.
  let edge = Infinity;
  for (const value of [size, ...shown.filter((value) => value < size).reverse()]) {
    const style = value === size ? "bold" : "accent";
    const { at, half, mark } = number(x(value), top + height + 16, int(value), style);
    if (at + half > edge) continue;
    edge = at - half - 3;
    add(mark);
  }
}
