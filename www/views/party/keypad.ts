/** Picks a number: by tiles when few are left, by a slider when many, and always by typing. */

import type { State } from "../../element/view.js";
import type { PartyText } from "../../messages/party.js";
import type { Advice, Span } from "../../solver/operations/habits.js";
import { button } from "../../ui/controls.js";
import { type Attributes, fill, h } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";

/** Three rows of tiles on a phone. */
const MOST_TILES = 18;

/** A field for a number, whose text is kept in `drafts`. Enter runs `onEnter`. */
export function draftInput(
  drafts: State,
  name: string,
  onEnter: () => void,
  attributes: Attributes = {},
): HTMLInputElement {
  const input = h("input", {
    type: "text",
    name,
    inputmode: "numeric",
    autocomplete: "off",
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      // The focus may move to a button, which this same key must not press.
      event.preventDefault();
      onEnter();
    },
    ...attributes,
  });
  input.addEventListener("input", () => (drafts[name] = input.value));
  return input;
}

export class Keypad {
  readonly input: HTMLInputElement;
  /** The tiles or the slider. */
  readonly numbers: HTMLElement;
  /** The field between its two steppers. */
  readonly dial: HTMLElement;
  readonly #text: PartyText;
  readonly #drafts: State;
  readonly #onPick: () => void;
  readonly #tiles = h("div", { class: "tiles" });
  readonly #stars = h("div", { class: "stars accent", "aria-hidden": "true" });
  readonly #slider: HTMLInputElement;
  #left: Span = { low: 0, high: 0, size: 1 };

  constructor(text: PartyText, drafts: State, on: { pick(): void; enter(): void }) {
    this.#text = text;
    this.#drafts = drafts;
    this.#onPick = on.pick;
    this.input = draftInput(drafts, "call", on.enter, {
      "aria-label": text.number,
      placeholder: "?",
    });
    this.input.addEventListener("input", () => this.#picked());
    const slide = () => this.pick(this.#slider.valueAsNumber);
    this.#slider = h("input", {
      type: "range",
      "aria-label": text.slider,
      oninput: slide,
      // A tap on the resting thumb moves nothing and fires no click, yet means that number.
      onpointerup: slide,
      onkeydown: (event) => event.key === "Enter" && on.enter(),
    });
    const step = (by: number) => () => {
      const { low, high } = this.#left;
      const next = this.picked === undefined ? this.#slider.valueAsNumber : this.picked + by;
      this.pick(Math.min(high, Math.max(low, next)));
    };
    this.numbers = h("div", { class: "numbers" }, this.#tiles, this.#stars, this.#slider);
    this.dial = h(
      "div",
      { class: "field" },
      h("span", { class: "label unseen" }, text.number),
      h(
        "div",
        { class: "stepper dial" },
        button("−", step(-1), { "aria-label": text.down }),
        this.input,
        button("+", step(1), { "aria-label": text.up }),
      ),
    );
  }

  /** The number to highlight. What may be called is for the solver to say. */
  get picked(): number | undefined {
    const number = Number(this.#typed.normalize("NFKC").trim() || Number.NaN);
    const { low, high } = this.#left;
    return Number.isInteger(number) && number >= low && number <= high ? number : undefined;
  }

  /** Returns the entry as typed. Someone on the keyboard is taken back to the field, for the next. */
  submit(): string {
    const root = this.input.getRootNode() as ShadowRoot;
    if (root.activeElement?.matches("button:focus-visible")) this.input.focus();
    return this.#typed;
  }

  /** With one number left, there is nothing to pick. */
  get #typed(): string {
    return this.#drafts.call || (this.#left.size === 1 ? String(this.#left.low) : "");
  }

  pick(number: number): void {
    this.input.value = this.#drafts.call = String(number);
    this.#picked();
  }

  /** With `advice`, the best calls have a star, and each tile shows its risk. */
  show(left: Span, advice: Advice | undefined): void {
    this.#left = left;
    const tiled = left.size <= MOST_TILES;
    const tile = (_: unknown, index: number) => {
      const number = left.low + index;
      const best = advice?.bestCalls.includes(number);
      const risk = advice && percent(advice.risks[index] ?? 0, 0);
      const label = [number, risk && h("small", {}, best && "★", risk)];
      return button(label, () => this.pick(number), {
        class: best && "best",
        value: number,
        "aria-label": risk && this.#text.callReadout(number, risk, best),
      });
    };
    fill(this.#tiles, tiled && Array.from({ length: left.size }, tile));
    this.#tiles.style.setProperty("--digits", String(String(left.high).length));
    const places = tiled
      ? []
      : advice?.bestCalls.map((call) => Math.round((100 * (call - left.low)) / (left.size - 1)));
    fill(
      this.#stars,
      [...new Set(places)].map((place) => h("span", { style: { left: `${place}%` } }, "★")),
    );
    Object.assign(this.#slider, { min: left.low, max: left.high, hidden: tiled });
    const draft = this.#drafts.call ?? "";
    if (this.input.value !== draft) this.input.value = draft;
    this.input.placeholder = left.size === 1 ? String(left.low) : "?";
    this.#picked();
  }

  #picked(): void {
    const { picked } = this;
    const { low, high } = this.#left;
    this.#slider.valueAsNumber = picked ?? Math.floor((low + high) / 2);
    for (const tile of this.#tiles.querySelectorAll("button")) {
      tile.setAttribute("aria-pressed", String(Number(tile.value) === picked));
    }
    this.#onPick();
  }
}
