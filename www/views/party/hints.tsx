/** The best calls as buttons, and the risk of every call as a plot. Both pick a call on the keypad. */

import { useMemo } from "preact/hooks";
import { extent, range } from "../../base/numbers.js";
import { BANDS, type Risks as RiskData, riskPlot } from "../../figures/risk.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Advice, Report } from "../../solver/operations/habits.js";
import type { Rules } from "../../solver/types.js";
import { useText } from "../../ui/text.js";
import { pickOf } from "./keypad.js";

const CALLS_SHOWN = 4;

interface HintProps {
  advice: Advice;
  onDraft(call: string): void;
}

export function BestCalls({ advice: { bestCalls, pass }, onDraft }: HintProps) {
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
      {pass && (
        <li>
          <b class="accent">{bestCalls.length > 0 ? party.orPass : party.pass}</b>
        </li>
      )}
    </ul>
  );
}

/** The risks at a table with habits, for the calls from `low` on. */
function risksFromChances(
  rules: Rules,
  low: number,
  { risks: chances, bestCalls, bestRisk, forTeam }: Advice,
): RiskData {
  const n = chances.length;
  const best = n * bestRisk;
  const bests = new Set(bestCalls);
  const width = Math.ceil(n / BANDS);
  const bands = range(0, Math.ceil(n / width) - 1).map((index) => {
    const calls = range(low + index * width, low + Math.min(n, (index + 1) * width) - 1);
    const [least, most] = extent(calls.map((call) => n * (chances[call - low] ?? 0) - best));
    const hasBest = calls.some((call) => bests.has(call));
    return { first: calls[0] ?? low, last: calls.at(-1) ?? low, least, most, hasBest };
  });
  return { rules, low, n, best, bands, forTeam };
}

export function Risks(
  props: HintProps & { report: Report; name: string; draft: string | undefined },
) {
  const { party } = useText();
  const { advice, report, draft } = props;
  const { rules, left } = report;
  const data = useMemo(() => risksFromChances(rules, left.low, advice), [advice]);
  return (
    <PlotFrame
      plot={riskPlot}
      title={party.riskTitle(props.name, advice.forTeam)}
      given={{ caption: party.riskCaption(advice.forTeam) }}
      data={data}
      options={{ call: pickOf({ left, draft }) }}
      set={({ call = "" }) => props.onDraft(String(call))}
    />
  );
}
