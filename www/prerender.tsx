/** Runs in Node during the build, and writes the English essay into `index.html`. */

import { renderToString } from "preact-render-to-string";
import { mapPalette, PALETTE_CSS, plainPalette, themeDeclarations } from "./base/palette.js";
import type { Scene } from "./figures/scene.js";
import type { Figure } from "./kit/figure.js";
import { readOptions } from "./kit/form.js";
import type { Declared, Values } from "./kit/options.js";
import { LANGUAGES, TEXTS } from "./locales/index.js";
import type { Readings } from "./locales/story.js";
import { BuiltContext } from "./page/essay/built.js";
import { EXHIBITS, type Exhibit } from "./page/essay/exhibits.js";
import { Page } from "./page/page.js";
import { prelude } from "./page/prelude.js";
import { pageText, storyOf } from "./page/text.js";
import { inRange } from "./plot/cursor.js";
import { PaletteContext } from "./plot/paint.js";
import { compose } from "./plot/plot.js";
import { request } from "./solver/client.js";

/** The essay's column on a wide screen, and on a 360 px phone. */
const WIDTHS = { wide: 680, narrow: 328 };

/** It follows the theme, and falls back on the light one where styles are stripped. */
const PALETTE = mapPalette((token) => `var(--${token},${plainPalette("light")[token]})`);

/** Without a script, nothing sets `data-theme`. */
const SYSTEM_THEME_CSS = `:where(html){${themeDeclarations("light")}}
@media screen and (prefers-color-scheme:dark){:where(html){${themeDeclarations("dark")}}}
@media print{html[data-theme]{${themeDeclarations("light")}}}`;

function Still(props: { name: string; figure: Figure; options: Values<Declared>; data: unknown }) {
  const { name, figure, options, data } = props;
  const picture = (width: number, display?: string) => {
    const subject = { data, options, text: TEXTS.en };
    const { marks, cursor, height, description } = compose(figure, subject, width);
    const picked = inRange(cursor, cursor?.value);
    return (
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={description.alt}
        display={display}
      >
        {marks}
        <g font-size={12}>{picked !== undefined && cursor?.mark(picked)}</g>
      </svg>
    );
  };
  return (
    <div class="still" data-still={name}>
      <PaletteContext.Provider value={PALETTE}>
        {picture(WIDTHS.wide)}
        {picture(WIDTHS.narrow, "none")}
      </PaletteContext.Provider>
    </div>
  );
}

/** `site` is the address that the page will have, which a link preview needs for its picture. */
export async function prerender(site: string | undefined): Promise<{ head: string; body: string }> {
  const read: Record<string, unknown> = {};
  const loaded: Record<string, unknown> = {};
  const stills: Record<string, unknown> = {};
  for (const [name, exhibit] of Object.entries<Exhibit>(EXHIBITS)) {
    const { figure, opening } = exhibit;
    const { values: options } = await readOptions(figure.options, opening);
    const data = await figure.load(
      (operation, input, onProgress) => request(operation, input, { onProgress }),
      options,
      () => {},
    );
    loaded[name] = data;
    read[name] = exhibit.read({ data, options });
    stills[name] = <Still {...{ name, figure, options, data }} />;
  }
  const readings = read as unknown as Readings;
  const { title } = storyOf("en")(readings);
  const { description } = pageText("en");
  const head = (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      <meta property="og:type" content="article" />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {site && <meta property="og:image" content={`${site.replace(/\/$/, "")}/preview.png`} />}
      <meta name="twitter:card" content={site ? "summary_large_image" : "summary"} />
    </>
  );
  // A size that the solver has read holds a BigInt, and the plot needs none.
  const solved = {
    readings,
    data: { opening: { survey: (loaded.opening as Scene).survey }, atlas: loaded.atlas },
  };
  const page = (
    <BuiltContext.Provider value={{ readings, data: {}, stills }}>
      <Page lang="en" theme="light" />
    </BuiltContext.Provider>
  );
  return {
    head: `${renderToString(head)}<style>${SYSTEM_THEME_CSS}${PALETTE_CSS}</style><script>(${prelude})()</script>`,
    body: renderToString(
      <div id="built">
        <div id="blocked" data-nosnippet>
          {LANGUAGES.map((lang) => (
            <p lang={lang}>{pageText(lang).blocked}</p>
          ))}
        </div>
        {page}
        <data id="solved" value={JSON.stringify(solved)} />
      </div>,
    ),
  };
}
