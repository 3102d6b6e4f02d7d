/** The best calls as buttons, and the risk of every call as a plot. Both pick a call on the keypad. */

import { useMemo } from "preact/hooks";
import { riskPlot, risksFromChances } from "../../figures/risk.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Advice, Report } from "../../solver/operations/habits.js";
import { useText } from "../../ui/text.js";
import { pickOf } from "./keypad.js";

const CALLS_SHOWN = 4;

interface HintProps {
  advice: Advice;
  onDraft(call: string): void;
}

export function BestCalls({ advice: { bestCalls }, onDraft }: HintProps) {
  const { party } = useText();
  const more = bestCalls.length - CALLS_SHOWN;
  return (
    <ul class="best-calls">
      {bestCalls.slice(0, CALLS_SHOWN).map((call) => (
        <li key={call}>
          <button type="button" class="best" onClick={() => onDraft(String(call))}>
            {call}
          </button>
        </li>
      ))}
      {more > 0 && <li class="note">{party.more(more)}</li>}
    </ul>
  );
}

export function Risks(
  props: HintProps & { report: Report; name: string; draft: string | undefined },
) {
  const { party } = useText();
  const { advice, report, draft } = props;
  const { rules, left } = report;
  const data = useMemo(
    () => risksFromChances(rules, left.low, advice.risks, advice.bestCalls),
    [advice],
  );
  return (
    <PlotFrame
      plot={riskPlot}
      title={party.riskTitle(props.name)}
      caption={party.riskCaption}
      data={data}
      options={{ call: pickOf({ left, draft }) }}
      set={({ call = "" }) => props.onDraft(String(call))}
    />
  );
}
