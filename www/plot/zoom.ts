/** Zoom and pan along a figure's x axis. The plain wheel and one finger are left to the page. */

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import type { Box, Figure } from "./figure.js";

export type Span = readonly [from: number, to: number];

/** Zooming stops when this many whole numbers fill the plot. */
const NARROWEST = 12;

export class Zoom {
  /** What is on screen. Use it as the x domain. */
  window: Span = [0, 1];
  #extent: Span = [0, 1];
  #box: Box | undefined;
  readonly #figure: Figure;
  readonly #onChange: () => void;
  readonly #behaviour = zoom<SVGSVGElement, unknown>();

  /** `onChange` runs after the reader has moved the window and the figure is redrawn. */
  constructor(figure: Figure, onChange: () => void = () => {}) {
    this.#figure = figure;
    this.#onChange = onChange;
    this.#behaviour
      .touchable(true)
      .clickDistance(4)
      .wheelDelta((event) =>
        Math.max(-0.5, Math.min(0.5, -event.deltaY * (event.deltaMode ? 0.2 : 0.02))),
      )
      .filter((event) => {
        if (figure.tools.hidden) return false;
        if (event.type === "wheel") return event.ctrlKey || event.metaKey;
        return event.touches
          ? event.touches.length > 1
          : event.type === "mousedown" && !event.button;
      })
      .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => {
        if (!this.#box) return;
        const { left, width } = this.#box;
        const [from, to] = this.#extent;
        const value = (x: number) =>
          from + ((event.transform.invertX(x) - left) / width) * (to - from);
        this.#move([value(left), value(left + width)]);
      });
    select(figure.svg).call(this.#behaviour).classed("zoomable", true);

    const { text } = figure.context;
    const actions: [sign: string, name: string, act: () => void][] = [
      ["+", text.zoomIn, () => this.#step(0.4, 0)],
      ["−", text.zoomOut, () => this.#step(2.5, 0)],
      ["‹", text.panLeft, () => this.#step(1, -0.5)],
      ["›", text.panRight, () => this.#step(1, 0.5)],
    ];
    figure.tools.append(
      ...actions.map(([sign, name, act]) =>
        button(sign, act, { class: "icon", "aria-label": name, title: name }),
      ),
      button(text.zoomAll, () => this.#move(this.#extent)),
      h("span", { class: "note" }, text.zoomHelp),
    );
    figure.svg.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || figure.tools.hidden) return;
      if (event.key === "+" || event.key === "=") this.#step(0.4, 0);
      if (event.key === "-") this.#step(2.5, 0);
    });
  }

  /** Sets the whole range, and the part of it to show. */
  reset(extent: Span, window = extent): void {
    this.#extent = extent;
    this.window = this.#within(window);
  }

  /** A plot that is too small or too vast to zoom shows no buttons and ignores gestures. */
  enable(enabled: boolean): void {
    this.#figure.tools.hidden = !enabled;
  }

  /** Slides the window, if need be, so that `value` is on screen. */
  reveal(value: number): void {
    const [from, to] = this.window;
    if (value < from || value > to)
      this.window = this.#within([value - (to - from) / 2, value + (to - from) / 2]);
  }

  /** Call this from `draw`, so that gestures know where the plot is. */
  attach(box: Box): void {
    this.#box = box;
    const [from, to] = this.#extent;
    const scale = (to - from) / (this.window[1] - this.window[0]);
    const start = box.left + ((this.window[0] - from) / (to - from)) * box.width;
    const area: [[number, number], [number, number]] = [
      [box.left, 0],
      [box.left + box.width, 0],
    ];
    this.#behaviour
      .extent(area)
      .translateExtent(area)
      .scaleExtent([1, Math.max(1, (to - from) / NARROWEST)]);
    // d3-zoom's own `transform` would fire an event, and so draw again.
    const transform = zoomIdentity.translate(box.left - scale * start, 0).scale(scale);
    select(this.#figure.svg).property("__zoom", transform);
  }

  /** Zooms about the picked value if it is on screen, and about the middle otherwise. */
  #step(stretch: number, shift: number): void {
    const [from, to] = this.window;
    const picked = this.#figure.picked ?? Number.NaN;
    const pivot = picked >= from && picked <= to ? picked : (from + to) / 2;
    const by = Math.max(stretch, NARROWEST / (to - from));
    const moved = (edge: number) => pivot + (edge - pivot) * by + shift * (to - from);
    this.#move([moved(from), moved(to)]);
  }

  #move(window: Span): void {
    this.window = this.#within(window);
    this.#figure.redraw();
    this.#onChange();
  }

  #within([from, to]: Span): Span {
    const [least, most] = this.#extent;
    const span = Math.min(most - least, Math.max(NARROWEST, to - from));
    const start = Math.max(least, Math.min(most - span, from));
    return [start, start + span];
  }
}
