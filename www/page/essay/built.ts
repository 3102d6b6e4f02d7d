/** What the build leaves in the HTML for the live essays to start from. */

import { type ComponentChildren, createContext, h } from "preact";
import { useContext } from "preact/hooks";
import type { AnyReadings } from "./parts.js";

/** One essay's share, by the names of its parts. */
export interface Built {
  /** What the solver told the build, so that no sentence waits for a figure to load. */
  readings: AnyReadings;
  /** The data with which some parts are live before the solver answers. */
  data: Record<string, unknown>;
  /** Pictures that stand in for the figures until they are live. Their labels are in English. */
  stills: Record<string, ComponentChildren>;
}

export const BuiltContext = createContext<Record<string, Built>>({});

export function useBuilt(essay: string): Built {
  return useContext(BuiltContext)[essay] as Built;
}

/** Call this before the body is cleared. */
export function takeBuilt(): Record<string, Built> {
  const built = JSON.parse(document.getElementById("solved")?.getAttribute("value") ?? "");
  for (const essay of Object.keys(built)) {
    const found = document.querySelectorAll<HTMLElement>(`#${essay} [data-still]`);
    const stills = Array.from(found, (still) => {
      const pictures = [...still.children];
      const ref = (holder: Element | null) => holder?.append(...pictures);
      return [still.dataset.still, h("div", { class: "still", ref })];
    });
    built[essay].stills = Object.fromEntries(stills);
  }
  return built;
}
