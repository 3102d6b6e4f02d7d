/** A range input that a thumb can scroll over. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface RangeProps
  extends Pick<
    JSX.IntrinsicElements["input"],
    "name" | "aria-label" | "aria-valuetext" | "onKeyDown"
  > {
  min: number;
  max: number;
  step?: number | undefined;
  value: number;
  onChange(value: number): void;
  /** Whether a press on the resting thumb, which moves nothing, reports its value all the same. */
  reportsPress?: boolean;
}

/** A finger that has gone this many pixels sideways, and further than upright, is dragging. */
const DRAG_FROM = 6;

/**
 * A browser moves the thumb as soon as a finger lands, before it knows that the finger will scroll
 * the page. So a touch changes nothing until it has gone sideways, or has ended as a tap.
 */
export function RangeInput({ onChange, reportsPress, ...input }: RangeProps) {
  const touch = useRef<{ x: number; y: number; value?: number }>(undefined);
  return (
    <input
      type="range"
      {...input}
      onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
        touch.current = pointerType === "mouse" ? undefined : { x, y };
      }}
      onPointerMove={({ clientX, clientY }) => {
        const { x, y } = touch.current ?? { x: clientX, y: clientY };
        if (Math.abs(clientX - x) > Math.max(DRAG_FROM, Math.abs(clientY - y)))
          touch.current = undefined;
      }}
      onPointerUp={({ currentTarget }) => {
        const tapped = touch.current?.value;
        touch.current = undefined;
        if (tapped !== undefined || reportsPress) onChange(tapped ?? currentTarget.valueAsNumber);
      }}
      // A scroll cancels the pointer, but its touch goes on, and may yet move the thumb.
      onTouchEnd={() => (touch.current = undefined)}
      onTouchCancel={() => (touch.current = undefined)}
      onInput={({ currentTarget }) => {
        if (!touch.current) return onChange(currentTarget.valueAsNumber);
        touch.current.value = currentTarget.valueAsNumber;
        currentTarget.valueAsNumber = input.value;
      }}
    />
  );
}
