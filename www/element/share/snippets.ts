/** The text that a blogger pastes. */

import type { State } from "../../base/state.js";
import { withoutCredentials } from "../../kit/address.js";
import type { Step } from "./heights.js";
import { around, escapeText, tag } from "./markup.js";
import { type Still, stillHtml } from "./still.js";

/** The addresses of `index.html` and `embed.js`. Both may be paths on the blog's own site. */
export interface Home {
  page: string;
  script: string;
}

export interface Shared {
  home: Home;
  state: State;
  title: string;
  /** What the page is called. */
  site: string;
  /** What only the element can have. `caption` is HTML, in place of the one in `state`. */
  element: { group: string | undefined; caption: string | undefined; still: Still | undefined };
  /** An iframe's `name`, by which it tells its game from another's, and its heights. */
  frame: { name: string; heights: Step[] };
  /** Until the picture is `uploaded`, its address is a guess, and the element does not rely on it. */
  picture: { src: string; uploaded: boolean; alt: string; width: number | undefined };
}

export type Snippets = ReturnType<typeof snippets>;

/** Optimisers leave alone a script that has these. One that is merged or moved cannot find its page. */
const UNOPTIMISED = {
  // Jetpack Boost, LiteSpeed Cache, Autoptimize, WP Rocket (two) and Cloudflare's Rocket Loader.
  "data-jetpack-boost": "ignore",
  "data-no-optimize": "1",
  "data-noptimize": "1",
  "data-no-minify": "1",
  "data-nowprocket": "",
  "data-cfasync": "false",
};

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
  if (/^localhost(?=[:/]|$)(?!:\/\/)/i.test(typed)) return webAddress(`http://${typed}`);
  const spelledOut = typed.includes("://");
  try {
    const url = new URL(spelledOut ? typed : `https://${typed.replace(/^\/\//, "")}`);
    // A bare word, as in `bomb/`, is more likely a folder than a host.
    const isHost = spelledOut || /\.(?!html?$|js$)[^.]+$/.test(url.hostname);
    const isMail = !spelledOut && url.username !== "" && url.password === "";
    const isWeb = isHost && !isMail && /^https?:$/.test(url.protocol);
    return isWeb ? withoutCredentials(url.href) : undefined;
  } catch {
    return undefined;
  }
}

export function snippets({ home, state, title, site, element, frame, picture }: Shared) {
  const link = (query: State) => `${home.page}?${new URLSearchParams(query)}`;
  const href = link(state);
  const src = withoutCredentials(picture.src);
  const image = tag("img", {
    src,
    alt: picture.alt,
    ...(picture.width && { width: String(picture.width) }),
    style: "max-width: 100%; height: auto",
  });
  const linked = (content: string) => around("a", { href }, content);
  const { group, caption } = element;
  const still = picture.uploaded ? undefined : element.still;
  // Feed readers, and pages on which the script never runs, show what is inside the element.
  const fallback = still
    ? stillHtml(still, caption, { href, site })
    : linked(picture.uploaded ? image : escapeText(title)) +
      (caption ? ` ${around("span", { slot: "caption" }, caption)}` : "");
  const attributes = {
    ...Object.fromEntries(
      Object.entries(state).filter(([name]) => !(caption && name === "caption")),
    ),
    ...(group && { group }),
    // Until the script has run it would be inline, and lack the margins that its host gives it.
    ...(still && { style: "display:block" }),
  };
  const script = tag("script", { src: home.script, defer: "", ...UNOPTIMISED });
  return {
    link: href,
    script: `${script}</script>\n${around("number-bomb", attributes, fallback)}`,
    iframe: iframe(link({ ...state, embed: "1" }), title, frame),
    html: linked(image),
    markdown: `[![${title.replace(/[[\]\\<]/g, "\\$&")}](${markdownUrl(src)})](${markdownUrl(href)})`,
  };
}

/** A live value, which holds what it says now for wherever the script does not run. */
export function valueSnippet(state: State, group: string, said: string): string {
  return around("number-bomb", { ...state, ...(group && { group }) }, escapeText(said));
}

/** All but the heights for narrow columns is in plain attributes, since a host may drop styles. */
function iframe(src: string, title: string, { name, heights }: Shared["frame"]): string {
  const [widest, ...narrower] = heights;
  // The product is huge in a narrower column, and else at most 0: a query that fits in an attribute.
  const floors = narrower.map(
    ({ below, height }) => `min((${below}px - 100cqw) * 9999, ${height}px)`,
  );
  const frame = tag("iframe", {
    ...{ src, title, name, width: "100%", height: String(widest?.height), frameborder: "0" },
    loading: "lazy",
    // For table mode, and for the Copy buttons.
    allow: "fullscreen; screen-wake-lock; clipboard-write",
    ...(floors.length > 0 && { style: `min-height: max(0px, ${floors.join(", ")})` }),
  });
  if (floors.length === 0) return `${frame}</iframe>`;
  return `<div style="container-type: inline-size; width: 100%">${frame}</iframe></div>`;
}

function markdownUrl(url: string): string {
  return url.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}
