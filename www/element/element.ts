/** `<number-bomb>`: turns attributes into a view, and the reader's changes back into attributes. */

import { chooseLanguage, type Lang } from "../messages/catalogue.js";
import { common } from "../messages/common.js";
import { describeFailure } from "../messages/errors.js";
import { shareButton } from "../share/dialog.js";
import { fill, h } from "../ui/dom.js";
import { findView, views } from "../views/index.js";
import { styleSheets } from "./styles.js";
import { resolveTheme, systemDark } from "./theme.js";
import type { ViewName } from "./types.js";
import type { Context, State } from "./view.js";

const DEFAULT_VIEW = "odds";
/** Starts a little before it scrolls into sight, so that the reader seldom sees it empty. */
const START_MARGIN = "400px";

interface Mounted {
  name: ViewName;
  context: Context<State>;
  controller: AbortController;
  update(): void;
}

export class NumberBomb extends HTMLElement {
  static observedAttributes = [
    ...new Set(Object.values(views).flatMap((view) => Object.keys(view.defaults))),
    ...["view", "lang", "theme"],
  ];

  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #frame = h("div", { class: "frame" });
  readonly #visibility = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: START_MARGIN },
  );
  #mounted: Mounted | undefined;
  #started = false;
  #queued = false;
  #asked = false;
  /** The state that was last shown, and the one that the reader last made. */
  #shown = "";
  #chosen = "";

  constructor() {
    super();
    this.#shadow.adoptedStyleSheets = styleSheets();
    this.#shadow.append(this.#frame);
    for (const type of ["pointerdown", "keydown", "click"]) {
      this.#frame.addEventListener(type, () => (this.#asked = true), { capture: true });
    }
  }

  connectedCallback(): void {
    this.#paint();
    systemDark.addEventListener("change", this.#paint);
    this.#visibility.observe(this);
  }

  disconnectedCallback(): void {
    systemDark.removeEventListener("change", this.#paint);
    this.#visibility.disconnect();
    this.#started = this.#asked = false;
    this.#unmount();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "theme") {
      this.#paint();
      return;
    }
    if (this.#queued) return;
    // Several attributes set together are one update.
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#started) this.#render();
    });
  }

  #start(): void {
    this.#visibility.disconnect();
    this.#started = this.isConnected;
    if (this.#started) this.#render();
  }

  readonly #paint = (): void => {
    this.#frame.dataset.theme = resolveTheme(this.getAttribute("theme"));
    for (const figure of this.#mounted?.context.figures ?? []) figure.redraw();
  };

  #render(): void {
    const hostLang = this.parentElement?.closest("[lang]")?.getAttribute("lang");
    const lang = chooseLanguage(this.lang, hostLang, ...navigator.languages);
    const wanted = this.getAttribute("view") ?? DEFAULT_VIEW;
    const name = findView(wanted);
    this.#frame.lang = lang;
    if (!name) {
      this.#unmount();
      const failure = {
        code: "unknownChoice",
        message: "",
        text: wanted,
        choices: Object.keys(views),
      };
      const message = common[lang].labelled("view", describeFailure(failure, lang));
      fill(this.#frame, h("p", { class: "notice error", role: "alert" }, message));
      return;
    }
    const kept =
      this.#mounted?.name === name && this.#mounted.context.lang === lang && this.#mounted;
    if (!kept) this.#unmount();
    this.#mounted = kept || this.#mount(name, lang);
    const state = JSON.stringify(this.#mounted.context.state());
    if (state !== this.#shown) this.#asked = state === this.#chosen;
    else if (kept) return;
    this.#shown = state;
    this.#mounted.update();
  }

  #mount(name: ViewName, lang: Lang): Mounted {
    const element = this;
    const view = views[name];
    const controller = new AbortController();
    const context: Context<State> = {
      root: h("div", { class: `view stack ${name}` }),
      lang,
      text: common[lang],
      signal: controller.signal,
      figures: new Set(),
      get options() {
        const defaults = Object.entries(view.defaults);
        return Object.fromEntries(
          defaults.map(([key, value]) => [key, element.getAttribute(key) ?? value]),
        );
      },
      get asked() {
        return element.#asked;
      },
      set: (patch, how) => {
        if (controller.signal.aborted) return;
        for (const [key, value] of Object.entries(patch)) this.setAttribute(key, value ?? "");
        const detail = { state: context.state(), continuous: how?.continuous ?? false };
        this.#chosen = JSON.stringify(detail.state);
        this.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
      },
      // Defaults are spelled out, so that a link outlives a change of default.
      state() {
        const given = Object.entries(context.options).filter(
          ([key, value]) => value || view.defaults[key],
        );
        return { view: name, ...Object.fromEntries(given) };
      },
    };
    this.#shadow.adoptedStyleSheets = styleSheets(view.styles);
    const credit = h("span", {}, context.text.title);
    fill(
      this.#frame,
      context.root,
      h("div", { class: "foot" }, credit, shareButton(context, this)),
    );
    return { name, context, controller, update: view.create(context).update };
  }

  #unmount(): void {
    this.#mounted?.controller.abort();
    this.#mounted = undefined;
    fill(this.#frame);
  }
}
