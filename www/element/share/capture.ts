/** The picture of a view without a plot. */

import type { Theme } from "../../base/palette.js";
import { type Picture, wellFormed } from "../../plot/picture.js";

/**
 * The view in `frame` as it stands, or nothing if there is none. The browser lays out a copy of it
 * inside an SVG, which other programs cannot open: it is good only for making a PNG.
 */
export function snapshot(frame: HTMLElement, css: string, theme: Theme): Picture | undefined {
  const view = frame.querySelector<HTMLElement>(".view");
  if (!view) return undefined;
  const content = view.cloneNode(true) as HTMLElement;
  // What was typed or chosen is in properties, and only attributes and text are written out.
  for (const input of content.querySelectorAll("input")) {
    input.setAttribute("value", input.value);
    input.toggleAttribute("checked", input.checked);
  }
  for (const area of content.querySelectorAll("textarea")) area.textContent = area.value;
  const chosen = Array.from(view.querySelectorAll("option"), (option) => option.selected);
  for (const [index, option] of content.querySelectorAll("option").entries())
    option.toggleAttribute("selected", chosen[index]);

  const copy = frame.cloneNode() as HTMLElement;
  copy.dataset.theme = theme;
  copy.style.zoom = "";
  const inherited = getComputedStyle(frame);
  for (const [name] of css.matchAll(/--number-bomb-[\w-]+/g))
    copy.style.setProperty(name, inherited.getPropertyValue(name));
  const style = document.createElement("style");
  // An image shows the first frame of an animation.
  style.textContent = `${css}*,::before,::after{animation:none!important}`;
  copy.append(style, content);

  const [width, height] = [frame.offsetWidth, view.offsetHeight + 2 * frame.clientTop];
  const size = `width="${width}" height="${height}"`;
  const html = wellFormed(new XMLSerializer().serializeToString(copy));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${html}</foreignObject></svg>`;
  return { svg, width, height, alt: "" };
}
