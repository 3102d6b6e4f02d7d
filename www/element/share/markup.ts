/** HTML as text, which must come through a blog's Markdown and templates unchanged. */

import type { State } from "../../base/state.js";

/** An opening tag. */
export function tag(name: string, attributes: State): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escapeAttribute(value)}"` : ` ${key}`,
  );
  return `<${name}${pairs.join("")}>`;
}

/** An element around some markup. */
export function around(name: string, attributes: State, content = ""): string {
  return `${tag(name, attributes)}${content}</${name}>`;
}

const entity = (character: string) =>
  character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`;

/** Braces too, which the templates of Hexo, Hugo and Jekyll would take for their own. */
function escapeAttribute(text: string): string {
  return text.replace(/[&"<>{}\n]/g, entity);
}

/** Between tags, Markdown also reads its own signs. */
export function escapeText(text: string): string {
  return escapeAttribute(text).replace(/[*_`[\]\\~$]/g, entity);
}
