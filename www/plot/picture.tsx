/** A plot as an SVG file that stands alone: it carries its own colours, title, legend and rules. */

import { renderToString } from "preact-render-to-string";
import { type Colour, FONT, type Palette } from "../base/palette.js";
import { BOLD, wrap } from "../base/typeset.js";
import { inRange } from "./cursor.js";
import { PaletteContext, Writing } from "./paint.js";
import { compose, type Plot, type Subject } from "./plot.js";

/** In pixels: for a column of text, and for a phone. */
export const PICTURE_WIDTHS = { wide: 720, phone: 360 };

const PADDING = 16;
const LINE_HEIGHT = 1.4;

export interface Sheet {
  /** Of the whole picture, with its margins. */
  width: number;
  palette: Palette;
  font?: string | undefined;
  /** The language's tag, from which a viewer chooses the forms of Chinese characters. */
  lang: string;
  /** Plain text. */
  title: string | undefined;
  caption: string | undefined;
  /** Whether the picked value is marked and read out. */
  cursor: boolean;
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
  alt: string;
}

export function drawPicture<Options, Data>(
  plot: Plot<Options, Data>,
  subject: Subject<Options, Data>,
  { width, palette, font = FONT, lang, title, caption, ...sheet }: Sheet,
): Picture {
  const { text, options } = subject;
  const inner = width - 2 * PADDING;
  const { marks, cursor, description, ...drawing } = compose(plot, subject, inner);
  const value = sheet.cursor ? inRange(cursor, cursor?.value) : undefined;
  const picked = cursor && value !== undefined;
  const name = title ?? plot.title(text, options, subject.data);
  const alt = text.common.labelled(name, description.alt);

  let y = 0;
  const paragraph = (words: string | undefined, size: number, colour: Colour, bold = false) => {
    const lines = wrap(printable(words ?? ""), bold ? inner / BOLD : inner, size);
    const top = y;
    y += lines.length && Math.ceil(lines.length * size * LINE_HEIGHT) + 4;
    return lines.map((line, index) => (
      <Writing
        x={0}
        y={top + (index + 0.5) * size * LINE_HEIGHT}
        anchor="start"
        {...{ size, colour, bold }}
      >
        {line}
      </Writing>
    ));
  };
  const above = [paragraph(title, 16, "ink", true), paragraph(caption, 13, "muted")];
  const top = y;
  y += drawing.height + 6;
  const below = [
    (picked ? cursor.describe(value).split("\n") : []).map((line) => paragraph(line, 13, "ink")),
    paragraph(description.finding, 13, "ink"),
    paragraph([text.common.title, description.rules].filter(Boolean).join(" · "), 11, "muted"),
  ];
  const height = y - 4 + 2 * PADDING;

  const svg = renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      font-family={font}
      {...{ "xml:lang": lang }}
    >
      <title>{name}</title>
      <desc>{description.alt}</desc>
      <rect width={width} height={height} fill={palette.paper} />
      <PaletteContext.Provider value={palette}>
        <g transform={`translate(${PADDING},${PADDING})`}>
          {above}
          <g class="plot" transform={`translate(0,${top})`}>
            {marks}
            {picked && (
              <g class="picked" font-size={12}>
                {cursor.mark(value)}
              </g>
            )}
          </g>
          {below}
        </g>
      </PaletteContext.Provider>
    </svg>,
  );
  return { svg: wellFormed(svg), width, height, alt };
}

/** Markup without what XML forbids and serialisers let through: some characters, and `]]>`. */
export function wellFormed(markup: string): string {
  return markup
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replaceAll("]]>", "]]&gt;");
}

/** A writer's text on one line. */
function printable(words: string): string {
  return words.replace(/[\p{Cc}\p{Cs} ]+/gu, " ").trim();
}
