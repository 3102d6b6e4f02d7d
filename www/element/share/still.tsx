/** A figure's still picture, which a snippet carries inside the element. It shows until the figure is live. */

import { renderToString } from "preact-render-to-string";
import { FONT, plainPalette, type Theme } from "../../base/palette.js";
import type { Shown } from "../../kit/host.js";
import { inRange } from "../../plot/cursor.js";
import { wellFormed } from "../../plot/picture.js";
import { compose, NARROW } from "../../plot/plot.js";
import type { Step } from "./heights.js";
import type { Layout } from "./layout.js";
import { around, escapeText, tag } from "./markup.js";

/** The most characters for the picture's address. A longer one would bury the post in its editor. */
const LARGEST = 48_000;
/** A usual column of text, and a 360 px phone less its margins. */
const WIDTHS = { wide: 640, narrow: 328 };

export interface Drawn {
  /** A data URL. */
  src: string;
  alt: string;
  /** As they are on screen, or else empty. */
  title: string;
  caption: string;
  rules: string | undefined;
  /** At the narrow width. */
  height: number;
}

/**
 * One image with two drawings, of which it shows the one that suits its own width. Without `theme` it
 * has both sets of colours. There is none of a plot that would make it large.
 */
export function drawStill(
  { plot, subject, title = "", caption = "" }: Shown,
  lang: string,
  theme: Theme | undefined,
): Drawn | undefined {
  if (plot.raster) return undefined;
  const [wide, narrow] = [
    compose(plot, subject, WIDTHS.wide),
    compose(plot, subject, WIDTHS.narrow),
  ];
  const drawings = Object.entries({ wide, narrow }).map(
    ([id, { marks, cursor, width, height }]) => {
      const picked = inRange(cursor, cursor?.value);
      return renderToString(
        // biome-ignore lint/a11y/noSvgWithoutTitle: the image has `alt`
        <svg
          id={id}
          viewBox={`0 0 ${width} ${height}`}
          preserveAspectRatio="xMinYMin"
          overflow="visible"
        >
          {marks}
          {picked !== undefined && <g font-size={12}>{cursor?.mark(picked)}</g>}
        </svg>,
      );
    },
  );
  const colours = (theme: Theme) => {
    const used = Object.entries(plainPalette(theme)).filter(
      ([token]) => token === "paper" || drawings.some((svg) => svg.includes(`var(--${token})`)),
    );
    return `:root{${used.map(([token, colour]) => `--${token}:${colour}`).join(";")}}`;
  };
  const css = [
    `:root{background:var(--paper);font-family:${FONT};font-variant-numeric:tabular-nums}`,
    colours(theme ?? "light"),
    theme ? "" : `@media(prefers-color-scheme:dark){${colours("dark")}}`,
    `#wide{display:none}@media(min-width:${NARROW}px){#wide{display:inline}#narrow{display:none}}`,
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" xml:lang="${lang}"><style>${css.join("")}</style>${drawings.join("")}</svg>`;
  const src = dataUrl(wellFormed(svg));
  const { alt, rules } = narrow.description;
  return src.length <= LARGEST
    ? { src, alt, title, caption, rules, height: narrow.height }
    : undefined;
}

/** Only what must be is escaped, which makes it shorter than base64, and lets it compress. */
function dataUrl(svg: string): string {
  const singleQuoted = svg.replaceAll("'", "&apos;").replaceAll('"', "'");
  return `data:image/svg+xml,${singleQuoted.replace(/[^\w '=:/,;.()@-]/gu, encodeURIComponent)}`;
}

/** A length that is each step's height in a container of that width. */
function stepped([widest, ...narrower]: Step[]): string {
  let last = widest?.height ?? 0;
  const terms = narrower.map(({ below, height }) => {
    const change = Number((height - last).toFixed(1));
    last = height;
    // This is 1px in a narrower container, and else 0.
    return ` + clamp(0px,(${below}px - 100cqw)*999,1px)*${change}`;
  });
  return `calc(${widest?.height}px${terms.join("")})`;
}

const BLOCK = "all:initial;display:block;color:inherit";
const CONTAINER = "display:block;container-type:inline-size";
/** It parts the lines only where styles are stripped, as in a feed. */
const BREAK = '<br style="display:none">';

/** Type as in styles/base.css, so that the lines wrap where the live figure's will. */
function lettering(font: string): string {
  const family = `var(--number-bomb-font,${FONT.replaceAll('"', "'").replaceAll(", ", ",")})`;
  return `${BLOCK};font:${font} ${family};font-variant:tabular-nums;overflow-wrap:anywhere`;
}

export interface Still extends Drawn {
  layout: Layout;
}

/**
 * What goes inside the element. `caption` is HTML for its slot, and `link` leads to the live figure.
 * No tag is a block's, which would end the paragraph that Markdown puts around the element.
 */
export function stillHtml(
  still: Still,
  caption: string | undefined,
  link: { href: string; site: string },
): string {
  const { layout, src, alt, height, rules } = still;
  const title = around(
    "b",
    { style: `${lettering("650 16px/1.5")};padding-right:40px` },
    escapeText(still.title),
  );
  // As a quotation mark, the hint takes its room without being text that a feed would show.
  const quotes = `'${layout.hint.replace(/['\\]/g, "\\$&")}' ''`;
  const hint =
    layout.hint &&
    around("q", { hidden: "", style: `all:unset;visibility:hidden;quotes:${quotes}` });
  const style = `${lettering("14px/1.5")};max-width:46em`;
  const note = caption
    ? around("span", { slot: "caption", style }, caption)
    : around("span", { style: `${style};opacity:.75` }, escapeText(still.caption) + hint);
  const words = [still.title && title, (still.caption || hint) && note].filter(Boolean);
  const gap = words.length > 0 ? around("span", { style: "display:block;height:6px" }) : "";
  const image = tag("img", {
    ...{ src, alt, width: String(WIDTHS.narrow), height: String(height) },
    style: `all:initial;display:block;width:100%;height:${stepped(layout.stage)}`,
  });
  const source = around(
    "a",
    {
      href: link.href,
      style: `${lettering("12px/14px")};box-sizing:border-box;padding-top:5px;cursor:pointer;text-decoration:underline;opacity:.75;overflow:hidden;height:${stepped(layout.foot)}`,
    },
    escapeText([link.site, rules].filter(Boolean).join(" · ")),
  );
  const picture = gap + around("span", { slot: "still", style: CONTAINER }, image);
  return [...words, picture, around("span", { style: CONTAINER }, source)].join(BREAK);
}
