/** One pile's values, folded into rows. When those are as long as the period, the columns settle. */

import { int } from "../../base/format.js";
import { clamp } from "../../base/numbers.js";
import type { Figure } from "../../kit/figure.js";
import type { Bound } from "../../kit/host.js";
import { orNone, type Values, whole } from "../../kit/options.js";
import { fold } from "../../plot/fold.js";
import type { Subject } from "../../plot/index.js";
import { Slider } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { controlsFor } from "./controls.js";
import {
  fromSequence,
  SEQUENCE_OPTIONS,
  type Sequence,
  stretch,
  valueColour,
  WIDEST_FOLD,
} from "./sequence.js";

const ROWS = 12;
/** The length of a row where no period fits. */
const USUAL_FOLD = 24;
/** With more kinds than this, colours repeat and a legend would mislead. */
const MOST_IN_LEGEND = 12;

const OPTIONS = {
  ...SEQUENCE_OPTIONS,
  /** The length of a row. Without it, the period. */
  fold: orNone(whole(USUAL_FOLD, { max: WIDEST_FOLD })),
};

function naturalFold(data: Sequence | undefined): number {
  const period = data?.found?.values?.period ?? Infinity;
  return period <= WIDEST_FOLD ? period : USUAL_FOLD;
}

function folded({ data, options, text }: Subject<Values<typeof OPTIONS>, Sequence>) {
  const columns = options.fold ?? naturalFold(data);
  // A long run-up would fill the picture, so then the fold begins where the period does.
  const start = data.found?.values?.start ?? 0;
  const first = start > (ROWS / 2) * columns ? start : 0;
  const source = Array.from((first > 0 ? data.found?.cycle : data.opening?.values) ?? []);
  const values = source.slice(0, ROWS * columns - (first % columns));
  return { ...stretch(data, text, first, values), columns };
}

export function FoldControl(
  props: Bound<{ fold: number | undefined }> & { data: Sequence | undefined },
) {
  const { options, set, data } = props;
  const columns = options.fold ?? naturalFold(data);
  return (
    <Slider
      name="fold"
      label={useText().stonesPlots.rowLength}
      min={1}
      // A short range lets a finger find the period again.
      max={clamp(2 * naturalFold(data), Math.max(30, columns), WIDEST_FOLD)}
      value={columns}
      onChange={(fold) => set({ fold }, { continuous: true })}
    />
  );
}

export const grundy: Figure<typeof OPTIONS, Sequence> = {
  name: "grundy",
  options: OPTIONS,
  ...fromSequence,
  Handle: FoldControl,
  controls: controlsFor(fromSequence.inputs),
  takes: ["notes"],
  title: ({ stonesFigures }) => stonesFigures.grundy.title,
  caption: ({ stonesFigures }) => stonesFigures.grundy.caption,
  hint: ({ stonesFigures }) => stonesFigures.grundy.hint,
  height: () => 340,

  describe(subject) {
    const { description, values, columns } = folded(subject);
    const words = subject.text.stonesPlots;
    const present = [...new Set(values)].sort((a, b) => a - b);
    const named = present.filter(
      (value) => value === 0 || present.every((at) => at < MOST_IN_LEGEND),
    );
    const found = subject.data.found?.values;
    const period = found ? words.repeats(int(found.period), int(found.start)) : words.notFound;
    return {
      ...description,
      legend: named.map((value) => ({
        label: value === 0 ? words.zero(!subject.data.setup.misere) : String(value),
        colour: valueColour(value),
      })),
      status: { text: period, colour: found && columns % found.period === 0 ? "good" : "muted" },
    };
  },

  draw(subject, box) {
    const { first, last, columns, valueAt, picking } = folded(subject);
    const words = subject.text.stonesPlots;
    const { marks, cursor } = fold(box, {
      ...{ first, last, columns, xLabel: words.column, yLabel: words.rowStart },
      colour: (size) => valueColour(valueAt(size)),
      label: (size) => String(valueAt(size)),
    });
    return { marks, cursor: cursor(picking) };
  },
};
