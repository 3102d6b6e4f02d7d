/** Controls that choose among given values. */

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { clamp } from "../base/numbers.js";
import { Field, type FieldProps } from "./fields.js";
import { useNaming } from "./naming.js";
import { RangeInput } from "./range.js";
import { useText } from "./text.js";

interface ChoiceProps<Value extends string> extends Omit<FieldProps<Value>, "value"> {
  /** A value that is not among the choices selects none. */
  value: string | undefined;
  /** Each value's label. */
  choices: Partial<Record<Value, string>>;
  hideLabel?: boolean;
}

/** A few choices side by side, as radio buttons. */
export function Segmented<Value extends string>(props: ChoiceProps<Value>) {
  useNaming(props);
  // Radio buttons of one name exclude each other across a whole document.
  const name = `${props.name}-${useId()}`;
  return (
    <fieldset class="field" name={props.name}>
      <legend class={props.hideLabel ? "label unseen" : "label"}>{props.label}</legend>
      <div class="segmented">
        {Object.entries<string | undefined>(props.choices).map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={value === props.value}
              onChange={() => props.onChange(value as Value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A drop-down list, for more choices than fit side by side. */
export function Select<Value extends string>(props: ChoiceProps<Value>) {
  useNaming(props);
  const list = (
    <select
      name={props.name}
      aria-label={props.hideLabel ? props.label : undefined}
      value={props.value ?? ""}
      onChange={(event) => props.onChange(event.currentTarget.value as Value)}
    >
      {Object.entries<string | undefined>(props.choices).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return props.hideLabel ? list : <Field label={props.label}>{list}</Field>;
}

export function Toggle({ label, name, value, onChange }: FieldProps<boolean>) {
  useNaming({ name, label });
  return (
    <label class="toggle">
      <input
        type="checkbox"
        name={name}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  /** The value as it is written beside the label. */
  shown?: string;
}

export function Slider({ label, shown, ...input }: SliderProps) {
  useNaming({ name: input.name, label });
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `RangeInput` is the control
    <label class="field wide slider">
      <span class="label">
        {label} <b aria-hidden="true">{shown ?? input.value}</b>
      </span>
      <RangeInput aria-valuetext={shown} {...input} />
    </label>
  );
}

/** A slider with a button at each end, for values that lie closer together than a finger can aim. */
export function SteppedSlider(props: SliderProps) {
  const { common } = useText();
  const { label, value, min, max, step = 1 } = props;
  const button = (sign: string, name: string, by: number) => (
    <button
      type="button"
      class="icon"
      aria-label={common.labelled(label, name)}
      onClick={() => props.onChange(clamp(value + by, min, max))}
    >
      {sign}
    </button>
  );
  return (
    <>
      {button("−", common.less, -step)}
      <Slider {...props} />
      {button("+", common.more, step)}
    </>
  );
}

/** A line that opens. What it holds is built only while it is open. */
export function Disclosure(props: {
  summary: ComponentChildren;
  startsOpen?: boolean;
  children: ComponentChildren;
}) {
  const [open, setOpen] = useState(props.startsOpen ?? false);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {open && <div>{props.children}</div>}
    </details>
  );
}
