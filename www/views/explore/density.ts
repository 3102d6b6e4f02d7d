/** The density plot: it asks the solver for a picture of whatever is on screen. */

import type { Context } from "../../element/view.js";
import type { ExploreText } from "../../messages/explore.js";
import { type Axes, drawAxes } from "../../plot/axes.js";
import type { Picker } from "../../plot/cursor.js";
import { Figure, type Surface } from "../../plot/figure.js";
import { dots, type Point } from "../../plot/marks.js";
import { Zoom } from "../../plot/zoom.js";
import type { Picture, PictureInput, Plan } from "../../solver/operations/explore.js";
import { fill, h } from "../../ui/dom.js";
import { int, signed } from "../../ui/format.js";
import { colour, plottedSeats } from "../../ui/seats.js";
import { type Ask, Task } from "../../ui/task.js";
import { columnData, extremesAt, Layer, paintLayers, seatColours } from "./layer.js";
import { spreadFigure } from "./spread.js";

/** With fewer pixels than this for each size, rows are drawn as density rather than as points. */
const POINT_PITCH = 2.5;
/** The least time between pictures, which leaves most of the worker to the table while it grows. */
const FRAME_MS = 120;

export class DensityPlot {
  readonly element: HTMLElement;
  readonly spread: Figure;
  readonly #figure: Figure;
  readonly #zoom: Zoom;
  readonly #task: Task;
  readonly #chooser: HTMLSelectElement;
  #plan: Plan | undefined;
  #seats: number[] = [];
  /** The whole range, which fills in while the reader zooms out, and the latest window. */
  #overview: Layer | undefined;
  #detail: Layer | undefined;
  #wanted: PictureInput | undefined;
  #marked: number | undefined;
  #stale = false;
  #loading = false;

