/** The reader's place on a screen, which the browser cannot restore while the screen is still growing. */

/** A scroll that has rested this long has ended. */
const REST_MS = 120;
/** A screen that is still too short after this long will stay so. */
const PATIENCE_MS = 3000;

let restoring: { top: number; controller: AbortController } | undefined;

/** Calls `save` whenever the reader has come to rest at a new place, and on leaving. */
export function keepPlace(save: (leaving: boolean) => void): void {
  history.scrollRestoration = "manual";
  let resting: ReturnType<typeof setTimeout> | undefined;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(save, REST_MS, false);
  });
  addEventListener("beforeunload", () => save(true));
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, letGo, { passive: true });
  }
}

/** Hands the scroll back to the reader and the browser. */
function letGo(): void {
  restoring?.controller.abort();
  document.body.style.overflowAnchor = "";
}

/** Where the reader is, or is being taken. */
export function placeToKeep(): number {
  return restoring?.top ?? scrollY;
}

/** Goes to the chapter that the address names, which may lie elsewhere in the reader's language. */
export function showChapter(): void {
  if (!history.state?.top) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** Scrolls to `top`, and again as the page grows, until it is there or the reader moves. */
export function restorePlace(top: number | undefined): void {
  letGo();
  if (top === undefined) return;
  // `top` already counts what is still to load above it, which the browser would add again.
  if (top > 0) document.body.style.overflowAnchor = "none";
  const controller = new AbortController();
  const { signal } = controller;
  restoring = { top, controller };
  const approach = () => {
    scrollTo({ top });
    if (Math.abs(scrollY - top) < 1) controller.abort();
  };
  const observer = new ResizeObserver(approach);
  observer.observe(document.body);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    restoring = undefined;
  });
  setTimeout(() => controller.abort(), PATIENCE_MS);
}
