/** One pile's values, and their period. */

import { useMemo } from "preact/hooks";
import { clamp } from "../../base/numbers.js";
import { PlotFrame } from "../../kit/frame.js";
import { TaskNotice } from "../../kit/notice.js";
import { shownData, useTask } from "../../kit/task.js";
import type { Exact } from "../../solver/types.js";
import { Slider } from "../../ui/choices.js";
import { rich, useText } from "../../ui/text.js";
import { type Props, rulesOf } from "./options.js";
import {
  foldPlot,
  foldWidth,
  LENGTH,
  naturalWidth,
  periodText,
  valuesPlot,
  WIDEST_FOLD,
} from "./plots/sequence.js";

/** `piles` are those on the board, which the plot marks. */
export function Values({ options, set, piles }: Props & { piles: Exact[] | undefined }) {
  const text = useText();
  const input = { ...rulesOf(options), length: LENGTH, withCycle: true };
  const task = useTask((ask) => ask("stonesSequence", input), input);
  const sequence = shownData(task);
  const data = useMemo(() => sequence && { ...sequence, piles: piles ?? [] }, [sequence, piles]);
  // The board has the same rules, and says what is wrong with them.
  if (task.failure?.field) return null;
  const frame = { data, options, set, stale: Boolean(task.progress) };
  const width = foldWidth(sequence, options);
  return (
    <div class="stack part">
      <TaskNotice task={task} />
      {sequence && <p class="lead">{rich(periodText(sequence, text))}</p>}
      <div class="columns">
        <PlotFrame plot={valuesPlot} {...frame} />
        <PlotFrame plot={foldPlot} {...frame}>
          <Slider
            name="fold"
            label={text.stonesPlots.rowLength}
            min={1}
            // A short range lets a finger find the period again.
            max={clamp(2 * naturalWidth(sequence), Math.max(30, width), WIDEST_FOLD)}
            value={width}
            onChange={(fold) => set({ fold: String(fold) }, { continuous: true })}
          />
        </PlotFrame>
      </div>
    </div>
  );
}
