/** The one cursor and the one zoom. Whatever the reader does to a plot ends as a change of options. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../base/numbers.js";
import type { SetOptions } from "../base/state.js";
import { afterKey, inRange } from "./cursor.js";
import { useGestures } from "./gestures.js";
import type { Composed } from "./plot.js";
import type { Point, Span } from "./scales.js";
import { move, moveByRatio, reveal, shareAt, writeWindow } from "./zoom.js";

/** How much one press of a button or key magnifies. */
const STEP = 2.5;

/** `asked` says whether the options came from the reader: a link's own window is left alone. */
export function useSteering<Options>(
  drawing: Composed<Options> | undefined,
  set: SetOptions<Options>,
  asked: () => boolean,
) {
  const { cursor, zoom } = drawing ?? {};
  const [hovered, setHovered] = useState<number>();
  const picked = inRange(cursor, cursor?.value);

  // Moves that come faster than the plot is drawn, or are too small to show, add up here.
  const unrounded = useRef<Span>(undefined);
  const written = zoom && writeWindow(zoom.window);
  useLayoutEffect(() => {
    if (unrounded.current && writeWindow(unrounded.current) !== written)
      unrounded.current = undefined;
  }, [written]);

  const show = (window: Span) => {
    unrounded.current = window;
    const patch = { zoom: writeWindow(window) };
    if (patch.zoom !== written) set(patch as never, { continuous: true });
  };
  const moved = zoom?.logarithmic ? moveByRatio : move;
  const shift = (from: number, to: number, factor: number) =>
    zoom && show(moved(unrounded.current ?? zoom.window, zoom.extent, from, to, factor));

  /** Zooms about the picked value if it is on screen, and about the middle otherwise. */
  const magnify = (factor: number) => {
    if (!zoom) return;
    const share = shareAt(zoom, picked ?? Number.NaN);
    if (picked === undefined || share < 0 || share > 1) return shift(0.5, 0.5, factor);
    const window = moved(unrounded.current ?? zoom.window, zoom.extent, share, share, factor);
    // Rounding would otherwise lose a value that is close to an edge.
    show(reveal(window, zoom.extent, picked));
  };

  // The window follows the cursor, whether this plot moved it or a field or another figure did.
  useLayoutEffect(() => {
    if (zoom && picked !== undefined && asked()) show(reveal(zoom.window, zoom.extent, picked));
  }, [picked]);

  const pick = (value: number, continuous: boolean) => {
    setHovered(undefined);
    if (cursor && value !== picked && !Number.isNaN(value)) set(cursor.pick(value), { continuous });
  };
  const press = (value: number) => {
    const patch = Number.isNaN(value) ? undefined : cursor?.press?.(value);
    if (!patch) return pick(value, false);
    setHovered(undefined);
    set(patch);
  };
  const under = ([x, y]: Point) => {
    const [first, last] = zoom?.window ?? [cursor?.min ?? 0, cursor?.max ?? 0];
    return clamp(Math.round(cursor?.at(x, y) ?? 0), first, last);
  };
  const shareOf = (x: number) => (zoom ? (x - zoom.box.left) / zoom.box.width : 0);
  const listeners = useGestures({
    hover: (at) => setHovered(at && cursor && under(at)),
    pick: (at, dragging) => (dragging ? pick(under(at), true) : press(under(at))),
    move: zoom && ((from, to, factor) => shift(shareOf(from), shareOf(to), factor)),
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const factor = zoom && { "+": STEP, "=": STEP, "-": 1 / STEP }[event.key];
    const value = cursor && afterKey(cursor, event.key, zoom?.window);
    if (factor) magnify(factor);
    else if (value !== undefined) pick(value, true);
    else if (cursor?.press && picked !== undefined && ["Enter", " "].includes(event.key))
      press(picked);
    else return;
    event.preventDefault();
  }

  return {
    picked,
    hovered: inRange(cursor, hovered),
    listeners: { ...listeners, onKeyDown },
    zoomIn: () => magnify(STEP),
    zoomOut: () => magnify(1 / STEP),
    showAll: () => zoom && show(zoom.extent),
  };
}
