/** Turns pointers and the wheel on a plot into hovers, picks, pans and pinches. */

import { useRef } from "preact/hooks";
import { clamp } from "../base/numbers.js";
import type { Point } from "./scales.js";

/** A drag shorter than this is a click. */
const CLICK_PIXELS = 6;

export interface Gestures {
  hover(at: Point | undefined): void;
  /** `dragging` is true while the pointer is held and moving. */
  pick(at: Point, dragging: boolean): void;
  /**
   * What was at the pixel `from` should now be at `to`, and `factor` times as wide. Without this,
   * a drag picks.
   */
  move?: ((from: number, to: number, factor: number) => void) | undefined;
}

type Aimed<Kind> = Kind & { currentTarget: SVGSVGElement };

/** Goes by the plot's box on screen, so it holds inside scaled and scrolled parents. */
export function pointOf(event: Aimed<MouseEvent>): Point {
  const box = event.currentTarget.getBoundingClientRect();
  const { width, height } = event.currentTarget.viewBox.baseVal;
  return [
    ((event.clientX - box.left) * width) / box.width,
    ((event.clientY - box.top) * height) / box.height,
  ];
}

/** The listeners for a plot's `<svg>`. The plain wheel and an upright swipe are left to the page. */
export function useGestures({ hover, pick, move }: Gestures) {
  const held = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const release = (event: PointerEvent) => held.delete(event.pointerId);

  return {
    onPointerDown(event: Aimed<PointerEvent>) {
      if (event.button !== 0) return;
      if (event.isPrimary) held.clear();
      dragged.current = held.size > 0;
      held.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event: Aimed<PointerEvent>) {
      const [before, now] = [held.get(event.pointerId), pointOf(event)];
      if (!before || event.buttons === 0)
        return hover(event.pointerType === "touch" ? undefined : now);
      const [across, down] = [Math.abs(now[0] - before[0]), Math.abs(now[1] - before[1])];
      // A finger that goes up or down is about to scroll the page.
      const moved = event.pointerType === "touch" ? across - down : Math.hypot(across, down);
      if (!dragged.current && moved < CLICK_PIXELS) return;
      dragged.current = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
      held.set(event.pointerId, now);
      hover(undefined);
      if (!move) return pick(now, true);
      if (!other) return move(before[0], now[0], 1);
      const gap = ([x, y]: Point) => 1 + Math.hypot(x - other[0], y - other[1]);
      move((before[0] + other[0]) / 2, (now[0] + other[0]) / 2, gap(now) / gap(before));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => hover(undefined),
    onClick(event: Aimed<MouseEvent>) {
      if (!dragged.current) pick(pointOf(event), false);
    },
    onWheel(event: Aimed<WheelEvent>) {
      if (!move || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      // A trackpad's pinch sends many small steps, and a wheel a few large ones.
      const doublings = clamp(-event.deltaY * (event.deltaMode ? 0.2 : 0.02), -0.5, 0.5);
      const [x] = pointOf(event);
      move(x, x, 2 ** doublings);
    },
  };
}
