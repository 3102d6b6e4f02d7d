/** The controls for a game's rules, which the board and the batch checker share. */

import { group } from "d3-array";
import type { ComponentChildren } from "preact";
import { shownData, type Task, useTask } from "../../kit/task.js";
import { Segmented } from "../../ui/choices.js";
import { TextField } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { descriptorOf, NEW_RULES, type Props, rulesOf } from "./options.js";

interface RuleProps extends Props {
  task: Task<unknown>;
  /** Leaves out the parameter's field, because a pasted text states it. */
  isStated?: boolean;
  /** Controls that come first in the same row. */
  children: ComponentChildren;
}

export function RuleControls({ options, set, task, isStated, children }: RuleProps) {
  const { stones } = useText();
  const { parameter, hasMisere } = descriptorOf(options);
  const { misere } = rulesOf(options);
  const { code } = options;
  const digits = shownData(
    useTask(parameter === "code" && ((ask) => ask("stonesCode", { code })), code),
  );
  return (
    <div class="stack tight">
      <div class="controls">
        {children}
        {parameter && !isStated && (
          <TextField
            key={parameter}
            name={parameter}
            label={stones[parameter]}
            value={options[parameter]}
            placeholder={parameter === "reach" ? stones.opening : ""}
            invalid={task.blames(parameter === "reach" ? "max" : parameter)}
            onChange={(value) => set({ [parameter]: value, ...NEW_RULES })}
          />
        )}
        {parameter === "code" && (
          <Segmented
            name="preset"
            label={stones.preset}
            hideLabel
            choices={stones.presets}
            value={digits && `.${digits.join("")}`}
            onChange={(code) => set({ code, ...NEW_RULES })}
          />
        )}
        {/* A link may ask for misère play where it is refused, and the reader needs a way out. */}
        {(hasMisere || misere) && (
          <Segmented
            name="misere"
            label={stones.stuck}
            choices={stones.plays}
            value={String(misere)}
            onChange={(misere) => set({ misere, ...NEW_RULES })}
          />
        )}
      </div>
      {digits && <CodeInWords digits={digits} />}
    </div>
  );
}

/** A line for each digit that occurs, with all the amounts that it governs. */
function CodeInWords({ digits }: { digits: number[] }) {
  const { stones } = useText();
  const takes = digits.map((_, place) => place + 1);
  const byDigit = group(takes, (take) => digits[take - 1] ?? 0);
  byDigit.delete(0);
  return (
    <dl class="code" aria-label={stones.meaning}>
      {Array.from(byDigit, ([digit, amounts]) => (
        <div key={digit}>
          <dt>{digit}</dt>
          <dd>{stones.digit(digit, amounts)}</dd>
        </div>
      ))}
    </dl>
  );
}
