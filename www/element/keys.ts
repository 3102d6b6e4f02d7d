/** Keeps the element's keys from its host, whose shortcuts cannot see that a field has the focus. */

const MOVES = /^(Arrow\w+|Page\w+|Home|End)$/;

/** Listens at the edge of the shadow root, after everything inside it. */
export function keepKeys(shadow: ShadowRoot): void {
  /** Keys that went down as ours. The focus may have moved by the time that they come up. */
  const held = new Set<string>();
  const listener = (event: KeyboardEvent) => {
    if (event.type === "keydown") held[isOurs(event) ? "add" : "delete"](event.code);
    if (held.has(event.code)) event.stopPropagation();
    if (event.type === "keyup") held.delete(event.code);
  };
  for (const type of ["keydown", "keypress", "keyup"])
    shadow.addEventListener(type, listener as EventListener);
}

function isOurs({ key, target, defaultPrevented, isComposing }: KeyboardEvent): boolean {
  const within = (selector: string) => Boolean((target as Element).closest(selector));
  if (defaultPrevented || isComposing || within("dialog")) return true;
  // A host's own dialog needs these two, to hold the focus and to close.
  if (key === "Tab" || key === "Escape") return false;
  if (within("input, textarea, select")) return true;
  if (key === "Enter" || key === " ") return within("button, summary, a");
  return MOVES.test(key) && within(".scroll");
}
