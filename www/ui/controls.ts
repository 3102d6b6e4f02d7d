/** Form controls. Each is built once and then told its value, so it keeps the focus across updates. */

import { type Attributes, type Child, fill, h } from "./dom.js";

export interface Control<Value = string> {
  readonly element: HTMLElement;
  set(value: Value): void;
}

interface FieldOptions<Value> {
  label: string;
  /** The option's name. A solver error about that option marks this control and quotes its label. */
  name: string;
  onChange(value: Value): void;
}

/** Long enough to finish typing `1e4` before `1e` is judged. */
const TYPING_PAUSE_MS = 600;

export function button(
  label: Child,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick: () => onClick(), ...attributes }, label);
}

/** A label above a control. */
export function field(label: string, control: HTMLElement, className = ""): HTMLElement {
  return h("label", { class: `field ${className}` }, h("span", { class: "label" }, label), control);
}

/** One line of text, reported on Enter, on leaving, and after a pause unless `live` is false. */
export function textField(
  options: FieldOptions<string> & { live?: boolean; wide?: boolean; attributes?: Attributes },
): Control & { input: HTMLInputElement } {
  let known = "";
  let pause: ReturnType<typeof setTimeout> | undefined;
  const report = () => {
    clearTimeout(pause);
    if (input.value === known || !input.isConnected) return;
    known = input.value;
    options.onChange(known);
  };
  const input = h("input", {
    type: "text",
    name: options.name,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    onchange: report,
    onkeydown: (event) => event.key === "Enter" && !event.isComposing && report(),
    oninput(event) {
      clearTimeout(pause);
      const composing = event instanceof InputEvent && event.isComposing;
      if (options.live !== false && !composing) pause = setTimeout(report, TYPING_PAUSE_MS);
    },
    ...options.attributes,
  });
  return {
    input,
    element: field(options.label, input, options.wide ? "wide" : ""),
    set(value) {
      // An unchanged value must not wipe out what is being typed.
      if (value !== known) input.value = known = value;
    },
  };
}

/** A small whole number, with buttons to step it. Typed text goes to the solver as it is. */
export function stepper(
  options: FieldOptions<string> & { min: number; max: number; less: string; more: string },
): Control {
  const { input, set } = textField({
    ...options,
    attributes: { inputmode: "numeric", "aria-label": options.label },
  });
  const step = (by: number) => () => {
    const value = (Number.parseInt(input.value.normalize("NFKC"), 10) || options.min) + by;
    options.onChange(String(Math.min(options.max, Math.max(options.min, value))));
  };
  const less = button("−", step(-1), { "aria-label": options.less });
  const more = button("+", step(1), { "aria-label": options.more });
  const label = h("span", { class: "label" }, options.label);
  const row = h("div", { class: "stepper" }, less, input, more);
  return { element: h("div", { class: "field" }, label, row), set };
}

/** A few choices side by side, as radio buttons. `choices` maps each value to its label. */
export function segmented<Value extends string>(
  options: FieldOptions<Value> & { choices: Record<Value, string>; hideLabel?: boolean },
): Control {
  const inputs: HTMLInputElement[] = [];
  const choices = Object.entries<string>(options.choices).map(([value, label]) => {
    const onchange = () => options.onChange(value as Value);
    const input = h("input", { type: "radio", name: options.name, value, onchange });
    inputs.push(input);
    return h("label", {}, input, h("span", {}, label));
  });
  const legend = h(
    "legend",
    { class: options.hideLabel ? "label unseen" : "label" },
    options.label,
  );
  return {
    element: h("fieldset", { class: "field" }, legend, h("div", { class: "segmented" }, choices)),
    set(value) {
      for (const input of inputs) input.checked = input.value === value;
    },
  };
}

/** A drop-down list, for more choices than fit side by side. */
export function select<Value extends string>(
  options: FieldOptions<Value> & { choices: Record<Value, string> },
): Control {
  const input = h(
    "select",
    { name: options.name, onchange: () => options.onChange(input.value as Value) },
    Object.entries<string>(options.choices).map(([value, label]) => h("option", { value }, label)),
  );
  return {
    element: field(options.label, input),
    set(value) {
      input.value = value;
    },
  };
}

export function toggle(options: FieldOptions<boolean>): Control<boolean> {
  const input = h("input", {
    type: "checkbox",
    name: options.name,
    onchange: () => options.onChange(input.checked),
  });
  return {
    element: h("label", { class: "toggle" }, input, options.label),
    set(value) {
      input.checked = value;
    },
  };
}

export function slider(
  options: FieldOptions<number> & { min: number; max: number },
): Control<number> {
  const { name, min, max } = options;
  const shown = h("b", { "aria-hidden": "true" });
  const oninput = () => options.onChange(input.valueAsNumber);
  const input = h("input", { type: "range", name, min, max, oninput });
  const label = h("span", { class: "label" }, options.label, " ", shown);
  return {
    element: h("label", { class: "field wide" }, label, input),
    set(value) {
      input.value = shown.textContent = String(value);
    },
  };
}

/** Shows `content()` under a summary, building it each time it is opened. */
export function disclosure(summary: string, content: () => Child): HTMLDetailsElement {
  const body = h("div");
  const ontoggle = () => details.open && fill(body, content());
  const details: HTMLDetailsElement = h("details", { ontoggle }, h("summary", {}, summary), body);
  return details;
}
