/** Keeps the second half of a double tap off whatever the first has brought under the finger. */

import { useRef } from "preact/hooks";

/** Two taps this close, in milliseconds and in pixels, are one gesture. */
const DOUBLE_TAP = { time: 400, distance: 24 };

/** A listener for `onClickCapture`, which must see both taps. */
export function useDoubleTapGuard(): (event: MouseEvent) => void {
  const last = useRef<{ button: unknown; time: number; x: number; y: number }>(undefined);
  return (event) => {
    const button = (event.target as Element).closest("button");
    const { timeStamp: time, clientX: x, clientY: y, detail } = event;
    const before = last.current;
    const isStray =
      before &&
      button !== before.button &&
      time - before.time < DOUBLE_TAP.time &&
      Math.hypot(x - before.x, y - before.y) < DOUBLE_TAP.distance;
    // A click that comes from the keyboard has no place.
    last.current = button && detail > 0 ? { button, time, x, y } : undefined;
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
