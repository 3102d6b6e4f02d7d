/** The editor's snippet for a live value, which follows the figure through a group. */

import { useLayoutEffect } from "preact/hooks";
import { range } from "../../../base/numbers.js";
import type { State } from "../../../base/state.js";
import { isPlain, type TableOptions } from "../../../figures/friends/table.js";
import type { Figure } from "../../../kit/figure.js";
import { useHost } from "../../../kit/host.js";
import { TaskNotice } from "../../../kit/notice.js";
import { seatCount } from "../../../kit/writer/highlight.js";
import { withNames } from "../../../kit/writer/names.js";
import { secondOptions, type WriterOptions } from "../../../kit/writer/options.js";
import { Disclosure, Segmented, Select } from "../../../ui/choices.js";
import { Field } from "../../../ui/fields.js";
import { useText } from "../../../ui/text.js";
import { findTarget } from "../../target.js";
import { useValue } from "../../value/inline.js";
import { VALUES, type Value } from "../../value/values.js";
import type { Drafting } from "../draft.js";
import { Snippet } from "../paste.js";
import { valueSnippet } from "../snippets.js";
import { changesIn, comparisonOf } from "./rules.js";
import { Scope } from "./scope.js";
import { Line } from "./words.js";

interface Props extends Drafting {
  figure: Figure;
  group: string | undefined;
}

export function LiveValue(props: Props) {
  const { editor } = useText();
  // The figure has a group from the start, since its snippet may be copied before any value's.
  useLayoutEffect(() => {
    if (props.group === undefined)
      props.revise({ group: `post-${Math.random().toString(36).slice(2, 6)}` });
  }, []);
  return (
    <Disclosure summary={editor.value}>
      <Choices {...props} />
    </Disclosure>
  );
}

function Choices({ figure, group = "", draft, revise }: Props) {
  const [text, { typed, values }] = [useText(), useHost().form];
  const { editor } = text;
  const options = values as unknown as TableOptions & WriterOptions;
  const chosen = { value: "", seat: "1", set: "first", ...draft.value };
  const second = chosen.set === "second" ? secondOptions(options) : undefined;
  const { sizeOption = "n" } = figure;
  const size = typed[sizeOption];
  const kinds = Object.entries(VALUES).flatMap(([name, value]) => {
    const fits = "n" in value.options ? size !== undefined : isPlain(second ?? options);
    return fits ? name : [];
  });
  const kind = kinds.includes(chosen.value) ? chosen.value : kinds[0];
  const target = findTarget((option) => (option === "value" ? kind : undefined));
  if (target.kind !== "value") return null;

  const first: State = {
    ...typed,
    n: size || (target.options.n?.fallback ?? ""),
    seat: chosen.seat,
  };
  // A figure may call its size by another name, and mean something else by `n`.
  const changes = changesIn(typed.compare);
  const compare = comparisonOf(target, first, {
    comparing: Boolean(second),
    second: { ...changes, n: changes[sizeOption] || first.n || "" },
  });
  const { seat } = withNames(text, options.names).common;
  const seats = Object.fromEntries(range(1, seatCount(options)).map((at) => [at, seat(at - 1)]));
  const labels: State = editor.values;
  const bound = (name: keyof typeof chosen) => ({
    name: `value-${name}`,
    value: name === "value" ? kind : chosen[name],
    onChange: (choice: string) => revise({ value: { ...chosen, [name]: choice } }),
  });
  return (
    <>
      <p class="label">{editor.valueHelp}</p>
      <Select
        {...bound("value")}
        label={editor.number}
        choices={Object.fromEntries(kinds.map((name) => [name, labels[name]]))}
      />
      <div class="controls">
        {"seat" in target.options && (
          <Select
            {...bound("seat")}
            label={editor.seat}
            choices={{ ...seats, last: editor.lastSeat }}
          />
        )}
        {options.compare && (
          <Segmented {...bound("set")} label={editor.set} choices={editor.sets} />
        )}
      </div>
      <Scope key={kind} target={target} given={{ ...first, compare }}>
        <Made value={target.value} group={group} />
      </Scope>
      <Field label={editor.group}>
        <Line name="group" value={group} onChange={(group) => revise({ group })} />
      </Field>
    </>
  );
}

function Made({ value, group }: { value: Value; group: string }) {
  const [text, host] = [useText(), useHost()];
  const task = useValue(value);
  const said = task.fresh && !host.form.reading ? task.data?.say(text) : undefined;
  return (
    <>
      <TaskNotice task={task} />
      {!task.failure && (
        <>
          <p>
            {text.editor.reads} <output>{said ?? "…"}</output>
          </p>
          <Snippet kind="value" value={valueSnippet(host.state(), group, said ?? "")} />
        </>
      )}
    </>
  );
}
