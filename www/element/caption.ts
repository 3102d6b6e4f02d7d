/** A caption in the host's own HTML: a child of the element with `slot="caption"`. */

import { useLayoutEffect, useState } from "preact/hooks";
import { oneLine } from "../kit/writer/options.js";

/** The slot's children on one line, each as it is `written`. */
export function captionIn(
  element: HTMLElement | undefined,
  written = (node: Node) => node.textContent,
): string | undefined {
  const parts = Array.from(element?.children ?? []).filter(({ slot }) => slot === "caption");
  if (parts.length === 0) return undefined;
  return oneLine(parts.map(written).join(" "));
}

/** Its plain text, for pictures, if there is one. The parser may add it after the element has started. */
export function useSlottedCaption(element: HTMLElement | undefined): string | undefined {
  const [caption, setCaption] = useState(() => captionIn(element));
  useLayoutEffect(() => {
    if (!element) return;
    const watcher = new MutationObserver(() => setCaption(captionIn(element)));
    watcher.observe(element, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["slot"],
    });
    return () => watcher.disconnect();
  }, [element]);
  return caption;
}
