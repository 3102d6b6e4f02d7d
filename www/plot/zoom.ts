/**
 * The part of a plot's x axis that is on screen. It is a pure function of the option `zoom`, which
 * reads `first-last`, so the screen, the address and Share cannot disagree.
 */

import { clamp } from "../base/numbers.js";
import type { Box, Span } from "./scales.js";

/** Both spans are of whole numbers, with both ends included. */
export interface Zoom {
  extent: Span;
  window: Span;
  /** Where the window is drawn. */
  box: Box;
  /** Whether it is drawn on a logarithmic axis, where a number reaches from itself to the next. */
  logarithmic?: boolean;
}

/** Zooming stops when this many whole numbers fill the plot. */
const NARROWEST = 12;

export function writeWindow([first, last]: Span): string {
  return `${Math.round(first)}-${Math.round(last)}`;
}

/** The x domain that gives each whole number of a window an equal slot. */
export function slots([first, last]: Span): Span {
  return [first - 0.5, last + 0.5];
}

/**
 * Takes what is at one share of the window's width to another, and magnifies by `factor`. The
 * result is not rounded, so that many small moves add up.
 */
export function move(window: Span, extent: Span, from: number, to: number, factor: number): Span {
  const [start, end] = slots(window);
  const count = fitCount((end - start) / factor, extent);
  const first = start + from * (end - start) - to * count + 0.5;
  return fitWindow([first, first + count - 1], extent);
}

/** How far across a window a value is, from 0 to 1. */
export function shareAt({ window, logarithmic }: Zoom, value: number): number {
  const [start, end] = logarithmic ? logSlots(window) : slots(window);
  return ((logarithmic ? Math.log(value + 0.5) : value) - start) / (end - start);
}

/** Like {@link move}, on a logarithmic axis. */
export function moveByRatio(
  window: Span,
  extent: Span,
  from: number,
  to: number,
  factor: number,
): Span {
  const [[start, end], [least, most]] = [logSlots(window), logSlots(extent)];
  const length = Math.min((end - start) / factor, most - least);
  const first = clamp(start + from * (end - start) - to * length, least, most - length);
  return fitWindow([Math.exp(first), Math.exp(first + length) - 1], extent);
}

function logSlots([first, last]: Span): Span {
  return [Math.log(first), Math.log(last + 1)];
}

/** Slides the window, if need be, so that `value` is on screen: by a step, or else to its middle. */
export function reveal([first, last]: Span, extent: Span, value: number): Span {
  const beyond = value - clamp(value, first, last);
  const near = Math.abs(beyond) <= (last - first) / 10 + 1;
  const shift = near ? beyond : Math.round(value - (first + last) / 2);
  return fitWindow([first + shift, last + shift], extent);
}

function fitCount(count: number, [least, most]: Span): number {
  return Math.min(most - least + 1, Math.max(NARROWEST, count));
}

/** A window, moved and stretched as little as will bring it inside `extent`. */
export function fitWindow([first, last]: Span, extent: Span): Span {
  const count = fitCount(last - first + 1, extent);
  const start = clamp(first, extent[0], extent[1] - count + 1);
  return [start, start + count - 1];
}
