// The figures past the cycle, and every figure under the tie rules `lowest` and `random`.

import { deviation, mean, transpose } from "d3-array";
import { expect, test } from "vitest";
import { usualClaim } from "../../www/figures/exceptions.tsx";
import { figures } from "../../www/figures/index.ts";
import { isUpright } from "../../www/figures/wave/index.tsx";
import { widthOf } from "../../www/figures/wave/width.tsx";
import { describeWave } from "../../www/figures/waves.ts";
import { readOptions } from "../../www/kit/form.ts";
import { TEXTS } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { moveByRatio } from "../../www/plot/zoom.ts";
import { request } from "../../www/solver/client.ts";

const load = async (name, options = {}) => {
  const { values } = await readOptions(figures[name].options, options);
  return figures[name].load(request, values, () => {});
};
const JUNK = /NaN|Infinity|undefined/;

test("ties shows the solver's rows, which repeat just where a period is proved", async () => {
  const { panels, first, columns } = await load("ties");
  expect(panels.map(({ period }) => period?.period)).toEqual([36, 12, 6, undefined]);
  for (const { ties, period, offsets } of panels) {
    expect(new Set(offsets.map(String)).size === 1).toBe(period !== null);
    const row = await request("solve", { players: 3, ties, n: first + 2 * columns + 5 });
    // The folds hold hundredths.
    expect(offsets[2][5]).toBeCloseTo(row.offsets[2], 2);
  }
  expect((await picture({ figure: "ties", players: 30 })).alt).toContain(
    "Random: Fractions too long",
  );
});

test("the wave shows at its own width alone, and the usual calls gather on its dial", async () => {
  const swing = ({ folded }) => deviation(transpose(folded.means).map((column) => mean(column)));
  const [upright, near, whole] = await Promise.all(
    ["", "near", "21"].map((fold) => load("wave", { fold })),
  );
  // A sine's deviation is its amplitude over √2.
  expect(swing(upright) * Math.SQRT2).toBeCloseTo(upright.wave.amplitude, 0);
  expect(Math.max(swing(near), swing(whole))).toBeLessThan(swing(upright) / 5);
  expect([upright, near, whole].map((data) => isUpright(data, data.folded))).toEqual([
    true,
    false,
    false,
  ]);
  expect(upright.calls.slice(0, 2).map(({ call, waves }) => [call, waves.toFixed(2)])).toEqual([
    [463, "22.26"],
    [319, "15.34"],
  ]);
  expect(widthOf(20.8, upright)).toBe(20.8);
});

test("the waves are said to fit a period just where the sizes read lie within it", async () => {
  const said = async (options) => describeWave(await load("spectrum", options), TEXTS.en);
  expect(await said({ players: 3, n: 5000 })).toContain("proved period of 36");
  expect(await said({ players: 3, n: 400 })).not.toContain("proved period");
  expect(await said({ players: 40, ties: "lowest", n: 9000 })).toContain("proved period of 1,560");
});

test("a wave fits the period exactly, once the sizes asked for prove it", async () => {
  const rules = { players: 24, ties: "lowest" };
  expect((await request("wave", { ...rules, n: 3000 })).length).toBe(552);
  expect((await load("spectrum", { ...rules, n: 3000 })).wave.length).toBe(552);
  // The table is kept, and knows of the period.
  expect((await load("spectrum", { ...rules, n: 1000 })).period).toBeNull();
});

test("stripes that other swings blur are not called upright", async () => {
  const { alt, svg } = await picture({ figure: "wave", players: 5, n: 20_000, fold: "" });
  expect(alt).toContain("do not stand upright");
  expect(svg).toContain("blurred");
});

test("a default last size stops where the rules do, and any other is refused", async () => {
  const rules = { players: 24, ties: "random" };
  expect(await request("period", rules)).toBeNull();
  await expect(request("period", { ...rules, upTo: 10_000 })).rejects.toThrow("too long");
  expect((await load("density", rules)).last).toBe(28);
  for (const name of ["spectrum", "wave"]) expect((await load(name, rules)).n).toBe(28);
  await expect(load("wave", { ...rules, n: 5000 })).rejects.toThrow("too long");
});

