/** Zoom and pan along a figure's x axis, by gesture, button and key. */

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import type { Box, Figure } from "./figure.js";
import { listenForGestures } from "./gestures.js";

export type Span = readonly [from: number, to: number];

/** Zooming stops when this many whole numbers fill the plot. */
const NARROWEST = 12;
/** How much one press of a button or key magnifies. */
const STEP = 2.5;

export class Zoom {
  /** What is on screen. Use it as the x domain. */
  window: Span = [0, 1];
  #extent: Span = [0, 1];
  #box: Box = { left: 0, top: 0, width: 1, height: 1 };
  #enabled = true;
  readonly #figure: Figure;
  readonly #onChange: () => void;
  readonly #buttons: HTMLElement[];

  /** `onChange` runs after the reader has moved the window and the figure is redrawn. */
  constructor(figure: Figure, onChange: () => void = () => {}) {
    this.#figure = figure;
    this.#onChange = onChange;
    const { text } = figure.context;
    const icon = (sign: string, name: string, act: () => void) =>
      button(sign, act, { class: "icon", "aria-label": name, title: name });
    this.#buttons = [
      icon("+", text.zoomIn, () => this.#magnify(STEP)),
      icon("−", text.zoomOut, () => this.#magnify(1 / STEP)),
      icon("‹", text.panLeft, () => this.#move(0, 0.5, 1)),
      icon("›", text.panRight, () => this.#move(0.5, 0, 1)),
      button(text.zoomAll, () => this.#move(0, 0, Number.MIN_VALUE)),
      h("span", { class: "note" }, text.zoomHelp),
    ];
    figure.tools.append(...this.#buttons);
    figure.svg.classList.add("zoomable");

    const share = (x: number) => (x - this.#box.left) / this.#box.width;
    listenForGestures(figure.svg, {
      enabled: () => this.#enabled,
      move: (from, to, factor) => this.#move(share(from), share(to), factor),
    });
    figure.svg.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || !this.#enabled) return;
      if (event.key === "+" || event.key === "=") this.#magnify(STEP);
      if (event.key === "-") this.#magnify(1 / STEP);
    });
  }

  /** Sets the whole range, and the part of it to show. */
  reset(extent: Span, [from, to] = extent): void {
    this.#extent = extent;
    this.#place(from, 0, to - from);
  }

  /** A plot that is too small or too vast to zoom shows no buttons and ignores gestures. */
  enable(enabled: boolean): void {
    this.#enabled = enabled;
    for (const element of this.#buttons) element.hidden = !enabled;
  }

  /** Slides the window, if need be, so that `value` is on screen. */
  reveal(value: number): void {
    const [from, to] = this.window;
    if (value < from || value > to) this.#place(value, 0.5, to - from);
  }

  /** Call this from `draw`, so that gestures know where the plot is. */
  attach(box: Box): void {
    this.#box = box;
  }

  /** Zooms about the picked value if it is on screen, and about the middle otherwise. */
  #magnify(factor: number): void {
    const [from, to] = this.window;
    const picked = ((this.#figure.picked ?? Number.NaN) - from) / (to - from);
    const pivot = picked >= 0 && picked <= 1 ? picked : 0.5;
    this.#move(pivot, pivot, factor);
  }

  /** Takes the value at one share of the plot's width to another, magnifying by `factor`. */
  #move(fromShare: number, toShare: number, factor: number): void {
    const [from, to] = this.window;
    this.#place(from + fromShare * (to - from), toShare, (to - from) / factor);
    this.#figure.redraw();
    this.#onChange();
  }

  /** Puts `value` at a share of the plot's width, as nearly as the whole range allows. */
  #place(value: number, share: number, wantedSpan: number): void {
    const [least, most] = this.#extent;
    const span = Math.min(most - least, Math.max(NARROWEST, wantedSpan));
    const start = Math.max(least, Math.min(most - span, value - share * span));
    this.window = [start, start + span];
  }
}
