/** One Grundy value, worked out from those of the piles that are one move away. */

import { range } from "../../base/numbers.js";
import type { Figure } from "../../kit/figure.js";
import type { Bound } from "../../kit/host.js";
import { orNone, type Values, whole } from "../../kit/options.js";
import {
  Arrows,
  along,
  explanation,
  Labels,
  mark,
  On,
  Paragraphs,
  type Point,
  padded,
  Rects,
  type Subject,
  scalesIn,
  stacked,
} from "../../plot/index.js";
import { SteppedSlider } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { controlsFor } from "./controls.js";
import {
  fromSequence,
  loadOpening,
  SEQUENCE_OPTIONS,
  type Sequence,
  valueColour,
} from "./sequence.js";
import { rulesLine } from "./setup.js";

/** The largest pile that the solver works through. */
const LAST = 20;
/** The most moves that are listed under a value. */
const MOST_LISTED = 3;

const OPTIONS = { ...SEQUENCE_OPTIONS, size: orNone(whole(0, { min: 0, max: LAST })) };

/** Unless one is picked, a pile whose value fills a gap, since there a mex differs from a maximum plus one. */
function sizeOf(picked: number | undefined, data: Sequence | undefined): number {
  const { values = [], successors = [] } = data?.opening ?? {};
  const telling = successors.findIndex((moves, pile) => {
    const own = values[pile] ?? 0;
    return own > 0 && moves.some(({ value }) => value > own);
  });
  return Math.min(LAST, picked ?? (telling < 0 ? LAST : telling));
}

function worked({ data, options, text }: Subject<Values<typeof OPTIONS>, Sequence>) {
  const words = text.stonesPlots;
  const size = sizeOf(options.size, data);
  const valueAt = (pile: number) => data.opening?.values[pile] ?? 0;
  // A move leaves two piles, or one that may be empty.
  const moves = (data.opening?.successors[size] ?? []).map(({ parts, ...move }) => ({
    ...move,
    piles: parts[0] > 0 ? parts : [parts[1]],
  }));
  const seen = [...new Set(moves.map(({ value }) => value))].sort((a, b) => a - b);
  const sentence =
    seen.length > 0 ? words.mexIs(size, seen.join(", "), valueAt(size)) : words.noMove(size);
  return { size, valueAt, moves, seen, sentence: data.setup.misere ? words.noValues : sentence };
}

export function MexControl(
  props: Bound<{ size: number | undefined }> & { data: Sequence | undefined },
) {
  return (
    <SteppedSlider
      name="size"
      label={useText().stonesPlots.size}
      min={0}
      max={LAST}
      value={sizeOf(props.options.size, props.data)}
      onChange={(size) => props.set({ size }, { continuous: true })}
    />
  );
}

