/** Millions of rows for any rules, drawn as they arrive. */

import { useState } from "preact/hooks";
import { int, megabytes } from "../../base/format.js";
import { published } from "../../base/published.js";
import { LastSizeControl, ScaleControl, SeatControl } from "../../figures/density/controls.js";
import { density, type LongTable } from "../../figures/density/index.js";
import type { Layers } from "../../figures/density/layers.js";
import { spectrum } from "../../figures/spectrum.js";
import { GoalControl, PlayersControl } from "../../kit/controls.js";
import { useFigure } from "../../kit/figure.js";
import { withDefaults } from "../../kit/form.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import { TiesControl } from "../../kit/ties.js";
import { defineView } from "../../kit/view.js";
import type { Text } from "../../locales/index.js";
import { rich, useText } from "../../ui/text.js";
import { UsedCalls } from "./calls.js";
import styles from "./explore.css?inline";
import { PublishedCheck } from "./published.js";
import { ExactRow, useRow } from "./row.js";
import { spread } from "./spread.js";
import { type ExploreOptions, Growth, WavePlots } from "./whole.js";

const OPTIONS = { ...density.options, fold: spectrum.options.fold };

const PRESETS = [
  ["four", { players: "4", n: int(published.fourPlayers.rows.at(-1)?.n ?? 1) }],
  ["five", { players: "5", n: "200,000" }],
  ["six", { players: "6", n: "300,000" }],
  ["seven", { players: "7", n: "1,000,000" }],
] as const;

function Explore({ options, set }: Bound<ExploreOptions>) {
  const text = useText();
  const task = useFigure(density, options);
  const table = task.data;
  const [layers, setLayers] = useState<Layers>();
  // The picture has the last word, since the table grows a little after the last report of it.
  const rows = Math.max(table?.rows ?? 0, layers?.latest.read ?? 0);
  const row = useRow(task, rows, options.row);
  const controls = { options, set, task };
  // Another table has another wave, which the old width would miss.
  const tableControls = {
    ...controls,
    set: (patch: object) => set({ ...patch, fold: "" }),
  };
  const whole = task.fresh && table?.complete ? table : undefined;
  return (
    <>
      <div class="tools">
        {PRESETS.map(([name, preset]) => (
          <button type="button" onClick={() => set({ ...withDefaults(OPTIONS), ...preset })}>
            {text.explore.presets[name]}
          </button>
        ))}
      </div>
      <div class="controls">
        <PlayersControl {...tableControls} />
        <LastSizeControl {...tableControls} />
        <GoalControl {...tableControls} />
        <TiesControl {...tableControls} />
      </div>
      <div class="stack tight">
        <p class="verdict">{table && rich(verdict(table, rows, text))}</p>
        <TaskNotice task={task} labels={{ n: text.explore.upTo }} />
      </div>
      {(table || task.status === "busy") && (
        <>
          <PlotFrame
            plot={density}
            data={table}
            options={options}
            set={set}
            revision={[task.status, row.task.status, row.reached].join()}
            onDetail={setLayers}
          >
            <SeatControl {...controls} data={table} />
            <ScaleControl {...controls} />
          </PlotFrame>
          <ExactRow options={options} set={set} task={row.task} />
          <div class="part columns">
            <PlotFrame plot={spread} data={layers?.latest} options={options} set={set} />
            {whole && <Growth table={whole} options={options} set={set} />}
          </div>
          {whole && <WavePlots options={options} set={set} />}
          {whole && <UsedCalls rules={whole.rules} n={whole.n} />}
          {table && <p class="note">{text.common.tieRule(table.rules.ties)}</p>}
        </>
      )}
      <PublishedCheck />
    </>
  );
}

function verdict({ complete, status, n, last, bytes }: LongTable, rows: number, text: Text) {
  const { explore } = text;
  if (!complete) return explore.computed(int(rows), int(n), megabytes(bytes));
  return status.period ? explore.proved(status.period, last) : explore.unproved(last);
}

export const explore = defineView({ options: OPTIONS, styles, Body: Explore });
