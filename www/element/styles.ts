/** Constructed style sheets: all elements share them, and a strict `style-src` allows them. */

import { PALETTE_CSS } from "../base/palette.js";
import base from "../styles/base.css?inline";
import controls from "../styles/controls.css?inline";
import figures from "../styles/figures.css?inline";

/** What every figure and view needs. */
export const SHARED_CSS = PALETTE_CSS + base + controls + figures;

const sheets = new Map<string, CSSStyleSheet>();

/** The shared sheet, followed by a view's own. */
export function styleSheets(viewStyles = ""): CSSStyleSheet[] {
  return [SHARED_CSS, viewStyles].map((css) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    return sheet;
  });
}
