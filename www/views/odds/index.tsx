/** Where should I sit, and what should I call? */

import { int } from "../../base/format.js";
import { risk } from "../../figures/risk.js";
import { type Answer, seats } from "../../figures/seats.js";
import { BestCalls } from "../../kit/calls.js";
import { GoalControl, PlayersControl, SizeControl, TiesControl } from "../../kit/controls.js";
import { useFigure } from "../../kit/figure.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Values } from "../../kit/options.js";
import { defineView } from "../../kit/view.js";
import type { Text } from "../../locales/index.js";
import { rich, useText } from "../../ui/text.js";

const OPTIONS = { ...seats.options, ...risk.options };

/** The opening sentence names a few of the lower half, since the rest mirror them. */
const CALLS_NAMED = 3;

function Odds({ options, set }: Bound<Values<typeof OPTIONS>>) {
  const text = useText();
  const task = useFigure(risk, options);
  const risks = task.data;
  const answer = risks?.answer;
  const controls = { options, set, task };
  return (
    <>
      <div class="controls">
        <PlayersControl {...controls} />
        <SizeControl {...controls} set={(size) => set({ ...size, zoom: "", call: "" })} />
        <GoalControl {...controls} />
        <TiesControl {...controls} />
      </div>
      <TaskNotice task={task} />
      {(answer || task.status === "busy") && (
        <>
          <p class="lead" aria-live="polite">
            {answer && rich(advice(answer, text))}
          </p>
          <div class="columns">
            <PlotFrame plot={seats} data={answer} options={options} set={set} />
            <PlotFrame plot={risk} data={risks} options={options} set={set} />
          </div>
          {answer && <BestCalls {...answer} />}
          {answer && <p class="note">{text.common.tieRule(answer.status.rules.ties)}</p>}
        </>
      )}
    </>
  );
}

function advice({ n, bestSeats, calls, callCount, status }: Answer, { tools }: Text): string {
  const { odds } = tools;
  const fair = bestSeats.length === status.rules.players;
  const named = calls.slice(0, Math.min(CALLS_NAMED, Math.ceil(Number(callCount) / 2)));
  return (
    (fair ? odds.fairSeats : odds.sit(bestSeats.map((seat) => seat + 1))) +
    (callCount === n && n > 1
      ? odds.anyCall
      : odds.call(named.map(int), n > 1 && status.rules.ties !== "lowest"))
  );
}

export const odds = defineView({ options: OPTIONS, Body: Odds });
