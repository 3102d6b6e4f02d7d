import { expect, test } from "vitest";
import { plainPalette } from "../../www/base/palette.ts";
import * as stones from "../../www/figures/stones/index.ts";
import { values } from "../../www/figures/stones/values.tsx";
import { readOptions } from "../../www/kit/form.ts";
import { TEXTS } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { drawPicture } from "../../www/plot/picture.tsx";
import { compose } from "../../www/plot/plot.tsx";
import { request } from "../../www/solver/client.ts";

const FIGURES = { ...stones, values };

async function load(name, typed) {
  const figure = FIGURES[name];
  const { values: options } = await readOptions(figure.options, typed);
  const data = await figure.load(
    (name, input) => request(name, input),
    options,
    () => {},
  );
  return { data, options, text: TEXTS.en };
}

async function draw(name, typed) {
  const sheet = { width: 320, lang: "en", palette: plainPalette("light"), cursor: true };
  return drawPicture(FIGURES[name], await load(name, typed), sheet);
}

test.each([
  ["rounds", { piles: "23", max: "4" }, /23 = 4 × 5 \+ 3: rounds of 5 .* move wins. Take 3\.$/],
  ["rounds", { piles: "1e18", max: "1e18" }, /= 0 × 1,000,000,000,000,000,001 .* move wins/],
  ["rounds", { piles: "0", misere: "" }, /No move is left. .* move wins/],
  ["leads", { piles: "1 1 5 1" }, /Front 1s: 2 .* move wins/],
  ["leads", { piles: "[]" }, /No move is left. .* move loses/],
  ["xor", { piles: "5 9 14" }, /The xor is 2. .* move wins. Take 2 from pile 3/],
  ["xor", { piles: "1 1 1", misere: "true" }, /odd number of ones. .* move loses/],
  ["xor", { piles: "1e18 1e18" }, /The xor is 0. .* move loses/],
  ["staircase", { piles: "3 7 3" }, /The xor is 0. .* move loses/],
  ["staircase", { piles: "[]" }, /No move is left/],
  ["wythoff", { piles: "7 4" }, /3φ rounds down to 4. The smaller pile is 4. .* move loses/],
  ["wythoff", { piles: "1e18 1e17" }, /smaller pile is 100,000,000,000,000,000, not/],
  ["zeckendorf", { piles: "100", reach: "2" }, /89 \+ 8 \+ 3. .* out of reach. .* move loses/],
  ["zeckendorf", { piles: "0" }, /No move is left/],
  ["xor", { piles: "5 9 14", hints: "false" }, /move wins\.$/],
  ["xor", { piles: "5 7 8", set: "1 3 4" }, /Grundy value. The xor is 2/],
  ["xor", { piles: "5 7", max: "3" }, /remainder. The xor is 2/],
  ["xor", { piles: "4", code: ".77" }, /Take 2 from pile 1, leaving 1 and 1/],
  ["mex", { size: "0" }, /no move, .* value is 0/],
  ["mex", { size: "5" }, /values \{0, 1, 2\}. The least one missing, their mex, is 3/],
  ["mex", { misere: "true" }, /do not decide misère play/],
  ["values", { set: "4 6 11 14", size: "9" }, /period 34 .* period 17/],
  ["grundy", { code: ".77", fold: "1" }, /period 12 from size 71/],
])("%s loads and draws %o", async (name, typed, words) => {
  const { alt, svg } = await draw(name, typed);
  expect(alt).toMatch(words);
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
});

