/** A link from a figure to another screen of the page. */

import type { ComponentChildren } from "preact";
import type { State } from "../base/state.js";
import { homeLink } from "./address.js";
import { useHost } from "./host.js";

let visit: ((screen: State) => void) | undefined;

/** The page calls this, so that such a link is followed like its own. */
export function followLinksWith(go: (screen: State) => void): void {
  visit = go;
}

/** Whether a click follows a link here, and not in another tab or window. */
export function isPlainClick(event: MouseEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.shiftKey);
}

/** In a host's post it opens a new tab, in the same language and theme. */
export function HomeLink({ to, children }: { to: State; children: ComponentChildren }) {
  const { lang, theme } = useHost();
  const href = homeLink({ ...to, lang, theme });
  const follow = (event: MouseEvent) => {
    if (!visit || !isPlainClick(event)) return;
    event.preventDefault();
    visit(to);
  };
  return href ? (
    <a href={href} target={visit ? undefined : "_blank"} rel="noreferrer" onClick={follow}>
      {children}
      {!visit && " ↗"}
    </a>
  ) : null;
}
