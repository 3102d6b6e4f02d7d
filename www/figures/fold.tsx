/** The sizes wrapped into rows whose width the reader drags. */

import { int, percent } from "../base/format.js";
import { range } from "../base/numbers.js";
import { type Colour, seatColour } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { whole } from "../kit/options.js";
import type { Text } from "../locales/index.js";
import { fold as wrap } from "../plot/fold.js";
import { Guides, On } from "../plot/index.js";
import { SteppedSlider } from "../ui/choices.js";
import { useText } from "../ui/text.js";
import {
  describePeriod,
  describeSize,
  fromScene,
  lastSize,
  markedSize,
  patternNames,
  patternPaints,
  SCENE_OPTIONS,
  type Scene,
  type Survey,
} from "./scene.js";

export const FOLD_WIDTHS = { min: 6, max: 72 };
const OPTIONS = { ...SCENE_OPTIONS, fold: whole(35, FOLD_WIDTHS) };

const LEGEND_ENTRIES = 12;

/** The share of the settled cells that have the colour of the cell above. At 1 the fold is locked. */
export function alignment(survey: Survey, columns: number): number {
  const sizes = range(Math.max(1, survey.status.period?.start ?? 1), lastSize(survey) - columns);
  const equal = sizes.filter((n) => survey.kinds[n] === survey.kinds[n + columns]);
  return sizes.length > 0 ? equal.length / sizes.length : 0;
}

/** What a cell's colour stands for: a pattern or, where there is no period, the best seat. */
function kindsOf(survey: Survey, text: Text): { label: string; colour: Colour }[] {
  const seats = range(0, survey.status.rules.players - 1);
  if (!survey.cycle)
    return seats.map((seat) => ({ label: text.common.seat(seat), colour: seatColour(seat) }));
  const names = patternNames(survey);
  return patternPaints(survey).map(({ fill }, kind) => ({
    label: names[kind] ?? "",
    colour: fill,
  }));
}

export function WidthControl({ options, set }: Bound<{ fold: number }>) {
  return (
    <SteppedSlider
      name="fold"
      label={useText().figures.fold.rowWidth}
      {...FOLD_WIDTHS}
      value={options.fold}
      onChange={(fold) => set({ fold }, { continuous: true })}
    />
  );
}

export const fold: Figure<typeof OPTIONS, Scene> = {
  name: "fold",
  options: OPTIONS,
  compared: "beside",
  takes: ["names", "notes"],
  ...fromScene,
  Handle: WidthControl,
  title: ({ figures }) => figures.fold.title,
  caption: ({ figures }) => figures.fold.caption,
  hint: ({ figures }) => figures.fold.hint,
  height: (narrow) => (narrow ? 380 : 420),

  describe({ data: { survey }, options, text }) {
    const words = text.figures.fold;
    const kinds = kindsOf(survey, text);
    const columns = options.fold;
    const [share, start] = [alignment(survey, columns), survey.status.period?.start ?? 0];
    const other = survey.kinds.slice(1).includes(null)
      ? [{ label: words.other, colour: "muted" } as const]
      : [];
    return {
      rules: `${words.rowWidth} ${columns} · ${text.common.rules(survey.status.rules)}`,
      alt: words.alt(columns, share === 1) + describePeriod(survey, text),
      legend: kinds.length <= LEGEND_ENTRIES ? [...kinds, ...other] : [],
      status:
        share === 1 && survey.cycle
          ? { text: words.locked(start > 1 ? int(start) : undefined), colour: "good" }
          : { text: words.matching(percent(Math.min(share, 0.99), 0)), colour: "ink" },
      table: () => ({
        columns: ["n", survey.cycle ? text.figures.pattern : words.bestSeat],
        rows: survey.kinds.map((kind, n) => [n, kinds[kind ?? -1]?.label ?? ""]).slice(1),
      }),
    };
  },

  draw(subject, box) {
    const { data, options, text } = subject;
    const [{ survey }, columns] = [data, options.fold];
    const words = text.figures.fold;
    const kinds = kindsOf(survey, text);
    const kindOf = (n: number) => kinds[survey.kinds[n] ?? -1];
    const folded = wrap(box, {
      first: 1,
      last: lastSize(survey),
      columns,
      colour: (n) => kindOf(n)?.colour ?? "muted",
      xLabel: words.place,
      yLabel: survey.cycle ? words.rowStart : words.rowStartBySeat,
    });
    const start = survey.status.period?.start ?? 0;
    const isSettled = alignment(survey, columns) === 1 && start > columns;
    const settled = isSettled ? [Math.floor(start / columns) - 0.5] : [];
    const marks = (
      <>
        {folded.marks}
        <On scales={folded.axes}>
          <Guides y={settled} colour="paper" weight={5} />
          <Guides y={settled} colour="good" weight={2} />
        </On>
      </>
    );
    const describe = (n: number) =>
      describeSize(subject, n, survey.cycle ? kindOf(n)?.label : undefined);
    return { marks, cursor: folded.cursor({ option: "n", value: markedSize(subject), describe }) };
  },
};
