/** A writer's caption, in which a link is written as in Markdown: `[words](https://example.com)`. */

import { oneLine } from "../../kit/writer/options.js";
import { captionIn } from "../caption.js";
import { around, escapeText } from "./markup.js";

/** Its address is on the web or on the writer's site, and it and its words may hold a pair of brackets. */
const LINK = /\[((?:[^[\]]|\[[^[\]]*\])+)\]\(((?:https?:\/\/|[/#.])(?:[^\s()]|\([^\s()]*\))*)\)/g;

/** For a link, an iframe and a picture, which take only text. */
export function plainCaption(caption: string): string {
  return oneLine(caption.replace(LINK, "$1"));
}

/** The caption as HTML, if it has a link and so needs the element's slot. */
export function captionHtml(caption: string): string | undefined {
  // The words and the address of each link come between the stretches of text.
  const parts = oneLine(caption).split(LINK);
  if (parts.length === 1) return undefined;
  const html = parts.map((part, at) => {
    if (at % 3 === 2) return "";
    return at % 3 ? around("a", { href: parts[at + 1] ?? "" }, escapeText(part)) : escapeText(part);
  });
  return html.join("");
}

/** What is in an element's slot for a caption, if anything. Of its markup only the links are kept. */
export function slottedCaption(element: HTMLElement | undefined): string | undefined {
  const written = (node: Node): string => {
    if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
    const words = Array.from(node.childNodes, written).join("");
    const { href } = node as HTMLAnchorElement;
    return /^https?:/.test(href) ? `[${words}](${href})` : words;
  };
  return captionIn(element, written);
}
