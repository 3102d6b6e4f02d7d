/** What the build leaves in the HTML for the live essay to start from. */

import { type ComponentChildren, createContext, h } from "preact";
import type { Readings } from "../../locales/story.js";
import type { ExhibitName } from "./exhibits.js";

export interface Built {
  /** What the solver told the build, so that no sentence waits for a figure to load. */
  readings: Readings;
  /** The data of the first figure and of the slowest, with which they are live before the solver answers. */
  data: Partial<Record<ExhibitName, unknown>>;
  /** Pictures that stand in for the figures until they are live. Their labels are in English. */
  stills: Partial<Record<ExhibitName, ComponentChildren>>;
}

export const BuiltContext = createContext<Built>(undefined as never);

/** Call this before the body is cleared. */
export function takeBuilt(): Built {
  const solved = JSON.parse(document.getElementById("solved")?.getAttribute("value") ?? "");
  const stills = Array.from(document.querySelectorAll<HTMLElement>("[data-still]"), (still) => {
    const pictures = [...still.children];
    const ref = (holder: Element | null) => holder?.append(...pictures);
    return [still.dataset.still, h("div", { class: "still", ref })];
  });
  return { ...solved, stills: Object.fromEntries(stills) };
}
