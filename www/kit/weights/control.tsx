/** The controls of the option `weights`: presets, a range to paint on, and the text itself. */

import { useState } from "preact/hooks";
import { range } from "../../base/numbers.js";
import type { Span } from "../../plot/scales.js";
import { Segmented } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { type FieldProps, TypedControl, useField } from "../controls.js";
import { useTask } from "../task.js";
import { Painter } from "./painter.js";
import {
  FAVOURED,
  MOST_WEIGHED,
  PRESET_NAMES,
  type Preset,
  presetWeights,
  writeWeights,
} from "./runs.js";

type WeightsProps = FieldProps<"weights"> & { low: number; high: number };

/** The presets that make a difference on this range. */
export function PresetControl({ low, high, set }: WeightsProps) {
  const words = useText().friends.weights;
  const { typed } = useField("weights");
  const ends: Span = [low, high];
  const presets = PRESET_NAMES.filter((name) => name === "even" || presetWeights(name, ends));
  return (
    <Segmented<Preset>
      name="preset"
      label={words.title}
      choices={Object.fromEntries(presets.map((name) => [name, words.presets[name]]))}
      value={presets.find((name) => presetWeights(name, ends) === typed.trim())}
      onChange={(name) => set({ weights: presetWeights(name, ends) })}
    />
  );
}

/** It marks a bad value, and leaves the message to the notice of the `task` that reads it. */
export function WeightsControl(props: WeightsProps) {
  const { low, high, set, task } = props;
  const words = useText().friends.weights;
  const { typed } = useField("weights");
  const fits = low <= high && high - low < MOST_WEIGHED;
  const question = { players: 2, weights: typed, low, high };
  const read = useTask(fits && ((ask) => ask("readSeating", question)), question);
  // What was just painted need not wait for the solver to read it back.
  const [painted, setPainted] = useState<{ key: string; weights: readonly number[] }>();
  const keyFor = (text: string) => `${low} ${high} ${text}`;
  const known = painted?.key === keyFor(typed) ? painted.weights : read.data?.weights;
  const onPaint = (weights: readonly number[], continuous: boolean) => {
    const text = writeWeights(weights, low);
    setPainted({ key: keyFor(text), weights });
    set({ weights: text }, { continuous });
  };
  return (
    <div class="stack tight weights">
      {fits ? (
        <>
          <PresetControl {...props} />
          <p class="note">{words.illustration(FAVOURED)}</p>
          <Painter
            {...{ low, onPaint }}
            weights={range(low, high).map((number) => known?.[number - low] ?? 1)}
          />
        </>
      ) : (
        <p class="note">{words.limit(MOST_WEIGHED)}</p>
      )}
      {(fits || typed) && (
        <TypedControl
          name="weights"
          label={words.typed}
          placeholder="7:3,40-60:2"
          {...{ set, task }}
        />
      )}
    </div>
  );
}
