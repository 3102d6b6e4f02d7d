/** The cycle, in linked figures: choosing a size in one marks it in all. */

import { amount, int } from "../../base/format.js";
import { chances, ScaleControl } from "../../figures/chances.js";
import { exceptions, usualClaim } from "../../figures/exceptions.js";
import { FOLD_WIDTHS, fold, WidthControl } from "../../figures/fold.js";
import { patterns } from "../../figures/patterns.js";
import { markedSize, type Survey, seatList } from "../../figures/scene.js";
import { wheel } from "../../figures/wheel.js";
import { GoalControl, PlayersControl, SizeControl } from "../../kit/controls.js";
import { useFigure } from "../../kit/figure.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Values } from "../../kit/options.js";
import { TiesControl } from "../../kit/ties.js";
import { defineView } from "../../kit/view.js";
import type { Text } from "../../locales/index.js";
import { rich, useText } from "../../ui/text.js";

const OPTIONS = { ...chances.options, ...fold.options };

function Cycle({ options, set }: Bound<Values<typeof OPTIONS>>) {
  const text = useText();
  const words = text.tools.cycle;
  const task = useFigure(chances, options);
  const data = task.data;
  const survey = data?.survey;
  const controls = { options, set, task };
  const frame = { data, options, set };
  const marked = data && markedSize({ data, options });
  const chosen = task.fresh ? data?.chosen?.n : undefined;
  const period = survey?.status.period?.period;
  const lock = period && period * Math.ceil(FOLD_WIDTHS.min / period);
  // Other rules have another cycle, which an old window would miss.
  const setRules = (rules: object) => set({ ...rules, zoom: "" });
  return (
    <>
      <div class="controls">
        <PlayersControl {...controls} set={setRules} />
        <SizeControl {...controls} label={words.markedSize} />
        <GoalControl {...controls} set={setRules} />
        <TiesControl {...controls} set={setRules} />
      </div>
      <TaskNotice task={task} labels={{ n: words.markedSize }} />
      {(data || task.status === "busy") && (
        <>
          <div class="stack tight">
            <p class="lead" aria-live="polite">
              {survey && rich(verdict(survey, text))}
            </p>
            {chosen !== undefined && chosen !== marked && (
              <p class="note">{words.beyond(int(chosen), marked ? int(marked) : undefined)}</p>
            )}
          </div>
          <PlotFrame plot={chances} {...frame}>
            <ScaleControl {...frame} />
          </PlotFrame>
          <div class="part">
            <PlotFrame plot={fold} {...frame}>
              <WidthControl {...frame} />
              {lock && lock <= FOLD_WIDTHS.max && (
                <button type="button" onClick={() => set({ fold: lock })}>
                  {words.lock(lock)}
                </button>
              )}
            </PlotFrame>
          </div>
          {survey?.cycle && (
            <div class="part columns">
              <PlotFrame plot={patterns} {...frame} />
              <PlotFrame plot={wheel} {...frame} />
            </div>
          )}
          {survey && (
            <div class="part stack">
              <div>
                <p class="title">{words.whyTitle(survey.usual.call)}</p>
                <p class="usual">{rich(why(survey, text))}</p>
              </div>
              {survey.usual.exceptions.length > 0 && <PlotFrame plot={exceptions} {...frame} />}
            </div>
          )}
          {survey && <p class="note">{text.common.tieRule(survey.status.rules.ties)}</p>}
        </>
      )}
    </>
  );
}

function verdict({ status, cycle, searched }: Survey, { tools }: Text): string {
  const { period, rules } = status;
  return period && cycle
    ? tools.cycle.settles(rules.players, period, cycle.patterns.length)
    : tools.cycle.unsettled(rules.players, searched);
}

function why(survey: Survey, text: Text): string {
  const { call, left } = survey.usual;
  const cases = left.map(amount);
  const cut = text.tools.cycle.cutsOff(call - 1, seatList(text, cases), cases.at(-1) ?? "");
  return usualClaim(survey, text) + (call > 1 ? cut : "");
}

export const cycle = defineView({ options: OPTIONS, Body: Cycle });
