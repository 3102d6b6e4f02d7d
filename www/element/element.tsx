/** `<number-bomb>`: turns attributes into a figure or a view, and the reader's changes back into attributes. */

import { render } from "preact";
import type { Manner, State } from "../base/state.js";
import type { Shown } from "../kit/host.js";
import { spelledOut, withDefaults } from "../kit/options.js";
import { RULE_NAMES } from "../kit/rules.js";
import { chooseLanguage } from "../locales/index.js";
import { Content } from "./content.js";
import { styleSheets } from "./styles.js";
import { findTarget, OPTION_NAMES, type Target } from "./target.js";

/** Starts a little before it scrolls into sight, so that the reader seldom sees it empty. */
const START_MARGIN = "400px";

/** The elements that are in a document, among which a group finds its members. */
const connected = new Set<NumberBomb>();

export class NumberBomb extends HTMLElement {
  static observedAttributes = [...OPTION_NAMES, "view", "figure", "lang", "theme"];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #visibility = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: START_MARGIN },
  );
  readonly #link = {
    element: this,
    shown: new Set<Shown>(),
    asked: () => this.#asked,
    state: () => this.#state(),
  };
  #started = false;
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
  }

  connectedCallback(): void {
    connected.add(this);
    this.#visibility.observe(this);
    this.#render();
  }

  disconnectedCallback(): void {
    connected.delete(this);
    this.#visibility.disconnect();
    this.#started = this.#asked = false;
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

  #start(): void {
    this.#visibility.disconnect();
    this.#started = this.isConnected;
    if (this.#started) this.#render();
  }

  get #target(): Target {
    return findTarget((name) => this.getAttribute(name));
  }

  get #options(): State {
    return withDefaults(this.#target.defaults, (name) => this.getAttribute(name));
  }

  #state(): State {
    const { kind, name, defaults } = this.#target;
    return {
      [kind === "figure" ? "figure" : "view"]: name,
      ...spelledOut(defaults, this.#options),
    };
  }

  #render(): void {
    const target = this.#target;
    const state = JSON.stringify(this.#state());
    if (state !== this.#shown) this.#asked = state === this.#chosen;
    this.#shown = state;
    const hostLang = this.parentElement?.closest("[lang]")?.getAttribute("lang");
    this.#shadow.adoptedStyleSheets = styleSheets(target.kind === "view" ? target.view.styles : "");
    render(
      <Content
        target={target}
        lang={chooseLanguage(this.lang, hostLang, ...navigator.languages)}
        theme={this.getAttribute("theme")}
        link={this.#link}
        started={this.#started}
        options={this.#options}
        set={this.#set}
      />,
      this.#shadow,
    );
  }

  readonly #set = (patch: Partial<State>, { continuous = false, restored }: Manner = {}): void => {
    this.#take(patch);
    if (restored) return;
    const group = this.getAttribute("group");
    for (const member of group ? connected : []) {
      if (member !== this && member.getAttribute("group") === group) member.#follow(this, patch);
    }
    const detail = { state: this.#state(), continuous };
    this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
  };

  #take(patch: Partial<State>): void {
    for (const [name, value] of Object.entries(patch)) this.setAttribute(name, value ?? "");
    this.#chosen = JSON.stringify(this.#state());
  }

  /** Takes the rules and the size from a change that the reader made to another member of the group. */
  #follow(leader: NumberBomb, patch: Partial<State>): void {
    const shared = [
      ...RULE_NAMES.map((name) => [name, patch[name]]),
      [this.#sizeOption, patch[leader.#sizeOption]],
    ];
    this.#take(Object.fromEntries(shared.filter(([, value]) => value !== undefined)));
  }

  get #sizeOption(): string {
    const target = this.#target;
    return (target.kind === "figure" && target.figure.sizeOption) || "n";
  }
}
