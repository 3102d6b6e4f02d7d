/** Constructed style sheets: all elements share them, and a strict `style-src` allows them. */

import { PALETTE_CSS } from "../base/palette.js";
import base from "../styles/base.css?inline";
import controls from "../styles/controls.css?inline";
import figures from "../styles/figures.css?inline";
import media from "../styles/media.css?inline";
import seating from "../styles/seating.css?inline";
import share from "../styles/share.css?inline";
import value from "../styles/value.css?inline";
import { isInline, type Target } from "./target.js";

/** What every figure and view needs. */
export const SHARED_CSS = PALETTE_CSS + base + controls + figures + seating + share + media;

/** The shared styles, followed by a view's own. A value needs none of them. */
export function stylesOf(target: Target): string[] {
  if (isInline(target)) return [value, ""];
  return [SHARED_CSS, (target.kind === "view" && target.view.styles) || ""];
}

/** A sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Gives `shadow` its styles. Where that cannot be done, as in Safari before 16.4, it returns their
 * text for a `<style>`.
 */
export function adoptStyles(shadow: ShadowRoot, styles: string[]): string | undefined {
  const owner = shadow.ownerDocument;
  const made = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  sheets.set(owner, made);
  try {
    const wanted = styles.map((css) => {
      let sheet = made.get(css);
      if (!sheet) {
        sheet = new (owner.defaultView ?? window).CSSStyleSheet();
        sheet.replaceSync(css);
        made.set(css, sheet);
      }
      return sheet;
    });
    if (wanted.some((sheet, index) => sheet !== shadow.adoptedStyleSheets[index]))
      shadow.adoptedStyleSheets = wanted;
    return undefined;
  } catch {
    return styles.join("");
  }
}
