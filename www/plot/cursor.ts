/** Reads and picks a plot's values, the same way by pointer, touch and keyboard. */

import { type Child, fill, h, svg } from "../ui/dom.js";
import { pointIn } from "./gestures.js";

/** A plot's values, numbered from `min` to `max`. */
export interface Picker {
  min: number;
  max: number;
  /** The picked value, if the view keeps it. Otherwise the figure remembers it. */
  value?: number | undefined;
  /** How far the left and right keys move. @default 1 */
  step?: number;
  /** How far the up and down keys move, for plots laid out in rows. */
  rowStep?: number;
  /** The value under a point. It is rounded and brought into range. */
  at(x: number, y: number): number;
  /** The readout under the plot, which screen readers hear too. */
  describe(value: number): string;
  /** Marks that highlight a value. */
  mark(value: number): Child;
  /** `byKey` tells a step of the arrow keys from a click or tap. */
  onPick?(value: number, byKey: boolean): void;
}

export class Cursor {
  readonly overlay = svg("g");
  readonly readout = h("p", { class: "readout", hidden: true });
  picked: number | undefined;
  readonly #plot: SVGSVGElement;
  readonly #help: string;
  #picker: Picker | undefined;
  #hovered: number | undefined;

  constructor(plot: SVGSVGElement, help: string) {
    this.#plot = plot;
    this.#help = help;
    plot.addEventListener("pointermove", (event) => {
      this.#hover(event.pointerType === "touch" ? undefined : this.#under(event));
    });
    plot.addEventListener("pointerleave", () => this.#hover(undefined));
    plot.addEventListener("click", (event) => this.#pick(this.#under(event), false));
    plot.addEventListener("keydown", (event) => this.#onKey(event));
  }

  use(picker: Picker | undefined): void {
    this.#picker = picker;
    if (picker && "value" in picker) this.picked = picker.value;
    this.readout.hidden = !picker;
    this.#render();
  }

  #under(event: MouseEvent): number | undefined {
    const picker = this.#picker;
    return picker && clamp(picker, Math.round(picker.at(...pointIn(this.#plot, event))));
  }

  #hover(value: number | undefined): void {
    if (value === this.#hovered) return;
    this.#hovered = value;
    this.#render();
  }

  #pick(value: number | undefined, byKey: boolean): void {
    if (value === undefined) return;
    this.picked = value;
    this.#hovered = undefined;
    this.#render();
    this.#picker?.onPick?.(value, byKey);
  }

  #onKey(event: KeyboardEvent): void {
    const picker = this.#picker;
    if (!picker || event.altKey || event.ctrlKey || event.metaKey) return;
    const page = Math.ceil((picker.max - picker.min) / 10);
    const right = picker.step ?? 1;
    const down = picker.rowStep ?? -right;
    const steps: Record<string, number> = {
      ArrowLeft: -right,
      ArrowRight: right,
      ArrowUp: -down,
      ArrowDown: down,
      PageDown: -page,
      PageUp: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.#pick(clamp(picker, (this.picked ?? picker.min - right) + step), true);
  }

  #render(): void {
    const picker = this.#picker;
    const [picked, hovered] = [this.picked, this.#hovered].map((value) =>
      picker && value !== undefined && clamp(picker, value) === value ? value : undefined,
    );
    fill(
      this.overlay,
      hovered !== undefined && svg("g", { class: "hover" }, picker?.mark(hovered)),
      picked !== undefined && picker?.mark(picked),
    );
    const shown = hovered ?? picked;
    this.readout.textContent = (shown !== undefined && picker?.describe(shown)) || this.#help;
    this.readout.classList.toggle("idle", shown === undefined);
    const attributes = {
      role: picker ? "slider" : "img",
      tabindex: picker && 0,
      "aria-valuemin": picker?.min,
      "aria-valuemax": picker?.max,
      "aria-valuenow": picked ?? picker?.min,
      "aria-valuetext": picker?.describe(picked ?? picker.min),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) this.#plot.removeAttribute(name);
      else this.#plot.setAttribute(name, String(value));
    }
  }
}

function clamp({ min, max }: Picker, value: number): number {
  return Math.min(max, Math.max(min, value));
}
