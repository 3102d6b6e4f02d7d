import type { CommonText } from "../messages/common.js";
import { button } from "./controls.js";

const CONFIRM_MS = 2000;

/** Copies what `source` holds. Where the clipboard is forbidden, it selects the text instead. */
export function copyButton(
  text: CommonText,
  source: HTMLInputElement | HTMLTextAreaElement,
  label = text.copy,
): HTMLButtonElement {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(source.value);
      element.textContent = text.copied;
    } catch {
      source.hidden = false;
      source.select();
      element.textContent = document.execCommand("copy") ? text.copied : text.selected;
    }
    setTimeout(() => element.replaceChildren(label), CONFIRM_MS);
  };
  const element = button(label, copy, { "aria-live": "polite" });
  return element;
}
