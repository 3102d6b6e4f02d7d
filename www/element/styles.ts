/** Constructed style sheets: all elements share them, and a strict `style-src` allows them. */

import base from "../styles/base.css?inline";
import controls from "../styles/controls.css?inline";
import figures from "../styles/figures.css?inline";
import theme from "../styles/theme.css?inline";

const sheets = new Map<string, CSSStyleSheet>();

/** The shared sheets, followed by a view's own. */
export function styleSheets(viewStyles = ""): CSSStyleSheet[] {
  return [theme, base, controls, figures, viewStyles].map((css) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    return sheet;
  });
}
