/** One pile's values: where they come from, and their period. */

import { useMemo } from "preact/hooks";
import { clamp } from "../../base/numbers.js";
import { PlotFrame } from "../../kit/frame.js";
import { TaskNotice } from "../../kit/notice.js";
import { shownData, useTask } from "../../kit/task.js";
import type { Exact } from "../../solver/types.js";
import { Slider } from "../../ui/choices.js";
import { rich, useText } from "../../ui/text.js";
import { Mex } from "./mex.js";
import { type Props, rulesOf } from "./options.js";
import {
  foldPlot,
  foldWidth,
  LENGTH,
  naturalWidth,
  periodText,
  type Search,
  valuesPlot,
  WIDEST_FOLD,
} from "./plots/sequence.js";

/** `piles` are those on the board, which the plot marks. */
export function Values({ options, set, piles }: Props & { piles: Exact[] | undefined }) {
  const text = useText();
  const rules = rulesOf(options);
  const first = useTask((ask) => ask("stonesOpening", rules), rules);
  const isRefused = Boolean(first.failure?.field);
  const task = useTask<Search>(
    !isRefused &&
      (async (ask, show) => {
        const input = { ...rules, length: LENGTH };
        return { ...(await ask("stonesPeriod", input, show)), isOver: true };
      }),
    rules,
  );
  const [opening, search] = [shownData(first), shownData(task)];
  // The first values are drawn at once, and again only when the search is over.
  const found = search?.isOver ? search : undefined;
  const data = useMemo(
    () => (opening ? { head: opening.values, found, piles: piles ?? [] } : undefined),
    [opening, found, piles],
  );
  // The board has the same rules, and says what is wrong with them.
  if (isRefused) return null;
  const width = foldWidth(found, options);
  return (
    <>
      {opening && opening.successors.length > 0 && <Mex {...{ options, set, opening }} />}
      <div class="stack part period">
        <p class="lead">{rich(periodText(search, text))}</p>
        <TaskNotice task={task} />
        <div class="columns">
          <PlotFrame plot={valuesPlot} {...{ data, options, set }} />
          <PlotFrame plot={foldPlot} {...{ data, options, set }}>
            <Slider
              name="fold"
              label={text.stonesPlots.rowLength}
              min={1}
              // A short range lets a finger find the period again.
              max={clamp(2 * naturalWidth(found), Math.max(30, width), WIDEST_FOLD)}
              value={width}
              onChange={(fold) => set({ fold: String(fold) }, { continuous: true })}
            />
          </PlotFrame>
        </div>
      </div>
    </>
  );
}
