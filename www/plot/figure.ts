/** A plot with its title, legend, readout, table and downloads. It redraws when its width changes. */

import type { Context } from "../element/view.js";
import { downloads } from "../share/downloads.js";
import { disclosure } from "../ui/controls.js";
import { type Child, fill, h, rich, svg } from "../ui/dom.js";
import { type Data, table } from "../ui/table.js";
import { Cursor, type Picker } from "./cursor.js";
import { type LegendItem, legend } from "./legend.js";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What a figure is drawn on, in CSS pixels. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  add(...marks: Child[]): void;
  /** A canvas behind the marks, for more points than SVG can hold. */
  canvas(box: Box): HTMLCanvasElement;
}

export interface FigureSpec {
  title: string;
  /** What the plot shows. `**strong**` is allowed, so keep readers' own text out of it. */
  caption?: string;
  /** The rules in a line, printed in saved pictures and data. */
  rules?: string;
  legend?: LegendItem[];
  height: number | ((width: number) => number);
  /** Returns a picker if the plot has values to read. */
  draw(surface: Surface): Picker | undefined;
  /** The plot's text equivalent. */
  data(): Data;
}

const TABLE_ROWS = 200;

export class Figure {
  readonly svg = svg("svg", { role: "img" });
  /** A place under the plot for its own controls. */
  readonly tools = h("div", { class: "tools" });
  readonly element = h("figure", { hidden: true });
  spec: FigureSpec | undefined;
  backdrop: { canvas: HTMLCanvasElement; box: Box } | undefined;
  readonly #marks = svg("g");
  readonly #head = h("figcaption");
  readonly #legend = h("div");
  readonly #stage = h("div", { class: "stage" }, this.svg);
  readonly #cursor: Cursor;
  readonly #details: HTMLDetailsElement;
  #width = 0;

  /** `name` is the stem of its saved files. */
  constructor(
    readonly context: Context,
    readonly name: string,
  ) {
    this.#cursor = new Cursor(this.svg, context.text.pickHelp);
    this.svg.append(this.#marks, this.#cursor.overlay);
    this.#details = disclosure(context.text.data, () => this.#dataPanel());
    this.element.dataset.figure = name;
    fill(
      this.element,
      this.#head,
      this.#legend,
      this.#stage,
      this.#cursor.readout,
      this.tools,
      this.#details,
    );
    // Drawing changes the stage's height, which inside the callback would count as a resize loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    observer.observe(this.#stage);
    context.figures.add(this);
    context.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Draws `spec`, or hides the figure if there is none. */
  show(spec: FigureSpec | undefined): void {
    this.spec = spec;
    this.element.hidden = !spec;
    if (!spec) return;
    const caption = spec.caption && h("p", { class: "note" }, rich(spec.caption));
    fill(this.#head, h("p", { class: "title" }, spec.title), caption);
    fill(this.#legend, spec.legend && legend(spec.legend));
    this.svg.setAttribute("aria-label", spec.title);
    this.redraw();
    if (this.#details.open) this.#details.dispatchEvent(new Event("toggle"));
  }

  get picked(): number | undefined {
    return this.#cursor.picked;
  }

  /** Redraws if the width has changed. */
  fit(): void {
    if (this.#stage.clientWidth !== this.#width) this.redraw();
  }

  redraw(): void {
    const { spec } = this;
    const width = this.#stage.clientWidth;
    this.#width = width;
    if (!spec || width === 0) return;
    const height = Math.ceil(typeof spec.height === "number" ? spec.height : spec.height(width));
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.setAttribute("height", String(height));
    const marks: Child[] = [];
    const picker = spec.draw({
      width,
      height,
      add: (...more) => marks.push(more),
      canvas: (box) => this.#canvas(box),
    });
    fill(this.#marks, marks);
    this.#cursor.use(picker);
  }

  #canvas(box: Box): HTMLCanvasElement {
    const canvas = this.backdrop?.canvas ?? this.#stage.insertBefore(h("canvas"), this.svg);
    this.backdrop = { canvas, box };
    for (const [side, pixels] of Object.entries(box)) canvas.style.setProperty(side, `${pixels}px`);
    return canvas;
  }

  #dataPanel(): Child {
    if (!this.spec) return null;
    const { columns, rows } = this.spec.data();
    const cut = rows.length > TABLE_ROWS && this.context.text.firstRows(TABLE_ROWS, rows.length);
    return [
      downloads(this),
      table(this.spec.title, columns, rows.slice(0, TABLE_ROWS)),
      cut && h("p", { class: "note" }, cut),
    ];
  }
}
