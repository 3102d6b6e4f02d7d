/**
 * Keeps the page's state in the address and the session history. The address holds the view that
 * was last touched; the history entry holds the others too, so Back and reload restore them all.
 */

import type { NumberBombChange } from "../element/types.js";
import type { State } from "../element/view.js";
import { findView, views } from "../views/index.js";

export interface PageState {
  /** The view that the address shows. */
  view: string | undefined;
  /** Each touched view's options, by its name. */
  views: Record<string, State>;
  /** `lang`, `theme` and `embed`. */
  settings: State;
}

const SETTINGS = ["lang", "theme", "embed"];
/** Safari throws after 100 writes in a short while. Past this many, writes are spaced out. */
const BURST = 30;
const SPACING_MS = 400;

export class PageHistory {
  state = read();
  /** The view whose continuous changes replace the current entry. */
  #merging = this.state.view;
  #writes = 0;
  #delayed: ReturnType<typeof setTimeout> | undefined;

  constructor(onRestore: (before: PageState) => void) {
    // The views load lazily, so a remembered scroll position would point at something else.
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => {
      clearTimeout(this.#delayed);
      this.#delayed = undefined;
      const before = this.state;
      this.state = read();
      this.#merging = this.state.view;
      onRestore(before);
    });
  }

  record({ state, continuous }: NumberBombChange): void {
    const replace = continuous && this.#merging === state.view;
    const { view, ...options } = state;
    this.#write({ view, views: { ...this.state.views, [view]: options } }, replace);
    this.#merging = continuous ? view : undefined;
  }

  visit(view: string): void {
    this.#write({ view }, view === this.state.view);
    this.#merging = undefined;
  }

  configure(settings: State): void {
    this.#write({ settings: { ...this.state.settings, ...settings } }, false);
  }

  #write(change: Partial<PageState>, replace: boolean): void {
    // An iframe's entries would land in its host's Back button.
    const push = !replace && window === window.top;
    if (push && this.#delayed) this.#commit(false);
    this.state = { ...this.state, ...change };
    if (push || this.#writes < BURST) this.#commit(push);
    else this.#delayed ??= setTimeout(() => this.#commit(false), SPACING_MS);
  }

  #commit(push: boolean): void {
    clearTimeout(this.#delayed);
    this.#delayed = undefined;
    this.#writes++;
    setTimeout(() => this.#writes--, BURST * SPACING_MS);
    const { view, views, settings } = this.state;
    const query = new URLSearchParams({ ...(view && { view, ...views[view] }), ...settings });
    try {
      history[push ? "pushState" : "replaceState"]({ views }, "", `?${query}`);
    } catch {
      // A sandboxed frame may not change its address. The page works without.
    }
  }
}

function read(): PageState {
  const query = new URLSearchParams(location.search);
  const pick = (names: string[]): State =>
    Object.fromEntries([...query].filter(([name]) => names.includes(name)));
  // `?players=4&n=100` plainly asks for the odds.
  const written =
    query.get("view") ?? (query.has("players") || query.has("n") ? "odds" : undefined);
  const view = written && findView(written);
  const stored: PageState["views"] = history.state?.views ?? {};
  return {
    view: view ?? written,
    views: view ? { ...stored, [view]: pick(Object.keys(views[view].defaults)) } : stored,
    settings: pick(SETTINGS),
  };
}
