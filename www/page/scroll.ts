/** The reader's place on a screen, which the browser cannot restore while the screen is still growing. */

/** A scroll that has rested this long has ended. */
const REST_MS = 120;
/** A screen that is still too short after this long will stay so. */
const PATIENCE_MS = 3000;

/** A place is a block of the screen, since the pixels above that change with the language and the width. */
export interface Place {
  /** Which of the screen's blocks, and how far its top is from the window's. None at the very top. */
  block?: [index: number, top: number];
}

let restoring: { place: Place; controller: AbortController } | undefined;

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
export function placeToKeep(): Place {
  if (restoring) return restoring.place;
  const boxes = blocks().map((block) => block.getBoundingClientRect());
  const index = boxes.findIndex(({ bottom }) => bottom > 0);
  return scrollY > 0 && boxes[index] ? { block: [index, boxes[index].top] } : {};
}

function blocks(): Element[] {
  return [...document.querySelectorAll("main > :not(article, nav, style), article > *")];
}

/** The links of the screen, by whose order one of them can be named in the history. */
function links(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("main a[href]")];
}

/** Which link of the screen has the focus, or −1. */
export function focusToKeep(): number {
  return links().indexOf(document.activeElement as HTMLElement);
}

/** Lets Tab go on from the link by which the reader left. */
export function restoreFocus(link = -1): void {
  links()[link]?.focus({ preventScroll: true });
}

/** Goes to the chapter or the word with this id, if there is one, and lets Tab go on from there. */
export function showAnchor(id: string): boolean {
  const target = id ? document.getElementById(id) : null;
  if (!target) return false;
  letGo();
  target.scrollIntoView();
  target.focus({ preventScroll: true });
  return true;
}

/** Scrolls to `place`, and again as the page grows, until it is there or the reader moves. */
export function restorePlace(place: Place | undefined): void {
  letGo();
  if (!place) return;
  // A place inside a view already counts what is still to load above it, which the browser would add again.
  if (place.block) document.body.style.overflowAnchor = "none";
  const controller = new AbortController();
  const { signal } = controller;
  restoring = { place, controller };
  const approach = () => {
    const [index, offset] = place.block ?? [-1, 0];
    const block = blocks()[index];
    if (place.block && !block) return;
    const top = block ? scrollY + block.getBoundingClientRect().top - offset : 0;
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
