import { expect, test } from "vitest";
import { plainPalette } from "../../www/base/palette.ts";
import { grundy } from "../../www/figures/stones/grundy.tsx";
import { leads } from "../../www/figures/stones/leads.tsx";
import { rounds } from "../../www/figures/stones/rounds.tsx";
import { staircase } from "../../www/figures/stones/staircase.tsx";
import { values } from "../../www/figures/stones/values.tsx";
import { wythoff } from "../../www/figures/stones/wythoff.tsx";
import { xor } from "../../www/figures/stones/xor.tsx";
import { zeckendorf } from "../../www/figures/stones/zeckendorf.tsx";
import { readOptions } from "../../www/kit/form.ts";
import { TEXTS } from "../../www/locales/index.ts";
import { drawPicture } from "../../www/plot/picture.tsx";
import { request } from "../../www/solver/client.ts";

const FIGURES = { rounds, leads, xor, staircase, wythoff, zeckendorf, values, grundy };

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
  ["rounds", { piles: "23", max: "4" }, /^Rounds of 5: 23 = 4 × 5 \+ 3, .* move wins/],
  ["rounds", { piles: "1e18", max: "1e18" }, /= 0 × 1,000,000,000,000,000,001 .* move wins/],
  ["rounds", { piles: "0", misere: "" }, /No move is left. .* move wins/],
  ["leads", { piles: "1 1 5 1" }, /Leading ones: 2. .* move wins/],
  ["leads", { piles: "[]" }, /No move is left. .* move loses/],
  ["xor", { piles: "5 9 14" }, /^The piles in binary: The xor is 2. .* move wins/],
  ["xor", { piles: "1 1 1", misere: "true" }, /odd number of ones. .* move loses/],
  ["xor", { piles: "1e18 1e18" }, /The xor is 0. .* move loses/],
  ["staircase", { piles: "3 7 3" }, /The xor is 0. .* move loses/],
  ["staircase", { piles: "[]" }, /No move is left/],
  ["wythoff", { piles: "7 4" }, /⌊3φ⌋ = 4. The smaller pile is 4. .* move loses/],
  ["wythoff", { piles: "1e18 1e17" }, /smaller pile is 100,000,000,000,000,000, not/],
  ["zeckendorf", { piles: "100", reach: "2" }, /89 \+ 8 \+ 3. .* out of reach. .* move loses/],
  ["zeckendorf", { piles: "0" }, /No move is left/],
  ["values", { set: "4 6 11 14", size: "9" }, /period 34 .* period 17/],
  ["grundy", { code: ".77", fold: "1" }, /period 12 from size 71/],
])("%s loads and draws %o", async (name, typed, words) => {
  const { alt, svg } = await draw(name, typed);
  expect(alt).toMatch(words);
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
});

test("rounds refuses a sum of piles", async () => {
  const refusal = { code: "fixedPiles", field: "piles", found: 2 };
  await expect(draw("rounds", { piles: "3 4" })).rejects.toMatchObject(refusal);
});

test.each([
  [" ", "noPiles"],
  ["3,,3", "blankCell"],
])("the piles “%s” get no verdict", async (piles, code) => {
  await expect(load("staircase", { piles })).rejects.toMatchObject({ code, field: "piles" });
});

test("binary is saved a digit to a cell, which a spreadsheet leaves alone", async () => {
  const { columns, rows } = xor.describe(await load("xor", { piles: "1 6" })).table();
  expect(columns.slice(2)).toEqual(["2^2", "2^1", "2^0"]);
  expect(rows.map((row) => row.slice(1))).toEqual([
    [1, 0, 0, 1],
    [6, 1, 1, 0],
    [7, 1, 1, 1],
  ]);
});
