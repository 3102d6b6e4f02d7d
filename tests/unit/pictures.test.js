// `picture()`, over the whole registry of figures.

import { describe, expect, test } from "vitest";
import { plainPalette } from "../../www/base/palette.ts";
import { figures } from "../../www/figures/index.ts";
import { LANGUAGES, TEXTS } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { drawPicture } from "../../www/plot/picture.tsx";
import { squeezed, texts, written } from "../support/svg.js";

const names = (raster) => Object.keys(figures).filter((name) => !figures[name].raster === !raster);

describe.each(names(false))("%s", (figure) => {
  test("stands alone in each language and theme, at 320 px and wide", async () => {
    for (const lang of LANGUAGES)
      for (const theme of ["light", "dark"])
        for (const width of [320, 900]) {
          const made = await picture({ figure, lang, theme, width });
          const where = `${lang} ${theme} ${width}`;
          expect(made.width, where).toBe(width);
          expect(made.svg, where).toContain(`viewBox="0 0 ${width} ${made.height}"`);
          expect(made.svg, where).toContain(`fill="${plainPalette(theme).paper}"`);
          const junk = /NaN|Infinity|undefined|\[object|var\(--|\*\*|currentColor/;
          expect(junk.exec(made.svg + made.alt)?.[0], where).toBeUndefined();
          const outside = texts(made.svg).filter(
            ({ free, left, right, top, bottom }) =>
              !free && !(left >= 0 && right <= width && top >= 0 && bottom <= made.height),
          );
          expect(outside, where).toEqual([]);
          const title = figures[figure].title(TEXTS[lang], {});
          expect(written(made), where).toContain(squeezed(title));
          expect(made.alt, where).toContain(title);
          expect(made.alt.length, where).toBeGreaterThan(title.length + 15);
        }
  });

  test("takes a writer's caption as text, or goes without", async () => {
    const title = squeezed(figures[figure].title(TEXTS.en, {}));
    const own = await picture({ figure, caption: '<b>"Mine"</b> &amp; **$5**\u0000\n\ud800' });
    expect(written(own)).toContain(`${title}<b>"Mine"</b>&amp;**$5**`);
    const bare = await picture({ figure, caption: "OFF" });
    expect(written(bare).startsWith(title)).toBe(false);
    expect(bare.height).toBeLessThan(own.height);
  });
});

test("it shows the solver's answer with its rules and legend, however the options are typed", async () => {
  const made = await picture({ figure: "seats", players: 3, n: 11 });
  expect(written(made)).toContain("5/11");
  expect(written(made)).toContain(squeezed("n = 11 · 3 players · the hidden number loses"));
  expect(made.alt).toContain("45.45%, 36.36%, 18.18%");
  expect(await picture({ figure: " Seats", players: "３", n: 11n, fold: undefined })).toEqual(made);
  expect(written(await picture({ figure: "risk", lang: "zh-TW" }))).toContain(
    TEXTS["zh-Hant"].figures.risk.bestCall,
  );
});

/** The texts of a figure that have a class, or stand inside it. */
async function textsIn(name, options) {
  const all = texts((await picture(options)).svg);
  return all.filter(({ classes }) => classes.includes(name)).map(({ words }) => words);
}

test("calls that lose only on the tie rule are told from the rest", async () => {
  const legend = (players) => textsIn("legend", { figure: "risk", players, n: 100 });
  expect(await legend(3)).toContain("Loses only on the tie rule");
  expect(await legend(2)).toEqual(["Best call", "Other calls"]);
});

test("close chances get the decimals that tell them apart", async () => {
  const values = await textsIn("value", { figure: "seats", players: 4, n: 100_000 });
  expect(values).toEqual(["24.994%", "24.990%", "25.005%", "25.011%"]);
});

test("a picked value is marked and read out", async () => {
  const made = await picture({ figure: "risk", n: 11, call: 8 });
  expect(made.svg).toContain('class="picked"');
  expect(written(made)).toContain("Call8:");
  expect((await picture({ figure: "risk", n: 11, call: 12 })).svg).not.toContain('class="picked"');
});

test("options are read at the call, and a signal stops the work", async () => {
  const options = { figure: "seats", n: 11 };
  const made = picture(options);
  options.n = 12;
  expect(written(await made)).toContain("5/11");
  const signal = AbortSignal.abort(new Error("enough"));
  await expect(picture(options, { signal })).rejects.toThrow("enough");
});

test.each([
  [undefined, "missingOption", /^figure: .*seats/],
  [{ figure: null }, "missingOption", /^figure: .*seats/],
  ["seats", "missingOption", /^figure: .*seats/],
  [{ figure: "pie" }, "unknownChoice", /^figure: "pie" .*seats/],
  [{ figure: "constructor" }, "unknownChoice", /^figure: /],
  ...names(true).map((figure) => [{ figure }, "rasterFigure", /need a browser/]),
  [{ figure: "seats", width: 10 }, "tooSmall", /^width: "10"/],
  [{ figure: "seats", width: "wide" }, "notANumber", /^width: "wide"/],
  [{ figure: "seats", theme: "sepia" }, "unknownChoice", /^theme: .*light, dark/],
  [{ figure: "seats", lang: "tlh" }, "unknownChoice", /^lang: .*zh-Hans/],
  [{ figure: "seats", tie: "help-next" }, "unknownOption", /^tie: /],
  [{ figure: "seats", n: [11] }, "wrongType", /^n: /],
  [{ figure: "seats", n: 2 ** 60 }, "inexactNumber", /^n: /],
  [{ figure: "seats", players: 1 }, "tooSmall", /^players: /],
])("%j is refused with its cause", async (options, code, message) => {
  const error = await picture(options).catch((error) => error);
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each([
  [{ figure: "fold", fold: 37 }, "Row width 37"],
  [{ figure: "wave", n: 100_000 }, /Awave20\.\d+sizeslong/],
  [{ figure: "ties", row: 1010 }, /Helpnext\s−0\.7,Lowest/],
  [{ figure: "atlas", players: 2 }, "2–8 players · the hidden number loses"],
  [{ figure: "atlas", players: 2 }, "proved for every n"],
])("%j stands alone, and says %s", async (options, words) => {
  expect(written(await picture(options))).toMatch(
    typeof words === "string" ? squeezed(words) : words,
  );
});

test("any text leaves it well-formed", async () => {
  expect(written(await picture({ figure: "seats", caption: "a[b[0]]>1" }))).toContain("a[b[0]]>1");
  const words = "A\u0001\uffff\ud800]]>😀";
  const plot = {
    title: () => words,
    height: () => 100,
    describe: () => ({ alt: words, legend: [{ label: words, colour: "ink" }] }),
    draw: () => ({ marks: null }),
  };
  const sheet = { width: 400, palette: plainPalette("light"), lang: "en", font: words };
  expect(written(drawPicture(plot, { text: TEXTS.en }, sheet))).toContain("A]]>😀");
});

test.each(names(false))("%s uses nothing that CairoSVG or Inkscape lacks", async (figure) => {
  const { svg } = await picture({ figure });
  expect(svg.match(/paint-order|font-weight="\d+"|.<svg/g)).toBeNull();
});
