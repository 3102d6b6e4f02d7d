/** Scales that two panels share. Each is drawn twice: to say what it needs, and with what both need. */

import type { Box, Span } from "./scales.js";

/**
 * `span`, or more if `box` is a panel and its neighbour needs more of the scale called `name`.
 * Axes see to this themselves.
 */
export function shared(box: Box, name: string, span: Span): Span {
  const ends = [...span, ...(box.shared?.get(name) ?? [])];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  box.shared?.set(name, [least, most]);
  return span[0] > span[1] ? [most, least] : [least, most];
}
