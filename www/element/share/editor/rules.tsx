/** The editor's two sets of options, each set with the figure's own controls. */

import type { State } from "../../../base/state.js";
import type { OpeningOptions } from "../../../figures/friends/opening.js";
import { TypedControl } from "../../../kit/controls.js";
import { controlsOf, type Figure } from "../../../kit/figure.js";
import { type Bound, useHost } from "../../../kit/host.js";
import { keyword } from "../../../kit/options.js";
import { SEATING } from "../../../kit/seating.js";
import type { Task } from "../../../kit/task.js";
import { Disclosure, Toggle } from "../../../ui/choices.js";
import { useLabel, useNaming } from "../../../ui/naming.js";
import { useText } from "../../../ui/text.js";
import { TableControls } from "../../../views/odds/table.js";
import type { Target } from "../../target.js";
import type { Draft, Drafting } from "../draft.js";
import { Scope } from "./scope.js";

/** The options in a query. */
export function changesIn(query: string | undefined): State {
  return Object.fromEntries(new URLSearchParams(query));
}

/** The text of `compare`: those options of the draft's second set that differ from the `first`. */
export function comparisonOf(
  { options }: Pick<Figure, "options">,
  first: State,
  draft: Draft,
): string {
  if (draft.comparing === false) return "";
  if (!draft.second) return first.compare ?? "";
  const differing = Object.entries(draft.second).filter(
    ([name, text]) => options.compare?.choices?.includes(name) && text !== first[name],
  );
  return options.compare?.write({ typed: Object.fromEntries(differing) }) ?? "";
}

interface RulesProps {
  figure: Figure;
  /** The options that get a control. */
  names: readonly string[];
  data: unknown;
  task?: Task<unknown>;
}

function Rules({ figure, names, data, task }: RulesProps) {
  const [{ stones, writer }, { values: options, set }] = [useText(), useHost().form];
  const controls = Object.entries(controlsOf(figure)).filter(([name]) => names.includes(name));
  // What only a drag or a tap on the plot sets is typed here.
  const others = figure.inputs.filter(
    (name) =>
      names.includes(name) && !(name in controlsOf(figure) || name in SEATING || name === "zoom"),
  );
  const labels: typeof writer.options = { ...writer.options, piles: stones.piles };
  return (
    <>
      <div class="controls">
        {controls.map(([name, Control]) => (
          <Control key={name} {...{ options, set, task, data }} />
        ))}
        {others.map((name) => (
          <TypedControl key={name} label={labels[name] ?? name} {...{ name, set, task }} />
        ))}
      </div>
      {names.includes("seats") && (
        <TableControls
          {...({ options, set } as unknown as Bound<OpeningOptions>)}
          task={task}
          chances={undefined}
        />
      )}
    </>
  );
}

export function FirstRules({ figure, task }: { figure: Figure; task: Task<unknown> }) {
  const [{ editor }, { typed, set }] = [useText(), useHost().form];
  const names = [...(figure.options.compare?.choices ?? []), ...Object.keys(controlsOf(figure))];
  const offered = Object.entries(controlsOf(figure)).flatMap(([name, Control]) =>
    Control === figure.Handle ? [] : name,
  );
  const chosen = (typed.controls ?? "").split(/[\s,，]+/).map(keyword);
  const choose = (name: string, on: boolean) =>
    set({
      controls: offered.filter((other) => (other === name ? on : chosen.includes(other))).join(" "),
    });
  return (
    <Disclosure summary={editor.rules}>
      <Rules {...{ figure, names, task }} data={task.data} />
      {offered.length > 0 && (
        <fieldset class="field">
          <legend class="label">{editor.readersChange}</legend>
          <div class="controls toggles">
            {offered.map((name) => (
              <Offer
                key={name}
                name={name}
                value={chosen.includes(name)}
                onChange={(on) => choose(name, on)}
              />
            ))}
          </div>
        </fieldset>
      )}
    </Disclosure>
  );
}

/** Whether readers get the control of an option. It goes by that control's label. */
function Offer({ name, ...toggle }: { name: string; value: boolean; onChange(on: boolean): void }) {
  return <Toggle name={`offer-${name}`} label={useLabel(name) ?? name} {...toggle} />;
}

interface ComparisonProps extends Drafting {
  target: Target;
  figure: Figure;
  data: unknown;
}

export function Comparison({ target, figure, data, draft, revise }: ComparisonProps) {
  const [{ editor }, { typed, values }] = [useText(), useHost().form];
  useNaming({ name: "compare", label: editor.second });
  const comparing = draft.comparing ?? Boolean(typed.compare);
  const second = draft.second ?? changesIn(typed.compare);
  const start = (comparing: boolean) => {
    // It opens on a difference, so that there is something to see.
    const other = { ties: values.ties === "hurt-next" ? "help-next" : "hurt-next" };
    const isNew = Object.keys(second).length === 0 && figure.inputs.includes("ties");
    revise({ comparing, second: isNew ? other : second });
  };
  // An option that is put back as in the first set follows that set again.
  const write = (patch: State) => {
    const differing = Object.entries({ ...second, ...patch }).filter(
      ([name, text]) => text !== typed[name],
    );
    revise({ comparing, second: Object.fromEntries(differing) });
  };
  return (
    <div class="stack tight comparison">
      <Toggle name="comparing" label={editor.compare} value={comparing} onChange={start} />
      {comparing && (
        <fieldset class="stack second" aria-label={editor.second}>
          <p class="label">{typed.compare ? editor.secondHelp : editor.noDifference}</p>
          <Scope target={target} given={{ ...typed, compare: "", ...second }} write={write}>
            <SecondRules {...{ figure, data }} />
          </Scope>
        </fieldset>
      )}
    </div>
  );
}

function SecondRules({ figure, data }: Pick<RulesProps, "figure" | "data">) {
  const { values: options, set } = useHost().form;
  const { Handle } = figure;
  // A stone game's handle is its field for the piles.
  const names = (figure.options.compare?.choices ?? []).filter((name) => name !== "piles");
  return (
    <>
      <Rules {...{ figure, data, names }} />
      {Handle && !Object.values(controlsOf(figure)).includes(Handle) && (
        <div class="handle">
          <Handle {...{ options, set, data }} />
        </div>
      )}
    </>
  );
}
