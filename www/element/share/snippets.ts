/** The text that a blogger pastes. */

import type { State } from "../../base/state.js";

/** The addresses of `index.html` and `embed.js`. Both may be paths on the blog's own site. */
export interface Home {
  page: string;
  script: string;
}

export interface Shared {
  home: Home;
  state: State;
  title: string;
  /** How tall an iframe must be in a column of text, and on a phone. */
  heights: { wide: number; phone: number };
  /** Until the picture is `uploaded`, its address is a guess, and the element does not rely on it. */
  picture: { src: string; uploaded: boolean; alt: string; width: number | undefined };
}

export type Snippets = ReturnType<typeof snippets>;

/** Screens narrower than this many pixels get an iframe's phone height. */
export const PHONE_SCREEN = 640;

export function homeAt(address: string): Home {
  const page = address.replace(/[?#].*/, "");
  return { page, script: page.replace(/[^/]*$/, "embed.js") };
}

/**
 * Reads a typed address of the folder, the page or the script. `example.com/bomb` is on https, and
 * `/bomb/` is on whichever site the snippet is pasted into.
 */
export function parseHome(text: string): Home | undefined {
  const typed = text.normalize("NFKC").replaceAll("。", ".").trim();
  if (/[\s\\]/.test(typed)) return undefined;
  const address = /^(\/(?!\/)|\.\.?\/)/.test(typed) ? typed : webAddress(typed);
  const path = address?.replace(/[?#].*/, "").replace(/\/embed\.js$/, "/");
  return path ? homeAt(/(\/|\.html?)$/.test(path) ? path : `${path}/`) : undefined;
}

function webAddress(typed: string): string | undefined {
  const spelledOut = typed.includes("://");
  try {
    const url = new URL(spelledOut ? typed : `https://${typed.replace(/^\/\//, "")}`);
    // A bare word, as in `bomb/`, is more likely a folder than a host.
    const isHost = spelledOut || /\.(?!html?$|js$)[^.]+$/.test(url.hostname);
    return isHost && /^https?:$/.test(url.protocol) && !url.username ? url.href : undefined;
  } catch {
    return undefined;
  }
}

export function snippets({ home, state, title, heights, picture }: Shared) {
  const link = (query: State) => `${home.page}?${new URLSearchParams(query)}`;
  const href = link(state);
  // The product is huge on a phone and negative elsewhere: a media query that fits in an attribute.
  const onPhones = `min-height: clamp(0px, (${PHONE_SCREEN}px - 100vw) * 9999, ${heights.phone}px)`;
  const frame = tag("iframe", {
    src: link({ ...state, embed: "1" }),
    title,
    width: "100%",
    height: String(heights.wide),
    loading: "lazy",
    style: heights.phone > heights.wide ? `border: 0; ${onPhones}` : "border: 0",
  });
  const image = tag("img", {
    src: picture.src,
    alt: picture.alt,
    ...(picture.width && { width: String(picture.width) }),
    style: "max-width: 100%; height: auto",
  });
  const linked = (content: string) => `${tag("a", { href })}${content}</a>`;
  // Feed readers, and pages on which the script never runs, show what is inside the element.
  const fallback = linked(picture.uploaded ? image : escapeHtml(title));
  const script = tag("script", { src: home.script, defer: "" });
  return {
    link: href,
    script: `${script}</script>\n${tag("number-bomb", state)}${fallback}</number-bomb>`,
    iframe: `${frame}</iframe>`,
    html: linked(image),
    markdown: `[![${title.replace(/[[\]\\<]/g, "\\$&")}](${markdownUrl(picture.src)})](${markdownUrl(href)})`,
  };
}

function tag(name: string, attributes: State): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escapeHtml(value)}"` : ` ${key}`,
  );
  return `<${name}${pairs.join("")}>`;
}

/** Braces too, which the templates of Hexo, Hugo and Jekyll would take for their own. */
function escapeHtml(text: string): string {
  return text.replace(/[&"<>{}\n]/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}

function markdownUrl(url: string): string {
  return url.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}
