/** Fibonacci Nim: the pile cut into the terms of its Zeckendorf sum, and how far a move reaches. */

import { cumsum } from "d3-array";
import { int } from "../../../base/format.js";
import { range } from "../../../base/numbers.js";
import { textWidth } from "../../../base/typeset.js";
import type { Text } from "../../../locales/index.js";
import { Label, On, Outline, Rects } from "../../../plot/marks.js";
import { type Box, linear, pixels, type Span } from "../../../plot/scales.js";
import type { Exact } from "../../../solver/types.js";
import type { Position } from "../position.js";
import type { Diagram, ReasonOf } from "./diagram.js";

/** The terms that are drawn add up to at most this many times the least, which so stays in sight. */
const WIDEST_RATIO = 30;
/** The pixels that stand for all the larger terms. */
const REST_WIDTH = 44;
/** A longer sum is written with a gap in its middle. */
const MOST_WRITTEN = 6;

export function terms(
  { terms, max }: ReasonOf<"zeckendorf">,
  { piles: [size = 0] }: Position,
  text: Text,
): Diagram {
  const words = text.stonesPlots;
  const written = terms.map(int);
  if (terms.length > MOST_WRITTEN) written.splice(1, terms.length - 3, "…");
  const sum = terms.length > 1 ? `${int(size)} = ${written.join(" + ")}` : undefined;
  const least = terms.at(-1) ?? 0;
  return {
    title: words.zeckendorf,
    caption: words.leastTerm(sum, int(least), least <= max),
    legend: [
      { label: words.largerTerms, colour: "c7" },
      { label: words.least, colour: "accent" },
    ],
    height: 126,
    draw: (box) =>
      terms.length > 0 && (
        <Bar {...{ terms, box }} reach={Number(max)} label={words.reach(int(max))} />
      ),
    table: () => ({ columns: [words.term], rows: terms.map((term) => [term]) }),
  };
}

/** Stones are counted from the right-hand end, which is where they are taken. */
function Bar(props: { terms: Exact[]; reach: number; label: string; box: Box }) {
  const { terms, reach, label, box } = props;
  const rising = terms.toReversed();
  const ends = cumsum(rising, Number);
  const blocks = rising.map((term, index) => ({
    name: int(term),
    from: ends[index - 1] ?? 0,
    to: ends[index] ?? 0,
  }));
  const shown = blocks.filter(({ to }) => to <= WIDEST_RATIO * Number(terms.at(-1)));
  const length = shown.at(-1)?.to ?? 1;
  const isCut = shown.length < blocks.length;
  const right = Math.min(box.width, 40 * length + (isCut ? REST_WIDTH : 0));
  const x = linear([0, length], [right, isCut ? REST_WIDTH : 0]);
  const top = box.top + 38;
  const row = (): Span => [top, top + 30];
  const span = ({ from, to }: { from: number; to: number }): Span => [from, to];
  const step = x(0) - x(1);
  const tip = Math.max(2, x(reach) + 1);
  const labelEnd = Math.max(right, textWidth(label, 13));
  return (
    <>
      <On scales={{ ...pixels(box), x }}>
        <Rects data={shown.slice(1)} x={span} y={row} inset={[4, 0]} least={3} colour="c7" />
        <Rects data={shown.slice(0, 1)} x={span} y={row} inset={[4, 0]} least={3} colour="accent" />
        {step >= 8 && (
          <Rects
            data={range(1, length - 1)}
            x={(at) => [at, at]}
            y={row}
            least={1}
            colour="paper"
          />
        )}
        {shown.map(({ name, from, to }, index) => {
          const fits = textWidth(name, 13) <= step * (to - from);
          return (
            (fits || index === 0) && (
              <Label
                x={fits ? (from + to) / 2 : 0}
                y={top + 44}
                anchor={fits ? "middle" : "end"}
                size={13}
                bold
                colour={index === 0 ? "accent" : "ink"}
                halo
              >
                {name}
              </Label>
            )
          );
        })}
      </On>
      {isCut && (
        <Label x={REST_WIDTH / 2} y={top + 15} size={20} colour="c7">
          ⋯
        </Label>
      )}
      {reach > 0 && <Outline d={`M${tip},${top - 4}v-7H${right - 2}v7`} weight={1.5} />}
      <Label x={labelEnd} y={top - 23} anchor="end" size={13}>
        {label}
      </Label>
    </>
  );
}
