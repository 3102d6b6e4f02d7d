/** When an element starts its work. */

/** A little before it scrolls into sight, so that the reader seldom sees it empty. */
const MARGIN = "400px";
/** Elements that are on screen have the solver to themselves for this long. */
const HEAD_START_MS = 600;
/** A page that is never idle gets this much longer. */
const IDLE_TIMEOUT_MS = 2000;

/**
 * Calls `start` once: when the element nears the screen, or else when the page is idle, so that it
 * is ready to be printed or jumped to. One that is hidden waits until it is shown, and one that is
 * `patient` until it is near.
 */
export function whenWanted(
  element: HTMLElement,
  signal: AbortSignal,
  start: () => void,
  { patient = false } = {},
): void {
  const view = element.ownerDocument.defaultView ?? window;
  let timer: number | undefined;
  let over = false;
  const stop = () => {
    over = true;
    nearness.disconnect();
    size.disconnect();
    view.clearTimeout(timer);
  };
  const begin = () => {
    if (over || element.getClientRects().length === 0) return;
    stop();
    start();
  };
  const nearness = new view.IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && begin(),
    { rootMargin: MARGIN },
  );
  // Safari has no idle callback.
  const whenIdle = () => view.requestIdleCallback?.(begin, { timeout: IDLE_TIMEOUT_MS }) ?? begin();
  // It reports when the element first takes room, which a hidden one may do much later.
  const size = new view.ResizeObserver(() => {
    view.clearTimeout(timer);
    timer = view.setTimeout(whenIdle, HEAD_START_MS);
  });
  nearness.observe(element);
  if (!patient) size.observe(element);
  signal.addEventListener("abort", stop);
}
