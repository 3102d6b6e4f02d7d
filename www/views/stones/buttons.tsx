/** Buttons that keep the focus, and stay harmless, while the board changes under them. */

import type { ComponentChildren, Ref } from "preact";
import { useRef } from "preact/hooks";

/** Two taps this close, in milliseconds and in pixels, are one gesture. */
const DOUBLE_TAP = { time: 400, distance: 24 };

/** Without `onPress` it is off, but not `disabled`, which would drop the focus. */
export function Button(props: {
  onPress: (() => void) | false;
  class?: string;
  ref?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}) {
  const { onPress, ...rest } = props;
  return <button type="button" aria-disabled={!onPress} onClick={onPress || undefined} {...rest} />;
}

/** A move can change the height of the piles, and so bring another button under a second tap. */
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
