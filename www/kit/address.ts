/** Where the page lives, and links into it. */

import type { State } from "../base/state.js";

const source = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;
// An inline script has none. An error thrown at the top level makes V8 parse the whole script again.
const script = source ? parse(source) : undefined;
/** `index.html` lies beside `embed.js`. A script of another name is a host's bundle, with no page. */
let home = script?.pathname.endsWith("/embed.js") ? parse("index.html", script) : undefined;

/** The page calls this with its own address. */
export function setHome(address: string): void {
  home = parse(address);
}

/** A link that works on this machine, though perhaps on no other. */
export function homeLink(state: State, anchor = ""): string | undefined {
  return home && link(home, state) + (anchor && `#${anchor}`);
}

/** The page's address, if other people can reach it. */
export function publicHome(): URL | undefined {
  const local = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
  return home && isWeb(home) && !local.test(home.hostname) ? home : undefined;
}

export function link(page: URL, state: State): string {
  const url = new URL(page);
  url.search = new URLSearchParams(state).toString();
  url.hash = "";
  return url.href;
}

function isWeb(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "http:";
}

/** `address` without a name and password, which a browser passes on to every relative address. */
export function withoutCredentials(address: string): string {
  return address.replace(/^((?:[a-z]+:)?\/\/)[^/?#]*@/i, "$1");
}

function parse(address: string, base?: string | URL): URL | undefined {
  try {
    return new URL(withoutCredentials(new URL(address, base).href));
  } catch {
    return undefined;
  }
}
