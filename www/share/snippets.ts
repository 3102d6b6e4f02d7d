/** The text that a blogger pastes. */

import type { State } from "../element/view.js";
import { link } from "./address.js";

export interface Shared {
  home: URL;
  state: State;
  title: string;
  height: number;
  /** The address of the saved picture. */
  picture: string;
}

export function snippets({ home, state, title, height, picture }: Shared) {
  const href = link(home, state);
  const frame = {
    src: link(home, { ...state, embed: "1" }),
    title,
    width: "100%",
    height: String(height),
  };
  const script = tag("script", { src: new URL("embed.js", home).href, defer: "" });
  return {
    link: href,
    iframe: `${tag("iframe", { ...frame, loading: "lazy", style: "border: 0" })}</iframe>`,
    script: `${script}</script>\n${tag("number-bomb", state)}</number-bomb>`,
    html: `${tag("a", { href })}${tag("img", { src: picture, alt: title })}</a>`,
    markdown: `[![${title.replace(/[[\]\\<]/g, "\\$&")}](${markdownUrl(picture)})](${markdownUrl(href)})`,
  };
}

function tag(name: string, attributes: State): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${value.replace(/[&"<>\n]/g, entity)}"` : ` ${key}`,
  );
  return `<${name}${pairs.join("")}>`;
}

function entity(character: string): string {
  return character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`;
}

function markdownUrl(url: string): string {
  return url.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}
