/** The browser's storage, and keys that keep the elements of every page and frame apart. */

/** Uses storage, which may be forbidden, full or hold something else. Then it gives nothing. */
export function withStorage<Result>(
  use: (storage: Storage) => Result,
  which: "sessionStorage" | "localStorage" = "sessionStorage",
): Result | undefined {
  try {
    return use(window[which]);
  } catch {
    return undefined;
  }
}

/** A key for what one element keeps, by its place on its page and that page's place in the tab. */
export function storageKey(purpose: string, element: HTMLElement | undefined): string {
  // Without an element it is part of an essay, whose query holds the theme and the puzzles.
  const address = !element || isInAddress(element) ? location.pathname : addressOf(window);
  return `number-bomb ${purpose} ${placeOf(element)} in ${address}${frameOf(window)}`;
}

/** Whether the address names this element's view or figure, as on our own page, and so changes with its options. */
export function isInAddress(element: HTMLElement): boolean {
  const query = new URLSearchParams(location.search);
  return ["view", "figure"].some(
    (kind) => query.has(kind) && query.get(kind) === element.getAttribute(kind),
  );
}

/**
 * A frame of another origin is not told which post it is in, so nameless ones in two posts have one
 * key. The length of the tab's history tells them apart, since a reload keeps it and a link does not.
 */
export function visitMark(): number | undefined {
  return window === top || frameElement || window.name ? undefined : history.length;
}

/** A hash counts only where a router uses it as a path. */
function addressOf({ location: { pathname, search, hash } }: Window): string {
  return pathname + search + (/^#[/!]/.test(hash) ? hash : "");
}

/** Which of its kind an element is, and the same for each shadow host around it. */
function placeOf(element: Element | undefined): string {
  if (!element) return "";
  const root = element.getRootNode() as ParentNode & { host?: Element };
  const index = [...root.querySelectorAll(CSS.escape(element.localName))].indexOf(element);
  return `${placeOf(root.host)}/${element.localName}:${index}`;
}

function frameOf(inner: Window): string {
  const outer = inner.parent;
  if (outer === inner) return "";
  if (inner.frameElement)
    return ` ${placeOf(inner.frameElement)} in ${addressOf(outer)}${frameOf(outer)}`;
  // Of a parent of another origin, only the list of frames may be read.
  const index = Array.from({ length: outer.length }, (_, index) => outer[index]).indexOf(inner);
  return ` ${inner.name} ${index} in ${inner.document.referrer}`;
}