  constructor(
    readonly context: Context<{ seat: string; row: string; zoom: string }>,
    readonly text: ExploreText,
  ) {
    this.#figure = new Figure(context, "density");
    this.spread = new Figure(context, "spread");
    const onchange = () => context.set({ seat: this.#chooser.value });
    this.#chooser = h("select", { name: "seat", "aria-label": text.seatShown, onchange });
    this.#figure.tools.append(this.#chooser);
    this.#zoom = new Zoom(context, this.#figure);
    this.#task = new Task(context);
    this.element = h("div", { class: "stack tight" }, this.#figure.element, this.#task.element);
  }

  clear(): void {
    this.#task.clear();
    this.#loading = false;
    this.#plan = this.#overview = this.#detail = this.#wanted = this.#marked = undefined;
    this.#figure.show(undefined);
    this.spread.show(undefined);
  }

  start(plan: Plan): void {
    const { context, text } = this;
    const option = (seat: number) => h("option", { value: seat + 1 }, context.text.seat(seat));
    const seats = Array.from({ length: plan.status.rules.players }, (_, seat) => option(seat));
    fill(this.#chooser, h("option", { value: "" }, text.together), seats);
    this.#plan = plan;
    this.show();
  }

  /** Follows the options `seat` and `zoom`. */
  show(): void {
    const { context, text } = this;
    const plan = this.#plan;
    if (!plan) return;
    const { rules } = plan.status;
    this.#zoom.follow([0.5, plan.last + 0.5]);
    const wanted = Number(context.options.seat) - 1;
    const alone =
      Number.isInteger(wanted) && wanted >= 0 && wanted < rules.players ? wanted : undefined;
    const seats = alone === undefined ? plottedSeats(rules.players) : [alone];
    if (String(seats) !== String(this.#seats)) this.#overview = this.#detail = undefined;
    this.#seats = seats;
    this.#chooser.value = alone === undefined ? "" : String(alone + 1);
    this.#figure.show({
      title: text.densityTitle,
      caption: text.densityCaption(rules.players, rules.goal),
      rules: context.text.rules(rules),
      legend: seats.map((seat) => ({
        label: context.text.seat(seat),
        colour: colour(seat),
        mark: seat,
      })),
      height: (width) => (width < 500 ? 300 : 380),
      draw: (surface) => this.#draw(surface, plan),
      data: () => columnData(this.#detail, text),
    });
  }

  /** Asks for a new picture, because there are new rows. */
  refresh(): void {
    this.#stale = true;
    if (this.#loading || !this.#wanted) return;
    this.#task.run((ask) => this.#load(ask), { quiet: true });
  }

  /** Marks a size, and brings it on screen. */
  mark(n: number): void {
    if (n === this.#marked) return;
    // The first mark leaves a link's own zoom alone.
    const moved = this.#marked !== undefined || this.context.asked;
    this.#marked = n;
    if (moved && this.#plan && n <= this.#plan.last) this.#zoom.reveal(n);
    this.#figure.redraw();
  }

  async #load(ask: Ask): Promise<void> {
    const plan = this.#plan;
    this.#loading = true;
    try {
      while (this.#stale && this.#wanted && plan === this.#plan) {
        const input = this.#wanted;
        const due = performance.now() + FRAME_MS;
        this.#stale = false;
        this.#accept(input, await ask("picture", input));
        if (this.#stale) await new Promise((done) => setTimeout(done, due - performance.now()));
      }
    } finally {
      if (plan === this.#plan) this.#loading = false;
    }
  }

  #accept(input: PictureInput, picture: Picture): void {
    if (!this.#plan || String(input.seats) !== String(this.#seats)) return;
    this.#detail = new Layer(input, picture);
    if (input.first === 1 && input.last === input.n) this.#overview = this.#detail;
    this.#figure.redraw();
    this.spread.show(spreadFigure(this.context, this.text, this.#plan.status.rules, picture));
  }

  #draw(surface: Surface, plan: Plan): Picker {
    const { context, text } = this;
    const [low, high] = this.#detail?.picture.range ?? [-1, 1];
    const axes = drawAxes(surface, {
      x: { label: context.text.size, domain: this.#zoom.window },
      y: {
        label: text.offsetAxis,
        domain: [low - 0.5, high + 0.5],
        format: (offset) => signed(offset),
      },
      grid: false,
    });
    this.#zoom.attach(axes.box);
    const first = Math.max(1, Math.floor(this.#zoom.window[0]));
    const last = Math.min(plan.last, Math.ceil(this.#zoom.window[1]));
    const pitch = axes.box.width / (last - first + 1);
    const asPoints = pitch >= POINT_PITCH && this.#detail?.exact;
    paintLayers(surface.canvas(axes.box), axes, asPoints ? [] : [this.#overview, this.#detail]);
    surface.add(
      axes.horizontal(0, "guide muted"),
      asPoints && axes.clip(this.#points(axes, first, last, pitch)),
    );

    // Not the width inside the axes, which changes when a tick label gains a digit.
    const size = { width: Math.ceil(surface.width), height: Math.round(axes.box.height) };
    const colours = seatColours(this.element, this.#seats);
    const wanted = {
      ...plan.status.rules,
      n: plan.last,
      first,
      last,
      ...size,
      seats: this.#seats,
      colours,
    };
    if (JSON.stringify(wanted) !== JSON.stringify(this.#wanted)) {
      this.#wanted = wanted;
      this.refresh();
    }

    return {
      min: 1,
      max: plan.last,
      value: this.#marked,
      at: (x) => axes.x.invert(x),
      mark: (n) => axes.clip(axes.vertical(n)),
      describe: (n) => {
        const offsets =
          this.#detail?.exact && extremesAt(this.#detail, n)?.map(([offset]) => signed(offset));
        return offsets
          ? text.rowReadout(int(n), context.text.list(offsets))
          : text.pickReadout(int(n));
      },
      onPick: (n, byKey) => {
        this.#marked = n;
        context.set({ row: String(n) }, { continuous: byKey });
      },
    };
  }

  #points(axes: Axes, first: number, last: number, pitch: number): SVGElement[] {
    const points = this.#seats.map((): Point[] => []);
    for (let n = first; n <= last; n++) {
      extremesAt(this.#detail, n)?.forEach(([offset], index) => {
        points[index]?.push([axes.x(n), axes.y(offset)]);
      });
    }
    return this.#seats.map((seat, index) =>
      dots(seat, colour(seat), points[index] ?? [], Math.min(60, 3 * pitch)),
    );
  }
}
