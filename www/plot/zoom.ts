/** Zoom and pan along a figure's x axis, by gesture, button and key. The option `zoom` holds it. */

import type { Context } from "../element/view.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import type { Box, Figure } from "./figure.js";
import { listenForGestures } from "./gestures.js";

export type Span = readonly [from: number, to: number];

/** Zooming stops when this many whole numbers fill the plot. */
const NARROWEST = 12;
/** How much one press of a button or key magnifies. */
const STEP = 2.5;
/** The option is written once a gesture has rested this long. */
const REST_MS = 250;

export class Zoom {
  /** What is on screen. Use it as the x domain. */
  window: Span = [0, 1];
  #extent: Span = [0, 1];
  #box: Box = { left: 0, top: 0, width: 1, height: 1 };
  #enabled = true;
  /** The option as it was last read or written. */
  #option = "";
  #resting: ReturnType<typeof setTimeout> | undefined;
  readonly #context: Context<{ zoom: string }>;
  readonly #figure: Figure;
  readonly #onChange: () => void;
  readonly #tools: HTMLElement[];

  /** `onChange` runs after the reader has moved the window and the figure is redrawn. */
  constructor(context: Context<{ zoom: string }>, figure: Figure, onChange: () => void = () => {}) {
    this.#context = context;
    this.#figure = figure;
    this.#onChange = onChange;
    const { text } = context;
    const icon = (sign: string, name: string, act: () => void) =>
      button(sign, act, { class: "icon", "aria-label": name, title: name });
    const buttons = [
      icon("+", text.zoomIn, () => this.#magnify(STEP)),
      icon("−", text.zoomOut, () => this.#magnify(1 / STEP)),
      icon("‹", text.panLeft, () => this.#move(0, 0.5, 1)),
      icon("›", text.panRight, () => this.#move(0.5, 0, 1)),
      button(text.zoomAll, () => this.#move(0, 0, Number.MIN_VALUE)),
    ];
    this.#tools = [
      h("span", { class: "group" }, buttons),
      h("span", { class: "note mouse-only" }, text.zoomHelp),
    ];
    figure.tools.append(...this.#tools);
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

  /** Sets the whole range, and shows the part of it that the option names as `first-last`. */
  follow(extent: Span): void {
    const option = this.#context.options.zoom;
    if (option === this.#option && String(extent) === String(this.#extent)) return;
    clearTimeout(this.#resting);
    this.#option = option;
    this.#extent = extent;
    const [, first, last] = /^(\d+)-(\d+)$/.exec(option.trim()) ?? [];
    const [from, to] = first && this.#enabled ? [Number(first) - 0.5, Number(last) + 0.5] : extent;
    this.#place(from, 0, to - from);
  }

  /** A plot that is too small or too vast to zoom shows no buttons and ignores gestures. */
  enable(enabled: boolean): void {
    this.#enabled = enabled;
    for (const element of this.#tools) element.hidden = !enabled;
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
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#record(), REST_MS);
  }

  #record(): void {
    const [from, to] = this.window;
    const whole = to - from >= this.#extent[1] - this.#extent[0];
    this.#option = whole ? "" : `${Math.ceil(from)}-${Math.floor(to)}`;
    this.#context.set({ zoom: this.#option }, { continuous: true });
  }

  /** Puts `value` at a share of the plot's width, as nearly as the whole range allows. */
  #place(value: number, share: number, wantedSpan: number): void {
    const [least, most] = this.#extent;
    const span = Math.min(most - least, Math.max(NARROWEST, wantedSpan));
    const start = Math.max(least, Math.min(most - span, value - share * span));
    this.window = [start, start + span];
  }
}
