/**
 * A frame grows with the reader's default font, plots and all. It is zoomed, since a host may scale
 * `rem` at will, and plots are laid out in pixels.
 */

/** The default font for which the sizes in the style sheets are written, in pixels. */
const USUAL_FONT = 16;
/** The layout needs this many of its own pixels across, which limits the zoom in a narrow column. */
const LEAST_WIDTH = 280;
/** The zoom moves by eighths, so that rounding in a width cannot keep it moving. */
const STEPS = 8;

/** A `ref` for a `.frame`. */
export function followFont(frame: HTMLElement | null): (() => void) | undefined {
  // Where this is missing, zoom puts pointers and boxes on different scales.
  if (!frame?.currentCSSZoom) return;
  let queued = 0;
  const fit = () => {
    // The style sheet gives this the size `medium`, which is the reader's.
    const font = Number.parseFloat(getComputedStyle(frame, "::before").fontSize);
    const now = Number(frame.style.zoom || 1);
    if (!(font > USUAL_FONT) && now === 1) return;
    const room = Math.floor((STEPS * now * frame.offsetWidth) / LEAST_WIDTH) / STEPS;
    const zoom = Math.max(1, Math.min(font / USUAL_FONT, room));
    frame.style.zoom = `${zoom}`;
    frame.style.setProperty("--zoom", `${zoom}`);
  };
  // A change of size inside the observer would be reported to the host as an error.
  const observer = new ResizeObserver(() => (queued = requestAnimationFrame(fit)));
  observer.observe(frame);
  fit();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(queued);
  };
}