test("the atlas comes cell by cell, and tells proved from seen", async () => {
  const counts = [];
  const ask = (name, input, onProgress) => request(name, input, { onProgress });
  const { cells } = await figures.atlas.load(ask, { goal: "avoid" }, (part) =>
    counts.push(part.cells.length),
  );
  expect(counts.length).toBeGreaterThan(2);
  const row = (players) =>
    cells
      .filter(({ rules }) => rules.players === players)
      .map(({ period, peak }) => period?.period ?? `≈${peak?.wave.length.toFixed(0)}`);
  expect([row(3), row(4)]).toEqual([
    [36, 12, 6, "≈10"],
    ["≈21", "≈220", 12, "≈22"],
  ]);
});

test.each([
  { n: 1 },
  { n: 2 },
  { n: 40 },
  { players: 2, n: "1e18" },
  { n: 5000, fold: "1.1" },
  { n: 5000, fold: "1e9" },
])("the spectrum and the fold can draw %j", async (options) => {
  for (const figure of ["spectrum", "wave"])
    expect((await picture({ figure, ...options })).svg).not.toMatch(JUNK);
});

const withTies = Object.values(figures).filter(
  ({ options, raster, bounded }) => "ties" in options && !raster && !bounded,
);

test.each(withTies.map(({ name }) => name))("%s takes lowest and random", async (figure) => {
  const n = figures[figure].sizeOption === "" ? 5000 : undefined;
  for (const ties of ["lowest", "random"])
    for (const [players, goal] of [
      [2, "avoid"],
      [3, "find"],
      [5, "avoid"],
    ]) {
      const { svg, alt } = await picture({ figure, ties, players, goal, n, seat: 1, call: 2 });
      expect(svg + alt, `${ties} ${players}`).not.toMatch(JUNK);
    }
});

test("fractional counts are shown as such, and a tie is not mistaken for a loss", async () => {
  const random = { ties: "random", n: "100" };
  expect((await picture({ figure: "seats", ...random, seat: 1 })).svg).toContain(
    "33.26 / 100 (exactly 898/27 cases)",
  );
  expect((await picture({ figure: "risk", ...random, call: 40 })).svg).toContain(
    "33.26%, a best call",
  );
  const subject = { data: await load("exceptions", random), options: { n: 100 }, text: TEXTS.en };
  const { note } = figures.exceptions.draw(subject, { left: 0, top: 0, width: 400, height: 140 });
  expect(note).toBe("At n = 100, 13 is a best call.");
  const { bands } = await load("risk", random);
  for (const { first, least } of bands) {
    const { after, counts } = await request("answer", { players: 3, ...random, call: first });
    expect(least).toBeCloseTo(after[0] - counts[0], 10);
  }
});

test.each([
  { players: 4 },
  { players: 5, ties: "help-next" },
  { players: 3, ties: "random" },
  { players: 4, ties: "lowest" },
])("the cycle and the explorer count the most used call alike under %j", async (rules) => {
  const survey = await request("survey", rules);
  const [{ call, uses }] = await request("usedCalls", { ...rules, n: survey.counts.length - 1 });
  expect(usualClaim(survey, TEXTS.en)).toMatch(
    new RegExp(`nearer end, number ${call} .*\\*\\*${uses} sizes`),
  );
});

test("growth gives each seat's furthest offset so far", async () => {
  const { sizes, records } = await request("growth", { players: 4, n: 500, seats: [0, 3] });
  const all = Array.from({ length: 500 }, (_, index) => index + 1);
  const rows = await request("solutions", { players: 4, sizes: all, maxCalls: 0 });
  const furthest = (n, seat) =>
    Math.max(...rows.slice(0, n).map(({ offsets }) => Math.abs(offsets[seat])));
  expect([sizes[0], sizes.at(-1)]).toEqual([1, 500]);
  expect(records).toEqual(sizes.map((n) => [furthest(n, 0), furthest(n, 3)]));
});

test("a logarithmic window zooms by ratios, and stays inside", () => {
  const all = [1, 9999];
  const window = moveByRatio(all, all, 0.5, 0.5, 2);
  expect(window.map(Math.round)).toEqual([10, 999]);
  expect(moveByRatio(window, all, 0, 1, 1).map(Math.round)).toEqual([1, 99]);
  expect(moveByRatio(window, all, 0.5, 0.5, 0.1).map(Math.round)).toEqual(all);
});
