/** Keeps the second half of a double tap, or of a double Enter, off whatever has taken the first one's place. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isEnter } from "../../ui/fields.js";

/** The two taps of a double tap are up to 300 ms apart, and nobody reads a new screen in less. */
const SETTLE_MS = 400;
/** What is pressed once. Steppers are meant to be pressed again, and picking twice does no harm. */
const ONE_PRESS = ":is(button, summary, .toggle):not(.dial *, .entry .tiles *, .best-calls *)";

/**
 * For a moment after such a press, or after `state` changes, `settling` is true: the style sheet then
 * takes no taps, and `listeners` no Enter. Typing shows that the reader has moved on, and ends it.
 */
export function useSettling(state: unknown) {
  const [settling, setSettling] = useState(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const before = useRef(state);
  const settle = () => {
    setSettling(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(setSettling, SETTLE_MS, false);
  };
  useLayoutEffect(() => {
    if (before.current) settle();
    before.current = state;
  }, [state]);

  const listeners = {
    onClick: ({ target }: MouseEvent) => (target as Element).closest(ONE_PRESS) && settle(),
    onInput: ({ target }: Event) =>
      (target as Element).matches(":not(.toggle *)") && setSettling(false),
    onKeyDownCapture(event: KeyboardEvent) {
      if (event.key === "Tab") setSettling(false);
      if (!isEnter(event) || !(settling || event.repeat)) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  return { settling, listeners };
}
