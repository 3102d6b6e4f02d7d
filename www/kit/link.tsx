/** A link from a figure to another screen of the page. */

import type { ComponentChildren } from "preact";
import type { State } from "../base/state.js";
import { homeLink } from "./address.js";
import { useHost } from "./host.js";

type Visit = (screen: State, anchor?: string) => void;

let visit: Visit | undefined;

/** The page calls this, so that such a link is followed like its own. */
export function followLinksWith(go: Visit): void {
  visit = go;
}

/** Whether a click follows a link here, and not in another tab or window. */
export function isPlainClick(event: MouseEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.shiftKey);
}

interface HomeLinkProps {
  to: State;
  /** The id of a place on that screen. */
  anchor?: string;
  children: ComponentChildren;
}

/** In a host's post it opens a new tab, in the same language and theme. */
export function HomeLink({ to, anchor, children }: HomeLinkProps) {
  const { lang, theme } = useHost();
  const href = homeLink({ ...to, lang, theme }, anchor);
  const follow = (event: MouseEvent) => {
    if (!visit || !isPlainClick(event)) return;
    event.preventDefault();
    visit(to, anchor);
  };
  return href ? (
    <a href={href} target={visit ? undefined : "_blank"} rel="noreferrer" onClick={follow}>
      {children}
    </a>
  ) : null;
}
