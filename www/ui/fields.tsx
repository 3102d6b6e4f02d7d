/** Fields that are typed in. What is being typed stays the field's own until it is reported. */

import type { ComponentChildren, Ref } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../base/numbers.js";
import { useNaming } from "./naming.js";

export interface FieldProps<Value> {
  label: string;
  /** The name of the option that the control sets. */
  name: string;
  value: Value;
  onChange(value: Value): void;
}

interface InputProps extends Omit<FieldProps<string>, "label"> {
  /** Whether a pause in typing reports the text, as Enter and leaving do. @default true */
  live?: boolean;
  invalid?: boolean;
  placeholder?: string;
  maxLength?: number;
  inputMode?: "numeric" | "decimal" | "url";
  "aria-label"?: string;
  ref?: Ref<HTMLInputElement>;
}

/** Long enough to finish typing `1e4` before `1e` is judged. */
const TYPING_PAUSE_MS = 600;
/** What browsers report for a key that an input method has taken, such as the Enter that ends it. */
const INPUT_METHOD_KEY = 229;

/** Whether the reader pressed Enter to submit, and not to accept what an input method composed. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== INPUT_METHOD_KEY;
}

/** A label above a control. */
export function Field(props: { label: string; wide?: boolean; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class={props.wide ? "field wide" : "field"}>
      <span class="label">{props.label}</span>
      {props.children}
    </label>
  );
}

/** One line of text, without a label. */
export function TextInput({ value, onChange, live = true, invalid, ...rest }: InputProps) {
  const [draft, setDraft] = useState<string>();
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const report = useRef((_: string) => {});
  report.current = (typed) => {
    clearTimeout(pause.current);
    if (typed !== value) onChange(typed);
  };
  useLayoutEffect(() => {
    setDraft(undefined);
    clearTimeout(pause.current);
  }, [value]);
  useEffect(() => () => clearTimeout(pause.current), []);
  const type = (typed: string, composing: boolean) => {
    setDraft(typed);
    clearTimeout(pause.current);
    if (live && !composing) pause.current = setTimeout(report.current, TYPING_PAUSE_MS, typed);
  };
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      aria-invalid={invalid || undefined}
      value={draft ?? value}
      onInput={(event) => type(event.currentTarget.value, event.isComposing)}
      // Lower case, since no `oncompositionend` property exists for Preact to take the name from.
      {...{ oncompositionend: (event: Event) => type(textOf(event), false) }}
      onChange={(event) => report.current(event.currentTarget.value)}
      onKeyDown={(event) => isEnter(event) && report.current(event.currentTarget.value)}
      {...rest}
    />
  );
}

function textOf(event: Event): string {
  return (event.currentTarget as HTMLInputElement).value;
}

export function TextField({
  label,
  wide,
  ...input
}: InputProps & { label: string; wide?: boolean }) {
  useNaming({ name: input.name, label });
  return (
    <Field label={label} wide={wide}>
      <TextInput {...input} />
    </Field>
  );
}

interface StepperProps extends FieldProps<string> {
  /** What the text was read as. */
  number: number;
  min: number;
  max: number;
  /** The names of the two buttons. */
  less: string;
  more: string;
  invalid?: boolean;
}

/** A small whole number, with buttons to step it. */
export function Stepper({ label, number, min, max, less, more, ...input }: StepperProps) {
  useNaming({ name: input.name, label });
  const step = (by: number) => () => input.onChange(String(clamp(number + by, min, max)));
  return (
    <div class="field">
      <span class="label">{label}</span>
      <div class="stepper">
        <button type="button" aria-label={less} onClick={step(-1)}>
          −
        </button>
        <TextInput {...input} inputMode="numeric" aria-label={label} />
        <button type="button" aria-label={more} onClick={step(1)}>
          +
        </button>
      </div>
    </div>
  );
}
