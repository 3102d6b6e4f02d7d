/** The pictures that need a browser: of a view without a plot, and any picture as a PNG. */

import type { Theme } from "../../base/palette.js";
import type { Picture } from "../../plot/picture.js";

/** Sharp on a dense screen. */
const PNG_SCALE = 2;
/** Safari refuses a canvas of more pixels than this. */
const MOST_PIXELS = 4096 * 4096;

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
  const inherited = getComputedStyle(frame);
  for (const [name] of css.matchAll(/--number-bomb-[\w-]+/g))
    copy.style.setProperty(name, inherited.getPropertyValue(name));
  const style = document.createElement("style");
  // An image shows the first frame of an animation.
  style.textContent = `${css}*,::before,::after{animation:none!important}`;
  copy.append(style, content);

  const [width, height] = [frame.offsetWidth, view.offsetHeight + 2 * frame.clientTop];
  const size = `width="${width}" height="${height}"`;
  const html = new XMLSerializer().serializeToString(copy);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${html}</foreignObject></svg>`;
  return { svg, width, height, alt: "" };
}

/** As a data URL, which in-app browsers can save from a long press where they drop a download. */
export async function toPng({ svg, width, height }: Picture): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [scale * width, scale * height];
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}

/** The bytes of a data URL in base64. A host's policy may forbid fetching it. */
export function bytesOf(url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
}
