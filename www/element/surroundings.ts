/** What an element takes from the page around it: a language, and a light or dark look. */

import type { Theme } from "../base/palette.js";

interface Surroundings {
  lang: string | undefined;
  theme: Theme;
}

export function surroundings(element: HTMLElement): Surroundings {
  const around = ancestors(element);
  return {
    lang: around.map((node) => node.getAttribute("lang")).find(Boolean) ?? undefined,
    theme: isOnDark(element, around) ? "dark" : "light",
  };
}

/** Calls `onChange` whenever the surroundings change, until `signal` aborts. */
export function watchSurroundings(element: HTMLElement, signal: AbortSignal, onChange: () => void) {
  const owner = element.ownerDocument;
  const view = owner.defaultView ?? window;
  let last = JSON.stringify(surroundings(element));
  let frame = 0;
  const check = () => {
    frame = 0;
    const now = JSON.stringify(surroundings(element));
    if (now !== last) onChange();
    last = now;
  };
  const checkSoon = () => {
    frame ||= view.requestAnimationFrame(check);
  };
  // A host's switch sets an attribute or swaps a style sheet, and its colours may take a while.
  const changes = new MutationObserver(checkSoon);
  for (const node of ancestors(element)) changes.observe(node, { attributes: true });
  if (owner.head) changes.observe(owner.head, { attributes: true, childList: true, subtree: true });
  for (const type of ["load", "transitionend", "change"])
    owner.addEventListener(type, checkSoon, { capture: true, signal });
  // Printing changes this too, and does not wait for a frame.
  for (const query of ["(prefers-color-scheme: dark)", "print"])
    view.matchMedia(query).addEventListener("change", check, { signal });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    view.cancelAnimationFrame(frame);
  });
}

/** Nearest first, through any shadow roots. */
export function ancestors(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestors(parent)] : [];
}

/**
 * Goes by what is set nearest: a plain background, or very light or dark text, whose backdrop may be
 * no ancestor at all, as on a slide. Over a picture or the bare window, light text means dark.
 */
function isOnDark(element: Element, around: Element[]): boolean {
  const styles = [element, ...around].map((node) => getComputedStyle(node));
  const text = styles[0]?.color ?? "";
  const ink = readColour(text).lightness;
  for (const { color, backgroundColor, backgroundImage } of styles) {
    if (backgroundImage !== "none" || (color !== text && Math.abs(ink - 0.5) > 0.3)) break;
    const { lightness, alpha } = readColour(backgroundColor);
    if (alpha > 0.5) return lightness < 0.5;
  }
  return ink > 0.6;
}

/** A computed colour, with both values from 0 to 1. The lightness is rough. */
function readColour(colour: string): { lightness: number; alpha: number } {
  const numbers = colour.split(/[(),/ ]+/).filter((word) => /^(-?[\d.]|none)/.test(word));
  const [first = 0, second = 0, third = 0, alpha = 1] = numbers.map((text) => Number(text) || 0);
  const luma = 0.3 * first + 0.59 * second + 0.11 * third;
  const bySpace: Record<string, number> = {
    rgb: luma / 255,
    lab: first / 100,
    lch: first / 100,
    okl: first,
  };
  return { lightness: bySpace[colour.slice(0, 3)] ?? luma, alpha };
}
