/** How tall an iframe must be for its content not to scroll, in a post whose width we do not know. */

import { PHONE_SCREEN } from "./snippets.js";

/** Widths to try: a phone's screen less a blog's margins, and the usual columns of text. */
const PHONES = [280, 320, 360, 420, 520, PHONE_SCREEN];
const COLUMNS = [560, 640, 720, 800, 1000];
/** For a line of text that another font wraps. */
const SPARE = 24;

export function frameHeights(frame: HTMLElement): { wide: number; phone: number } {
  const copy = frame.cloneNode(true) as HTMLElement;
  // The copy of a radio button would uncheck its original.
  for (const radio of copy.querySelectorAll("[type=radio]")) radio.removeAttribute("name");
  for (const extra of copy.querySelectorAll("dialog, details > div")) extra.remove();
  Object.assign(copy.style, { position: "fixed", visibility: "hidden", maxWidth: "none" });
  frame.after(copy);
  const heightAt = (width: number) => {
    copy.style.width = `${width}px`;
    return copy.offsetHeight + SPARE;
  };
  const [wide, phone] = [Math.max(...COLUMNS.map(heightAt)), Math.max(...PHONES.map(heightAt))];
  copy.remove();
  return { wide, phone };
}
