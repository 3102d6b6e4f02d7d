/** Runs in Node during the build, and writes the English essays into `index.html`. */

import { renderToString } from "preact-render-to-string";
import { mapPalette, PALETTE_CSS, plainPalette, themeDeclarations } from "./base/palette.js";
import type { Figure } from "./kit/figure.js";
import { readOptions } from "./kit/form.js";
import type { Declared, Values } from "./kit/options.js";
import type { Ask } from "./kit/task.js";
import { LANGUAGES, TEXTS } from "./locales/index.js";
import { bomb } from "./page/essay/bomb.js";
import { type Built, BuiltContext } from "./page/essay/built.js";
import { Essay } from "./page/essay/index.js";
import type { EssayPlan } from "./page/essay/parts.js";
import { prose } from "./page/essay/prose.js";
import { ESSAYS } from "./page/essays.js";
import { Page } from "./page/page.js";
import { prelude } from "./page/prelude.js";
import { pageText } from "./page/text.js";
import { inRange } from "./plot/cursor.js";
import { PaletteContext } from "./plot/paint.js";
import { compose } from "./plot/plot.js";
import { request } from "./solver/client.js";

const LOOK = { lang: "en", theme: "light" } as const;

/** The essay's column on a wide screen, and on a 360 px phone. */
const WIDTHS = { wide: 680, narrow: 328 };

/** It follows the theme, and falls back on the light one where styles are stripped. */
const PALETTE = mapPalette((token) => `var(--${token},${plainPalette("light")[token]})`);

/** The prelude names the language in which a reader is asked to wait. */
const LOADING_CSS = LANGUAGES.map(
  (lang) => `[data-elsewhere=${lang}] #loading>[lang=${lang}]{display:block}`,
).join("");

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

const ask: Ask = (operation, input, onProgress) => request(operation, input, { onProgress });

async function solve({ exhibits, inserts }: EssayPlan): Promise<Built> {
  const built: Built = { readings: {}, data: {}, stills: {} };
  for (const [name, { figure, opening, read, early }] of Object.entries(exhibits)) {
    const { values: options } = await readOptions(figure.options, opening);
    const data = await figure.load(ask, options, () => {});
    built.readings[name] = read({ data, options });
    built.data[name] = early?.(data);
    built.stills[name] = <Still {...{ name, figure, options, data }} />;
  }
  for (const [name, { load, read }] of Object.entries(inserts)) {
    built.data[name] = await load?.(ask);
    if (read) built.readings[name] = read(built.data[name]);
  }
  return built;
}

/** `site` is the address that the page will have, which a link preview needs for its picture. */
export async function prerender(site: string | undefined): Promise<{ head: string; body: string }> {
  const built: Record<string, Built> = {};
  for (const essay of ESSAYS) built[essay.name] = await solve(essay);
  const { title } = bomb.tell("en", built[bomb.name]?.readings ?? {});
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
  const solved = JSON.stringify(built, (key, value) => (key === "stills" ? undefined : value));
  const page = (
    <BuiltContext.Provider value={built}>
      <Page {...LOOK}>
        <p class="unscripted signpost">{prose(pageText("en").lesson.signpost)}</p>
        {ESSAYS.map((essay) => (
          <Essay essay={essay} look={LOOK} />
        ))}
      </Page>
    </BuiltContext.Provider>
  );
  return {
    head: `${renderToString(head)}<style>${SYSTEM_THEME_CSS}${PALETTE_CSS}${LOADING_CSS}</style><script>(${prelude})()</script>`,
    body: renderToString(
      <>
        <div id="loading" role="status" hidden>
          {LANGUAGES.map((lang) => (
            <div lang={lang}>
              <b>{TEXTS[lang].common.title}</b>
              <p>{pageText(lang).loading}</p>
            </div>
          ))}
        </div>
        <div id="built">
          <div id="blocked" data-nosnippet>
            {LANGUAGES.map((lang) => (
              <p lang={lang}>{pageText(lang).blocked}</p>
            ))}
          </div>
          {page}
          <data id="solved" value={solved} />
        </div>
      </>,
    ),
  };
}
