/**
 * Pointer positions, drags, pinches and Ctrl + wheel on a plot. d3-zoom would do this, but with the
 * transitions it depends on it takes a twentieth of the embed's size budget.
 */

import type { Point } from "./marks.js";

/** A drag shorter than this is a click. */
const CLICK_PIXELS = 4;

/** Goes by the plot's box on screen, so it holds inside scaled and scrolled parents. */
export function pointIn(plot: SVGSVGElement, event: MouseEvent | Touch): Point {
  const box = plot.getBoundingClientRect();
  const { width, height } = plot.viewBox.baseVal;
  return [
    ((event.clientX - box.left) * width) / box.width,
    ((event.clientY - box.top) * height) / box.height,
  ];
}

export interface Gestures {
  enabled(): boolean;
  /** What was at the pixel `from` should now be at `to`, and `factor` times as wide. */
  move(from: number, to: number, factor: number): void;
}

/** The plain wheel and one finger are left to the page. */
export function listenForGestures(plot: SVGSVGElement, { enabled, move }: Gestures): void {
  const x = (event: MouseEvent | Touch) => pointIn(plot, event)[0];
  const active = { passive: false };

  plot.addEventListener(
    "wheel",
    (event) => {
      if (!enabled() || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      // A trackpad's pinch sends many small steps, and a wheel a few large ones.
      const doublings = Math.max(
        -0.5,
        Math.min(0.5, -event.deltaY * (event.deltaMode ? 0.2 : 0.02)),
      );
      move(x(event), x(event), 2 ** doublings);
    },
    active,
  );

  let drag: { last: number; moved: boolean } | undefined;
  plot.addEventListener("pointerdown", (event) => {
    const drags = enabled() && event.pointerType === "mouse" && event.button === 0;
    drag = drags ? { last: x(event), moved: false } : undefined;
  });
  plot.addEventListener("pointermove", (event) => {
    if (!drag || event.buttons !== 1) return;
    if (!drag.moved && Math.abs(x(event) - drag.last) < CLICK_PIXELS) return;
    plot.setPointerCapture(event.pointerId);
    move(drag.last, x(event), 1);
    drag = { last: x(event), moved: true };
  });
  const swallowClick = (event: Event) => {
    if (drag?.moved) event.stopImmediatePropagation();
    drag = undefined;
  };
  plot.addEventListener("click", swallowClick, { capture: true });

  let pinch: { middle: number; gap: number } | undefined;
  const onTouch = (event: TouchEvent) => {
    const [a, b] = event.targetTouches;
    const before = pinch;
    pinch = a &&
      b && {
        middle: (x(a) + x(b)) / 2,
        gap: 1 + Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
      };
    if (!pinch || !enabled()) return;
    if (event.cancelable) event.preventDefault();
    if (before && event.type === "touchmove")
      move(before.middle, pinch.middle, pinch.gap / before.gap);
  };
  plot.addEventListener("touchstart", onTouch, active);
  plot.addEventListener("touchmove", onTouch, active);
}