export const mex: Figure<typeof OPTIONS, Sequence> = {
  name: "mex",
  options: OPTIONS,
  ...fromSequence,
  load: loadOpening,
  Handle: MexControl,
  controls: controlsFor(["set", "code"]),
  takes: ["notes"],
  title: ({ stonesFigures }) => stonesFigures.mex.title,
  caption: ({ stonesFigures }) => stonesFigures.mex.caption,
  hint: ({ stonesFigures }) => stonesFigures.mex.hint,
  height: () => 316,

  describe(subject) {
    const { data, text } = subject;
    const words = text.stonesPlots;
    const { moves, valueAt, sentence } = worked(subject);
    const rows = moves.map(({ take, piles, value }) => {
      const sum = piles.map(valueAt).join(" ⊕ ");
      return [take, words.parts(piles), piles.length > 1 ? `${sum} = ${value}` : value];
    });
    return {
      rules: rulesLine(data.setup, text),
      alt: sentence,
      table: () => ({ columns: words.mexColumns, rows }),
    };
  },

  draw(subject, box) {
    const { data, text } = subject;
    const words = text.stonesPlots;
    const { size, valueAt, moves, seen, sentence } = worked(subject);
    if (data.setup.misere) return explanation(box, sentence);
    const areas = stacked(box, {
      rule: 20,
      arcs: 54,
      sizes: 30,
      axis: 70,
      values: 32,
      lists: 62,
      sum: "rest",
    });

    const scales = {
      ...scalesIn(padded(areas.sizes, { left: 4, right: 4 }), {
        x: { band: [0, LAST], padding: 0.1, widest: 40 },
      }),
      outer: box,
    };
    const sizes = mark(range(0, LAST), { x: (pile) => pile });
    const isInPlay = (pile: number) =>
      pile === size || moves.some(({ piles }) => piles.includes(pile));
    const single = moves.filter(({ piles }) => piles.length === 1);
    const over = (pile: number): Point => [pile, 1.1];

    const own = valueAt(size);
    const candidates = mark(range(0, Math.max(own, ...seen)), { x: (value) => value });
    const x = { band: [0, Math.max(4, own, ...seen)], padding: 0.2, widest: 64 } as const;
    const listed = seen.flatMap((value) => {
      const names = moves
        .filter((move) => move.value === value)
        .map(({ piles }) => piles.join("+"));
      if (names.length > MOST_LISTED) names.splice(MOST_LISTED - 1, Infinity, "…");
      return names.map((name, line) => ({ name, value, line }));
    });
    const hasSplits = single.length < moves.length;
    const marks = (
      <>
        <On scales={scalesIn(areas.rule)}>
          <Labels
            text={rulesLine(data.setup, text)}
            shorter={() => [""]}
            smallest={10}
            anchor="start"
            colour="muted"
          />
        </On>
        <On scales={scales}>
          <Rects
            {...sizes}
            colour={(pile) => (isInPlay(pile) ? valueColour(valueAt(pile)) : "wash")}
          />
          <Labels
            {...sizes}
            text={(pile) => pile <= size && String(valueAt(pile))}
            size={14}
            smallest={9}
            bold={isInPlay}
            colour={(pile) => (isInPlay(pile) ? "paper" : valueColour(valueAt(pile)))}
          />
          <Labels
            {...sizes}
            text={(pile) => (pile <= Math.max(9, size) || pile % 5 === 0) && String(pile)}
            side="below"
            dy={2}
            size={10}
            bold={isInPlay}
            colour={(pile) => (isInPlay(pile) ? "ink" : "muted")}
          />
          <Labels
            x={[0, LAST]}
            side="below"
            dy={18}
            size={11}
            colour="muted"
            text={words.mexAxis}
          />
          {single.map(({ piles: [left = 0] }, at) => (
            <Arrows
              from={over(size)}
              to={over(left)}
              rise={14 + at * Math.min(15, 32 / (single.length - 1 || 1))}
              head={8}
              colour={valueColour(valueAt(left))}
              weight={1.5}
            />
          ))}
        </On>
        <On scales={{ ...scalesIn(areas.values, { x }), outer: box }}>
          <Labels side="above" dy={-2} anchor="start" text={words.reached} />
          <Rects {...candidates} data={seen} colour={valueColour} />
          <Rects
            {...candidates}
            data={candidates.data.filter((value) => !seen.includes(value))}
            colour="muted"
            outline
            dashed
          />
          <Rects x={own} ring />
          <Labels
            {...candidates}
            text={String}
            size={15}
            smallest={8}
            bold={(value) => value === own || seen.includes(value)}
            colour={(value) => (seen.includes(value) ? "paper" : value === own ? "ink" : "muted")}
          />
          <Labels x={own} side="below" dy={2} text="mex" bold />
        </On>
        <On
          scales={scalesIn(padded(areas.lists, { top: 4 }), { x, y: { band: [0, MOST_LISTED] } })}
        >
          <Labels
            data={listed}
            x={({ value }) => [value, value]}
            inset={[3, 0]}
            y={({ line }) => line}
            text={({ name }) => (hasSplits || name === "…" ? name : words.from(name))}
            shorter={({ name }) => [name, ""]}
            size={11}
            smallest={9}
            fit="all"
            colour="muted"
          />
          <Labels
            y={MOST_LISTED}
            anchor="start"
            size={11}
            colour="muted"
            text={hasSplits && words.splits}
          />
        </On>
        <On scales={scalesIn(areas.sum)}>
          <Paragraphs data={[{ text: sentence, size: 14, smallest: 10 }]} anchor="start" />
        </On>
      </>
    );
    const cursor = along(scales, [0, LAST], {
      option: "size",
      value: size,
      describe: (pile) => words.reading(String(pile), valueAt(pile)),
      highlight: "around",
    });
    return { marks, cursor };
  },
};
