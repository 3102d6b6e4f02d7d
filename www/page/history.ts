/** Keeps the page's state in the address and the session history. Elements never touch either. */

import type { State } from "../base/state.js";
import { isOn } from "../kit/options.js";
import {
  focusToKeep,
  keepPlace,
  placeToKeep,
  restoreFocus,
  restorePlace,
  showAnchor,
} from "./scroll.js";

export interface PageState {
  /** The `view` or `figure` on screen with its options. An essay has neither, and the first has no options. */
  screen: State;
  /** `lang`, `theme` and `embed`. */
  settings: State;
}

const SETTINGS = ["lang", "theme", "embed"];
/** Views that may hold a game in hand, which Back must never roll back. */
const GAMES = ["play", "advise"];
/**
 * Safari throws after 100 writes in a short while, and Chromium drops them after 200. Past this
 * many, writes are spaced out: first those that replace an entry, and then steps of Back too.
 */
const BURST = { replace: 30, push: 60 };
const SPACING_MS = 400;

export class PageHistory {
  state = readAddress();
  /** The latest options of each view and essay, and of each figure in an essay, for when the reader returns. */
  readonly kept: Record<string, State> = history.state?.kept ?? {};
  readonly #onChange: () => void;
  /** Whether a run of continuous changes has begun, and so has an entry of its own. */
  #merging = true;
  #writes = 0;
  /** Whether the write that is delayed is a step of Back. */
  #owesPush = false;
  /** The fragment of a link that was followed, until it is written. */
  #hash: string | undefined;
  #delayed: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#keepScreen();
    keepPlace((leaving) => (leaving ? this.#flush() : this.#write(false)));
    restorePlace(history.state?.place);
    addEventListener("popstate", () => this.#onPop());
  }

  /** Follows a change that the reader made to what is on screen. */
  record(screen: State, continuous: boolean): void {
    const unzoomed = (state: State) => JSON.stringify({ ...state, zoom: undefined });
    // The window follows the cursor by a change of its own, which is no step of Back.
    const onlyZoom = unzoomed(screen) === unzoomed(this.state.screen);
    const isGame = GAMES.includes(screen.view ?? "");
    this.#go({ screen }, !(isGame || onlyZoom || (continuous && this.#merging)));
    if (!onlyZoom) this.#merging = continuous;
  }

  /** Follows a link to a screen, or to a place on it. A screen that it names alone is as the reader left it. */
  visit(screen: State, anchor = ""): void {
    const left = Object.keys(screen).length === 1 ? this.kept[keptAs(screen)] : undefined;
    const hash = anchor && `#${anchor}`;
    const elsewhere = query(left ?? screen) !== query(this.state.screen) || hash !== location.hash;
    this.#flush();
    this.#hash = hash;
    this.#go({ screen: left ?? screen }, elsewhere);
    this.#merging = true;
    // The new entry still holds the place that was left, and Back may come before the scroll rests.
    if (showAnchor(anchor)) this.#write(false);
    else restorePlace({});
  }

  configure(settings: State): void {
    const place = placeToKeep();
    this.#go({ settings: { ...this.state.settings, ...settings } }, false);
    restorePlace(place);
  }

  /** Keeps the options of a figure in an essay across Back and reload. */
  keep(name: string, options: State): void {
    this.kept[name] = options;
    this.#write(false);
  }

  #onPop(): void {
    clearTimeout(this.#delayed);
    this.#delayed = undefined;
    this.#owesPush = false;
    this.#hash = undefined;
    const { screen } = readAddress();
    // Each entry of an essay is a place in it.
    const moved =
      isEssay(screen) ||
      screen.view !== this.state.screen.view ||
      screen.figure !== this.state.screen.figure;
    const game = GAMES.includes(screen.view ?? "") ? this.kept[keptAs(screen)] : undefined;
    // The language and the theme are the reader's, and not part of where they have been.
    this.state = { ...this.state, screen: game ?? screen };
    this.#merging = true;
    this.#keepScreen();
    this.#onChange();
    // An entry with no state comes from a fragment that the reader has typed.
    if (moved && (history.state || !showAnchor(location.hash.slice(1)))) {
      restorePlace(history.state?.place ?? {});
      restoreFocus(history.state?.link);
    }
    this.#write(false);
  }

  #go(change: Partial<PageState>, push: boolean): void {
    if (push && this.#delayed && this.#writes < BURST.push) this.#flush();
    this.state = { ...this.state, ...change };
    this.#keepScreen();
    this.#write(push);
    this.#onChange();
  }

  #keepScreen(): void {
    const { screen } = this.state;
    if (screen.view || screen.essay) this.kept[keptAs(screen)] = screen;
  }

  #write(push: boolean): void {
    this.#owesPush ||= push;
    if (this.#writes < BURST[push ? "push" : "replace"]) this.#flush();
    else this.#delayed ??= setTimeout(() => this.#flush(), SPACING_MS);
  }

  #flush(): void {
    const push = this.#owesPush;
    this.#owesPush = false;
    clearTimeout(this.#delayed);
    this.#delayed = undefined;
    this.#writes++;
    setTimeout(() => this.#writes--, BURST.replace * SPACING_MS);
    const { screen, settings } = this.state;
    const search = query({ ...screen, ...settings });
    const hash = this.#hash ?? (push ? "" : location.hash);
    this.#hash = undefined;
    const address = (search ? `?${search}` : location.pathname) + hash;
    // An iframe's entries would land in its host's Back button.
    const method = push && window === window.top ? "pushState" : "replaceState";
    try {
      history[method]({ kept: this.kept, place: placeToKeep(), link: focusToKeep() }, "", address);
    } catch {
      // A sandboxed frame may not change its address. The page works without.
    }
  }
}

/** A bare round must not take the place of the game in `play`, nor stand in for its set-up. */
function keptAs({ view = "", setup = "on", essay }: State): string {
  if (essay && !view) return `${essay} essay`;
  return isOn(setup) !== false ? view : `bare ${view}`;
}

export function isEssay(screen: State): boolean {
  return !("view" in screen || "figure" in screen || "value" in screen);
}

export function query(state: State): string {
  return String(new URLSearchParams(state));
}

function readAddress(): PageState {
  const given = [...new URLSearchParams(location.search)];
  const settings = Object.fromEntries(given.filter(([name]) => SETTINGS.includes(name)));
  const options = Object.fromEntries(given.filter(([name]) => !SETTINGS.includes(name)));
  if (!isEssay(options) || "essay" in options) return { screen: options, settings };
  // `?players=4&n=100` plainly asks for the odds.
  const odds = ["players", "n", "seats"].some((name) => name in options);
  return { screen: odds ? { view: "odds", ...options } : {}, settings };
}
