/** One pile's values: where they come from, and their period. */

import { useMemo } from "preact/hooks";
import type { SetOptions } from "../../base/state.js";
import { FoldControl, grundy } from "../../figures/stones/grundy.js";
import { periodText } from "../../figures/stones/sequence.js";
import { values } from "../../figures/stones/values.js";
import { useFigure } from "../../kit/figure.js";
import { PlotFrame } from "../../kit/frame.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Exact } from "../../solver/types.js";
import { rich, useText } from "../../ui/text.js";
import { Mex } from "./mex.js";
import type { Props } from "./options.js";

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
  return (
    <>
      {opening && opening.successors.length > 0 && <Mex {...{ options, set, opening }} />}
      <div class="stack part period">
        <p class="lead">{rich(periodText(sequence, text))}</p>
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
