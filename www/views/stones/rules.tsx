/** The controls for a game's rules, which the board and the batch checker share. */

import { group } from "d3-array";
import type { ComponentChildren } from "preact";
import { GAMES } from "../../figures/stones/games.js";
import { TypedControl, useField } from "../../kit/controls.js";
import { type Task, useTask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import { Segmented } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { NEW_RULES, type Options, type Props } from "./options.js";

interface RuleProps extends Props {
  task: Task<unknown>;
  /** Leaves out the parameter's field, because a pasted text states it. */
  isStated?: boolean;
  /** Controls that come first in the same row. */
  children: ComponentChildren;
}

export function RuleControls({ options, set, task, isStated, children }: RuleProps) {
  const { stones } = useText();
  const { parameter, hasMisere } = GAMES[options.game];
  const { code, misere } = options;
  const isMisspelt = useField("misere").invalid;
  const digits = useTask(parameter === "code" && ((ask) => ask("stonesCode", { code })), code).data;
  return (
    <div class="stack tight">
      <div class="controls">
        {children}
        {parameter && !isStated && (
          <TypedControl
            key={parameter}
            name={parameter}
            label={stones[parameter]}
            placeholder={parameter === "reach" ? stones.opening : ""}
            task={task}
            set={(typed) => set({ ...typed, ...NEW_RULES })}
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
        {(hasMisere || misere || isMisspelt) && (
          <Segmented
            name="misere"
            label={stones.stuck}
            choices={stones.plays}
            value={isMisspelt ? undefined : String(misere)}
            onChange={(misere) => set({ misere, ...NEW_RULES })}
          />
        )}
      </div>
      {digits && <CodeInWords digits={digits} />}
    </div>
  );
}

/** The labels of the fields, by option, so that an error can name the one at fault. */
export function labelsOf(options: Options, { stones, stonesPlots }: Text) {
  const { game, max, reach, set, code, stuck, layout, positions, moves } = stones;
  const { hasSteps, hasOnePile } = GAMES[options.game];
  const piles = (hasSteps && stones.steps) || (hasOnePile && stonesPlots.size) || stones.piles;
  return { game, piles, max, reach, set, code, misere: stuck, layout, text: positions, moves };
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
