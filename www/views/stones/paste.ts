/** A text area that takes a paste of any length without freezing the page. */

import { stonesText } from "../../messages/stones.js";
import { button, field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import type { StonesContext } from "./options.js";

/** A browser takes seconds to lay out megabytes in a text area, so longer text stays out of it. */
const LONGEST_SHOWN = 20_000;
const PREVIEW = 400;

/** Each element's text. It is too long for a link, but must outlive a change of language. */
const drafts = new WeakMap<Node, string>();

export function pasteBox(context: StonesContext, onChange: () => void) {
  const text = stonesText[context.lang];
  const owner = context.root.getRootNode();
  const value = () => drafts.get(owner) ?? "";
  const input = h("textarea", {
    name: "text",
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => change(input.value),
    onbeforeinput: (event) => insert(event, event.data),
    onpaste: (event) => insert(event, event.clipboardData?.getData("text/plain")),
  });
  const note = h("span");
  const clear = () => {
    change("");
    input.focus();
  };
  const held = h("p", { class: "notice" }, note, button(text.clear, clear));

  /** Takes over an insertion that is too long to show, or that replaces text of that length. */
  function insert(event: Event, added: string | null | undefined): void {
    if (!added || (added.length <= LONGEST_SHOWN && !input.readOnly)) return;
    event.preventDefault();
    const around = input.readOnly ? "" : input.value;
    change(around.slice(0, input.selectionStart) + added + around.slice(input.selectionEnd));
  }

  function change(next: string): void {
    drafts.set(owner, next);
    show();
    onChange();
  }

  function show(): void {
    const isLong = value().length > LONGEST_SHOWN;
    const shown = isLong ? `${value().slice(0, PREVIEW)}…` : value();
    if (input.value !== shown) input.value = shown;
    input.readOnly = isLong;
    held.hidden = !isLong;
    note.textContent = text.held(int(value().length));
  }

  show();
  const element = h("div", { class: "stack tight" }, field(text.positions, input), held);
  return { element, input, value };
}
