/** One pile's values: where they come from, and their period. */

import { useMemo } from "preact/hooks";
import type { SetOptions } from "../../base/state.js";
import { FoldControl, grundy } from "../../figures/stones/grundy.js";
import { MexControl, mex } from "../../figures/stones/mex.js";
import { periodText } from "../../figures/stones/sequence.js";
import { values } from "../../figures/stones/values.js";
import { useFigure } from "../../kit/figure.js";
import { PlotFrame } from "../../kit/frame.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Exact } from "../../solver/types.js";
import { useText } from "../../ui/text.js";
import type { Props } from "./options.js";
import { Termed } from "./terms.js";

/** `piles` are those on the board, which the plot marks. */
export function Values({ options, set, piles }: Props & { piles: Exact[] | undefined }) {
  const text = useText();
  const own = { ...options, code: options.game === "octal" ? options.code : undefined };
  const task = useFigure(grundy, own);
  const sequence = task.data;
  const { opening, found } = sequence ?? {};
  // The first values are drawn at the search's first report, and again only when it is over.
  const data = useMemo(
    () => sequence && { ...sequence, piles: piles ?? [] },
    [opening, found, piles],
  );
  // The board has the same rules, and says what is wrong with them.
  if (task.failure?.field) return null;
  const bound = { data, options: own, set: set as SetOptions<typeof own> };
  // Here `size` is the pick of the other two plots.
  const worked: typeof bound = {
    data,
    options: { ...own, size: options.mex },
    set: ({ size }, manner) => set({ mex: size }, manner),
  };
  return (
    <>
      {!options.misere && (
        <div class="part">
          <PlotFrame plot={mex} {...worked}>
            <MexControl {...worked} />
          </PlotFrame>
        </div>
      )}
      <div class="stack part period">
        <p class="lead">
          <Termed message={periodText(sequence, text)} />
        </p>
        <TaskNotice task={task} />
        <div class="columns">
          <PlotFrame plot={values} {...bound} />
          <PlotFrame plot={grundy} {...bound}>
            <FoldControl {...bound} />
          </PlotFrame>
        </div>
      </div>
    </>
  );
}
