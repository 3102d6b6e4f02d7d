/** `<number-bomb>`: turns attributes into a figure or a view, and the reader's changes back into attributes. */

import { render } from "preact";
import type { Manner, State } from "../base/state.js";
import { spelledOut, withDefaults } from "../kit/form.js";
import { RULE_NAMES } from "../kit/rules.js";
import { chooseLanguage } from "../locales/index.js";
import { keepTextLive } from "../ui/translators.js";
import { Content, type Phase } from "./content.js";
import { keepKeys } from "./keys.js";
import { whenWanted } from "./start.js";
import { adoptStyles, stylesOf } from "./styles.js";
import { surroundings, watchSurroundings } from "./surroundings.js";
import { findTarget, OPTION_NAMES, type Target } from "./target.js";
import { readTheme } from "./theme.js";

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
  static observedAttributes = [...OPTION_NAMES, "view", "figure", "lang", "theme"];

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

  constructor() {
    super();
    for (const type of ["pointerdown", "keydown", "click"]) {
      this.#shadow.addEventListener(type, () => (this.#asked = true), { capture: true });
    }
    keepKeys(this.#shadow);
    keepTextLive(this.#shadow);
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
  }

  attributeChangedCallback(_: string, before: string | null, after: string | null): void {
    if (before === after || this.#queued || !connected.has(this)) return;
    // Several attributes set together are one update.
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.isConnected) this.#render();
    });
  }

  get #target(): Target {
    return findTarget((name) => this.getAttribute(name));
  }

  get #typed(): State {
    return withDefaults(this.#target.options, (name) => this.getAttribute(name));
  }

  #state(): State {
    const { kind, name, options } = this.#target;
    return {
      [kind === "figure" ? "figure" : "view"]: name,
      ...spelledOut(options, this.#typed),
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
        phase={this.#phase}
        typed={this.#typed}
        write={this.#set}
      />,
      this.#shadow,
    );
  }

  readonly #set = (patch: State, { continuous = false, restored }: Manner = {}): void => {
    this.#take(patch);
    if (restored) return;
    const group = this.getAttribute("group");
    for (const member of group ? connected : []) {
      if (member !== this && member.getAttribute("group") === group) member.#follow(this, patch);
    }
    const detail = { state: this.#state(), continuous };
    this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
  };

  #take(patch: State): void {
    for (const [name, value] of Object.entries(patch)) this.setAttribute(name, value);
    this.#chosen = JSON.stringify(this.#state());
  }

  /** Takes the rules and the size from a change that the reader made to another member of the group. */
  #follow(leader: NumberBomb, patch: State): void {
    const shared = [
      ...RULE_NAMES.map((name) => [name, patch[name]]),
      [this.#sizeOption, patch[leader.#sizeOption]],
    ];
    const taken = shared.filter(([name = "", value]) => value && name in this.#target.options);
    if (taken.length > 0) this.#take(Object.fromEntries(taken));
  }

  get #sizeOption(): string {
    const target = this.#target;
    return (target.kind === "figure" ? target.figure.sizeOption : undefined) ?? "n";
  }
}
