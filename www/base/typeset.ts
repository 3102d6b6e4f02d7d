/** Lays out text with no browser to measure it, as pictures made in Node must. */

/** How much wider bold text is than is reckoned here. */
export const BOLD = 1.14;

/** Widths in ems, on the generous side: DejaVu Sans, the widest common default, just fits. */
function emsOf(character: string): number {
  if (character >= "\u2e80") return 1;
  if (/[ .,:;’'ijlftr()/]/.test(character)) return 0.36;
  return /[mwMW%=+−×→]/.test(character) ? 0.9 : 0.64;
}

/** Wide letters with no narrow ones among them to make up for it, and the ems that each then adds. */
const WIDE_RUN = /[\p{Lu}mw]{4,}/gu;
const RUN_SURPLUS = 0.15;

/** About how many pixels wide `text` is at a font size. */
export function textWidth(text: string, size = 12): number {
  const crowded = text.match(WIDE_RUN)?.join("").length ?? 0;
  return size * Array.from(text, emsOf).reduce((sum, ems) => sum + ems, RUN_SURPLUS * crowded);
}

/**
 * The letters of `text` as a reader counts them: an accent, a flag or a joined emoji stays in one
 * piece. The oldest Firefox that we serve has no `Intl.Segmenter`.
 */
function lettersOf(text: string): string[] {
  return text.match(/\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu) ?? [];
}

/** `text`, or as much of it as fits `width` with an ellipsis. */
export function cut(text: string, width: number, size = 12): string {
  if (textWidth(text, size) <= width) return text;
  const letters = lettersOf(text);
  const end = letters.findIndex(
    (_, at) => textWidth(`${letters.slice(0, at + 1).join("")}…`, size) > width,
  );
  return `${letters.slice(0, end).join("").trimEnd()}…`;
}

/**
 * Breaks `text` into lines. English breaks after spaces, and Chinese between any characters. So
 * does a word that is longer than a line.
 */
export function wrap(text: string, width: number, size = 12): string[] {
  const lines: string[] = [];
  // Punctuation stays with the character that it opens or closes.
  const words = text.match(/[（「]*(?:[^ \u2e80-\uffff]+|.)[，。、：；！？）」”]* */gu) ?? [];
  const fits = (word: string) => textWidth(word.trimEnd(), size) <= width;
  for (const word of words.flatMap((word) => (fits(word) ? word : lettersOf(word)))) {
    const joined = (lines.at(-1) ?? "") + word;
    if (lines.length > 0 && fits(joined)) lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** The same in `most` lines, of which the last is cut short if there are more. */
export function wrapUpTo(text: string, width: number, most: number, size = 12): string[] {
  const lines = wrap(text, width, size);
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), cut(`${lines[most - 1]}…`, width, size)];
}
