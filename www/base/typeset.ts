/** Lays out text with no browser to measure it, as pictures made in Node must. */

/** How much wider bold text is than is reckoned here. */
export const BOLD = 1.14;

/** Widths in ems, on the generous side: DejaVu Sans, the widest common default, just fits. */
function emsOf(character: string): number {
  if (character >= "\u2e80") return 1;
  if (/[ .,:;’'ijlftr()/]/.test(character)) return 0.36;
  return /[mwMW%=+−×→]/.test(character) ? 0.9 : 0.64;
}

/** About how many pixels wide `text` is at a font size. */
export function textWidth(text: string, size = 12): number {
  return size * Array.from(text, emsOf).reduce((sum, ems) => sum + ems, 0);
}

/** Breaks `text` into lines. English breaks after spaces, and Chinese between any characters. */
export function wrap(text: string, width: number, size = 12): string[] {
  const lines: string[] = [];
  // Closing punctuation stays with the character before it.
  for (const word of text.match(/(?:[^ \u2e80-\uffff]+|.)[，。、：；！？）」”]* */gu) ?? []) {
    const joined = (lines.at(-1) ?? "") + word;
    if (lines.length > 0 && textWidth(joined.trimEnd(), size) <= width) lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}
