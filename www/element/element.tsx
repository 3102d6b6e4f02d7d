/** `<number-bomb>`: turns attributes into a figure, a value or a view, and the reader's changes back into attributes. */

import { render } from "preact";
import type { Manner, State } from "../base/state.js";
import { spelledOut, withDefaults } from "../kit/form.js";
import { chooseLanguage } from "../locales/index.js";
import { keepTextLive } from "../ui/translators.js";
import { Content, type Phase } from "./content.js";
import { followed, inherited, type Member } from "./group.js";
import { keepKeys } from "./keys.js";
import type { Publish } from "./result.js";
import { whenWanted } from "./start.js";
import { adoptStyles, stylesOf } from "./styles.js";
import { surroundings, watchSurroundings } from "./surroundings.js";
import { findTarget, isInline, KINDS, OPTION_NAMES, type Target } from "./target.js";
import { readTheme } from "./theme.js";
import type { NumberBombResult } from "./types.js";

/** A server has no `HTMLElement`, and must still be able to import this file. */
const Base = globalThis.HTMLElement ?? Object;

/** The elements that are in a document, among which a group finds its members. */
const connected = new Set<NumberBomb>();

/**
 * A shadow root with no registry of custom elements. Chromium leaves a moved one with its old
 * document's, which Preact passes on, and the new document then refuses to create any element.
 */
function attachShadow(host: HTMLElement): ShadowRoot {
  try {
    return host.attachShadow({ mode: "open", customElementRegistry: null });
  } catch {
    // The first browsers with registries do not take `null`.
    return host.attachShadow({ mode: "open" });
  }
}

export class NumberBomb extends Base {
  static observedAttributes = [...OPTION_NAMES, ...KINDS, "group", "lang", "theme"];

  readonly #shadow = attachShadow(this);
  readonly #link = {
    element: this,
    asked: () => this.#asked,
    state: () => this.#state(),
  };
  /** Ends what it watches while it is in a document. */
  #stay = new AbortController();
  #phase: Phase = "hidden";
  #queued = false;
  #asked = false;
  /** The state that was last shown, and the one that the reader last made. */
  #shown = "";
  #chosen = "";
  /** The last result, with the state that it answers, and the last one that an event told of. */
  #latest: { result: Parameters<Publish>[0]; of: string } = { result: undefined, of: "" };
  #announced: NumberBombResult | null = null;

  constructor() {
    super();
    for (const type of ["pointerdown", "keydown", "click"]) {
      this.#shadow.addEventListener(type, () => (this.#asked = true), { capture: true });
    }
    keepKeys(this.#shadow);
    keepTextLive(this.#shadow);
  }

  /** It goes the moment that an option changes, before anything is drawn again. */
  get result(): NumberBombResult | null {
    return (this.#isCurrent() && this.#latest.result) || null;
  }

  connectedCallback(): void {
    // This is called late if it was put in and taken out by one step.
    if (!this.isConnected || connected.has(this)) return;
    connected.add(this);
    this.#stay = new AbortController();
    this.#phase = this.getClientRects().length > 0 ? "waiting" : "hidden";
    watchSurroundings(this, this.#stay.signal, () => this.#render());
    whenWanted(this, this.#stay.signal, () => {
      this.#phase = "started";
      this.#render();
    });
    this.#render();
  }

  disconnectedCallback(): void {
    connected.delete(this);
    this.#stay.abort();
    this.#asked = false;
    render(null, this.#shadow);
    this.#refreshValues();
  }

  attributeChangedCallback(_: string, before: string | null, after: string | null): void {
    if (before !== after) this.#renderSoon();
  }

  /** Several attributes set together are one update. */
  #renderSoon(): void {
    if (this.#queued || !connected.has(this)) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.isConnected) this.#render();
    });
  }

  /** A value may take its options from this element, or have done so until now. */
  #refreshValues(): void {
    for (const other of connected) {
      const follows = other.hasAttribute("group") && isInline(other.#target);
      if (follows && other.#shown !== JSON.stringify(other.#state())) other.#renderSoon();
    }
  }

  get #target(): Target {
    return findTarget((name) => this.getAttribute(name));
  }

  get #typed(): State {
    const others = this.#inherited;
    return withDefaults(this.#target.options, (name) => this.getAttribute(name) ?? others[name]);
  }

  #state(): State {
    const target = this.#target;
    return {
      [target.kind === "unknown" ? target.among : target.kind]: target.name,
      ...spelledOut(target.options, this.#typed),
    };
  }

  #render(): void {
    const target = this.#target;
    const state = JSON.stringify(this.#state());
    if (state !== this.#shown) this.#asked = state === this.#chosen;
    this.#shown = state;
    const around = surroundings(this);
    render(
      <Content
        target={target}
        lang={chooseLanguage(this.lang, around.lang, ...navigator.languages)}
        theme={readTheme(this.getAttribute("theme")) ?? around.theme}
        hostTheme={around.theme}
        styles={adoptStyles(this.#shadow, stylesOf(target))}
        link={this.#link}
        // A line of text has no size to watch, and a sentence must be whole wherever it is.
        phase={isInline(target) ? "started" : this.#phase}
        publish={this.#publish}
        typed={this.#typed}
        write={this.#set}
      />,
      this.#shadow,
    );
    if (!isInline(target)) this.#refreshValues();
  }

  readonly #publish: Publish = (result) => {
    this.#latest = { result, of: this.#shown };
    // A listener may set attributes or remove the element, which a render in hand would not survive.
    queueMicrotask(() => {
      const isKnown = this.#latest.result !== undefined && this.#isCurrent();
      if (!isKnown || this.result === this.#announced) return;
      this.#announced = this.result;
      this.dispatchEvent(new CustomEvent("result", { detail: this.result, bubbles: true }));
    });
  };

  #isCurrent(): boolean {
    return this.#latest.of === JSON.stringify(this.#state());
  }

  readonly #set = (patch: State, { continuous = false, restored }: Manner = {}): void => {
    const leader = this.#member;
    const followers = restored ? [] : this.#group.map((other) => [other, other.#member] as const);
    this.#take(patch);
    if (restored) return;
    for (const [other, member] of followers) {
      const taken = Object.entries(followed(patch, leader, member));
      // What a value leaves out, it goes on taking from the figures.
      const kept = taken.filter(([name]) => !isInline(member.target) || !other.#inherits(name));
      if (taken.length > 0) other.#take(Object.fromEntries(kept));
    }
    for (const value of this.#values) value.#take({});
    const detail = { state: this.#state(), continuous };
    this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
  };

  #take(patch: State): void {
    for (const [name, value] of Object.entries(patch)) this.setAttribute(name, value);
    this.#chosen = JSON.stringify(this.#state());
  }

  get #member(): Member {
    return { target: this.#target, typed: this.#typed };
  }

  /** The other members. */
  get #group(): NumberBomb[] {
    const group = this.getAttribute("group");
    const members = group ? [...connected] : [];
    return members.filter((other) => other !== this && other.getAttribute("group") === group);
  }

  get #values(): NumberBomb[] {
    return this.#group.filter((other) => isInline(other.#target));
  }

  get #inherited(): State {
    if (!isInline(this.#target)) return {};
    const figures = this.#group.filter((other) => !isInline(other.#target));
    return inherited(
      figures.map((other) => other.#member),
      (name) => this.hasAttribute(name),
    );
  }

  #inherits(name: string): boolean {
    return !this.hasAttribute(name) && name in this.#inherited;
  }
}
