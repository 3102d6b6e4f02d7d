/** A view grows as its data arrives. This keeps that from moving the reader's place in the host. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { storageKey, withStorage } from "../base/storage.js";
import { useHost } from "../kit/host.js";
import { ancestors } from "./surroundings.js";

/** A scroll that has rested this long has ended. */
const REST_MS = 200;
/** The parts of a loading view are not yet in their places, so the scroll must not follow them. */
const HOLDING = { overflowY: "clip", overflowAnchor: "none" };

/**
 * Until its view has loaded, it holds the height that the browser is counting on: the one from
 * before a reload, or the one from which a smooth scroll worked out where to stop.
 */
export function Steady({ children }: { children: ComponentChildren }) {
  const { element, asked } = useHost();
  const box = useRef<HTMLDivElement>(null);
  const key = () => storageKey(`height ${innerWidth} ${location.search}`, element);
  const [remembered] = useState(
    () => Number(withStorage((storage) => storage.getItem(key()))) || undefined,
  );
  const [held, setHeld] = useState(remembered);

  useLayoutEffect(() => {
    const [node, view] = [box.current, element?.ownerDocument.defaultView];
    if (!node || !element || !view) return;
    const [loading, mounted] = [new AbortController(), new AbortController()];
    const remember = () => withStorage((storage) => storage.setItem(key(), `${heightOf(node)}`));
    view.addEventListener("pagehide", remember, { signal: mounted.signal });

    let scrolled = false;
    const onScroll = ({ target }: Event) => {
      // Themes send the window scroll events of their own making, which move nothing.
      if (target === view || !(target as Node).contains(element)) return;
      scrolled = true;
      setHeld((height) => height ?? heightOf(node));
    };
    view.addEventListener("scroll", onScroll, { capture: true, signal: loading.signal });
    const check = () => {
      const loaded = asked() || !node.querySelector("[aria-busy]");
      if (!scrolled && (loaded || !remembered)) setHeld(undefined);
      if (!scrolled && loaded) loading.abort();
      scrolled = false;
      if (!loading.signal.aborted) checkLater();
    };
    // A scroll is reported with a frame, and a busy page may go longer than a rest without one.
    const checkLater = () => setTimeout(() => view.requestAnimationFrame(check), REST_MS);
    checkLater();
    if (!CSS.supports("overflow-anchor: auto")) anchorScroll(element, mounted.signal);
    return () => {
      loading.abort();
      mounted.abort();
    };
  }, []);

  return (
    <div ref={box} style={held && !asked() ? { ...HOLDING, height: `${held}px` } : {}}>
      {children}
    </div>
  );
}

/** Unrounded, and whatever a parent's transform. */
function heightOf(node: HTMLElement): number {
  return Number.parseFloat(getComputedStyle(node).height) || 0;
}

/** Does for Safari what other browsers do: what is on screen stays put when an element above it grows. */
function anchorScroll(element: HTMLElement, signal: AbortSignal): void {
  let last = element.getBoundingClientRect();
  const observer = new ResizeObserver(() => {
    const now = element.getBoundingClientRect();
    const passed = now.top < 0 && now.top + last.height < innerHeight / 4;
    if (passed && now.width === last.width)
      ancestors(element)
        .find((node) => node.scrollTop > 0)
        ?.scrollBy({ top: now.height - last.height, behavior: "instant" });
    last = now;
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