test.each([
  [
    { figure: "rounds", piles: "3 4" },
    { code: "onePileOnly", field: "piles", found: 2 },
  ],
  [
    { figure: "xor", piles: "1 ".repeat(500) },
    { code: "tooManyPiles", field: "piles", max: 16 },
  ],
  [
    { figure: "xor", piles: 5, max: 3 },
    { code: "lonePile", field: "piles" },
  ],
  [
    { figure: "xor", set: "1 2", misere: true },
    { code: "noMisereXor", field: "misere" },
  ],
  [
    { figure: "wythoff", piles: "1 2 3" },
    { code: "fixedPiles", field: "piles" },
  ],
  [
    { figure: "staircase", misere: true },
    { code: "noMisere", field: "misere" },
  ],
  [
    { figure: "mex", size: 21 },
    { code: "tooLarge", field: "size", max: 20 },
  ],
])("refusal %# names its cause", async (options, refusal) => {
  await expect(picture(options)).rejects.toMatchObject(refusal);
});

const composed = async (name, typed, width = 328) =>
  compose(FIGURES[name], await load(name, typed), width);

test.each([
  ["leads", "1 4 2", { pile: "2" }, "1 1 2"],
  ["leads", "1 4 2", { pile: "1" }, "3 4 2"],
  ["xor", "5 9", { cell: "201" }, "5 11"],
  ["xor", "999999999999999999 1", { cell: "100" }, "999999999999999998 1"],
  ["staircase", "6 7", { pile: "1" }, "7 7"],
  ["staircase", "6 7", { pile: "2" }, "6 0"],
])("a tap in %s at %s on %o gives %s", async (name, piles, pick, changed) => {
  const { cursor } = await composed(name, { piles, ...pick });
  expect(cursor.press(cursor.value).piles).toBe(changed);
});

test("the keys take a Bash pile up one by one, and each reading is the solver's verdict", async () => {
  for (const misere of ["false", "true"]) {
    let piles = "0";
    for (let size = 0; size < 70; size++) {
      expect(piles).toBe(String(size));
      const { cursor, description } = await composed("rounds", { piles, max: "4", misere });
      const isLost = description.alt.includes("move loses");
      expect(cursor.describe(cursor.value)).toContain(`${size} is ${isLost ? "lost" : "won"}`);
      ({ piles } = cursor.pick(cursor.value + 1));
    }
  }
});

test("Wythoff's grid has its lost pairs beyond the position too", async () => {
  const { cursor } = await composed("wythoff", { piles: "1 1" });
  const readings = Array.from({ length: cursor.max + 1 }, (_, key) => cursor.describe(key));
  const lost = readings.filter((words) => words.includes(": lost"));
  expect(lost).toHaveLength(17);
  expect(lost.at(-1)).toMatch(/^12 and 20/);
});

test.each(["rounds", "leads", "xor"])("%s says so when the last stone loses", (name) => {
  const caption = (misere) => FIGURES[name].caption(TEXTS.en, { misere });
  expect([false, true].map((misere) => caption(misere).includes("last stone loses"))).toEqual([
    false,
    true,
  ]);
});

test("the mex of a split lists the xor of its parts", async () => {
  const { description } = await composed("mex", { code: ".77", size: "4" });
  expect(description.table().rows[1]).toEqual([1, "1 and 2", "1 ⊕ 2 = 3"]);
});

test.each(Object.keys(TEXTS))("in %s, each word of art is found in the view's text", (lang) => {
  const { stones, stonesGames, stonesTerms } = TEXTS[lang];
  const shown = JSON.stringify([stones.winning, stones.losing, stones.headings, stonesGames]);
  for (const term of Object.values(stonesTerms)) expect(shown).toMatch(term);
});

test.each([
  [" ", "noPiles"],
  ["3,,3", "blankCell"],
])("the piles “%s” get no verdict", async (piles, code) => {
  await expect(load("staircase", { piles })).rejects.toMatchObject({ code, field: "piles" });
});

test("binary is saved a digit to a cell, which a spreadsheet leaves alone", async () => {
  const { columns, rows } = stones.xor.describe(await load("xor", { piles: "1 6" })).table();
  expect(columns.slice(2)).toEqual(["2^2", "2^1", "2^0"]);
  expect(rows.map((row) => row.slice(1))).toEqual([
    [1, 0, 0, 1],
    [6, 1, 1, 0],
    [7, 1, 1, 1],
  ]);
});
