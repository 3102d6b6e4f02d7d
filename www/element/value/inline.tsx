/** One live value in a line of the host's text. */

import { useRef } from "preact/hooks";
import { keyOf } from "../../base/state.js";
import { useHost } from "../../kit/host.js";
import { blamed, useTask } from "../../kit/task.js";
import { secondOptions, type WriterOptions } from "../../kit/writer/options.js";
import { describeFailure } from "../../locales/index.js";
import type { Failure } from "../../solver/protocol.js";
import { useText } from "../../ui/text.js";
import { type Publish, usePublished } from "../result.js";
import type { Value, ValueOptions } from "./values.js";

/** Works out a value for the host's options. */
export function useValue(value: Value) {
  const { values } = useHost().form;
  const options = values as unknown as ValueOptions & WriterOptions;
  return useTask((ask) => value.load(ask, secondOptions(options) ?? options), values, {
    needs: Object.keys(value.options),
  });
}

export function InlineValue({ value, publish }: { value: Value; publish: Publish }) {
  const [text, { form }] = [useText(), useHost()];
  const task = useValue(value);
  const { failure, data, status } = task;
  const over = status === "failed" || status === "waiting";
  usePublished(over ? null : task.fresh ? data?.result : undefined, publish);
  const first = useRef(keyOf(form.typed));

  if (failure) return <InlineFailure failure={failure} />;
  if (data) return <span>{data.say(text)}</span>;
  if (status === "waiting")
    return (
      <button type="button" title={text.common.takesLong} onClick={task.restart}>
        {text.common.compute}
      </button>
    );
  // What the writer put inside answers the options that it came with, and no others.
  return <span aria-busy>{first.current === keyOf(form.typed) ? <slot>…</slot> : "…"}</span>;
}

/** It names the attribute, since no control is there to lend its label. */
export function InlineFailure({ failure }: { failure: Failure }) {
  const text = useText();
  const [option, cause] = [blamed(failure), describeFailure(failure, text)];
  return (
    <span class="error" role="alert">
      [{option ? text.common.labelled(option, cause) : cause}]
    </span>
  );
}
