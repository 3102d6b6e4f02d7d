/** How a figure is laid out when it comes alive, which its still picture must match at every width. */

import type { State } from "../../base/state.js";
import type { Step } from "./heights.js";

export interface Layout {
  /** What a live figure adds to our caption. */
  hint: string;
  /** The heights of the drawing, and of the readout and the controls under it. Widest first. */
  stage: Step[];
  foot: Step[];
}

/** The columns that are measured, in pixels. A height that changes and changes back within a stride is missed. */
const WIDTHS = { widest: 1000, narrowest: 280, stride: 40 };

/** Measures an element with these attributes. It is gone again before it is painted, or starts any work. */
export function layoutOf(state: State, parent: HTMLElement): Layout | undefined {
  const element = document.createElement("number-bomb");
  for (const [name, value] of Object.entries(state))
    if (name !== "theme") element.setAttribute(name, value);
  Object.assign(element.style, { position: "fixed", visibility: "hidden", width: "0" });
  parent.append(element);
  try {
    const part = (selector: string) => element.shadowRoot?.querySelector<HTMLElement>(selector);
    const [frame, stage] = [part(".frame"), part(".stage")];
    if (!frame || !stage) return undefined;
    const steps = (height: (stage: DOMRect, frame: DOMRect) => number) =>
      exactSteps((width) => {
        Object.assign(frame.style, { width: `${width}px`, zoom: 1 });
        const outer = frame.getBoundingClientRect();
        // The reader's own font may have zoomed all that is around it.
        const pixels = (height(stage.getBoundingClientRect(), outer) * width) / outer.width;
        return Math.round(10 * pixels) / 10;
      });
    return {
      hint: part("figcaption .hint")?.textContent ?? "",
      stage: steps(({ height }) => height),
      foot: steps((stage, frame) => frame.bottom - stage.bottom),
    };
  } finally {
    element.remove();
  }
}

function exactSteps(heightAt: (width: number) => number): Step[] {
  let wide = WIDTHS.widest;
  let height = heightAt(wide);
  const steps = [{ below: Infinity, height }];
  while (wide > WIDTHS.narrowest) {
    let narrow = Math.max(wide - WIDTHS.stride, WIDTHS.narrowest);
    if (heightAt(narrow) !== height) {
      while (wide - narrow > 1) {
        const middle = (wide + narrow) >> 1;
        if (heightAt(middle) === height) wide = middle;
        else narrow = middle;
      }
      height = heightAt(narrow);
      steps.push({ below: wide, height });
    }
    wide = narrow;
  }
  return steps;
}
