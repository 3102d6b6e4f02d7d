/** What the explorer says of a table once it is complete: how it grows, and its waves. */

import type { DensityOptions, LongTable } from "../../figures/density/index.js";
import { spectrum } from "../../figures/spectrum.js";
import { wave } from "../../figures/wave/index.js";
import { WidthField, WidthSlider } from "../../figures/wave/width.js";
import { useFigure } from "../../kit/figure.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Values } from "../../kit/options.js";
import { plottedSeats } from "../../kit/rules.js";
import { useTask } from "../../kit/task.js";
import { growth } from "./growth.js";

export type ExploreOptions = DensityOptions & Values<typeof spectrum.options>;

export function Growth({ table, ...bound }: Bound<ExploreOptions> & { table: LongTable }) {
  const input = { ...table.rules, n: table.last, seats: plottedSeats(table.rules.players) };
  const task = useTask((ask) => ask("growth", input), input);
  const data = task.fresh ? task.data : undefined;
  return <PlotFrame plot={growth} data={data} {...bound} overlay={<TaskNotice task={task} />} />;
}

/** Picking a peak of the spectrum folds the sizes at its length. */
export function WavePlots({ options, set }: Bound<ExploreOptions>) {
  const task = useFigure(wave, options);
  const frame = { data: task.fresh ? task.data : undefined, options, set };
  return (
    <>
      <div class="part">
        <PlotFrame plot={spectrum} {...frame} overlay={<TaskNotice task={task} />} />
      </div>
      <div class="part">
        <PlotFrame plot={wave} {...frame}>
          <WidthSlider {...frame} />
          <WidthField {...frame} />
        </PlotFrame>
      </div>
    </>
  );
}
