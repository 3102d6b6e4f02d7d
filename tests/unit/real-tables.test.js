// The figures at a table with habits, teams, passes or weights.

import { expect, test } from "vitest";
import { figures } from "../../www/figures/index.ts";
import {
  MOST_WEIGHED,
  PRESET_NAMES,
  presetWeights,
  weightsMoved,
  writeWeights,
} from "../../www/kit/weights/runs.ts";
import { LANGUAGES } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { request } from "../../www/solver/client.ts";

const ONE_RANDOM = "perfect,random,perfect,perfect,perfect,perfect";
const SEVENS = presetWeights("sevens", [1, 100]);
const TAKERS = ["seats", "risk", "strip", "chances"];
const GOOD = { seats: "perfect,middle,edge", teams: "a,b,b", passes: "1,0,0", weights: "2:3" };

/** The picture's words, with its wrapped lines joined. */
const words = ({ svg }) => svg.replace(/<[^>]+>/g, " ").replace(/\s+/g, " ");

test.each([
  [{ seats: ONE_RANDOM }, "24.47%, 25.77%, 6.32%, 8.33%, 14.51%, 20.59%", "Seat 2 calls at random"],
  [{ teams: "b,a,b" }, "23%, 44%, 33%", "Seats 1 and 3 are a team"],
  [{ passes: "1,0,0" }, "15%, 46%, 39%", "Seat 1 holds 1 pass"],
  [{ weights: SEVENS }, "32.61%, 33.33%, 34.06%", "weighted (7:3, 17:3, 27:3"],
])("seats with %j gives %s, and names its table twice", async (table, chances, clause) => {
  const made = await picture({ figure: "seats", ...table });
  expect(made.alt).toContain(chances);
  expect(words(made).split(clause)).toHaveLength(3);
  expect(words(await picture({ figure: "seats", ...table, caption: "off" }))).toContain(clause);
});

test("risk shows the pass as a move, and the weights", async () => {
  const passing = await picture({ figure: "risk", n: 1, passes: "1,0,0" });
  expect(passing.alt).toContain("Pass: 0 / 1 = 0.00%, a best move");
  expect(words(passing)).not.toContain("Best call");
  const weighted = await picture({ figure: "risk", weights: SEVENS, call: 32 });
  expect(weighted.alt).toContain("32, 88");
  expect(words(weighted)).toContain("Call 32: 45 / 138 = 32.61%, a best call · weight 1");
  expect(weighted.svg).toContain('class="weights"');
});

test("strip counts each cell by its weight, and has a row for the pass", async () => {
  const made = await picture({ figure: "strip", n: 2, weights: "2:3", passes: "1,0,0", call: 1 });
  expect(made.alt).toContain("25.0%, 75.0%, 0.0%");
  expect(words(made)).toContain("Pass: 0 / 4 = 0.00%");
  expect(made.svg).toContain('class="weights"');
  expect((await picture({ figure: "strip", seats: ONE_RANDOM })).alt).toContain("no strip to draw");
});

test("chances reads out the marked size", async () => {
  const made = await picture({ figure: "chances", teams: "a,b,b", n: 900 });
  expect(words(made)).toContain("n = 900: 44.44%");
});

test.each(TAKERS)("%s takes perfect seats as a number of players", async (figure) => {
  const rules = { figure, ties: "lowest" };
  expect(await picture({ ...rules, seats: "perfect,perfect" })).toEqual(
    await picture({ ...rules, players: 2 }),
  );
});

test.each(TAKERS)("%s draws every option at once, in each language", async (figure) => {
  const table = { ...GOOD, weights: figure === "chances" ? "" : GOOD.weights };
  for (const lang of LANGUAGES)
    for (const n of [2, 30]) {
      const { svg, alt } = await picture({ figure, ...table, n, lang, width: 320 });
      expect(svg + alt).not.toMatch(/NaN|Infinity|undefined|\[object|\*\*/);
    }
});

test("a list is read however it is typed", async () => {
  const clean = await picture({ figure: "seats", n: 9, ...GOOD });
  const typed = { seats: "Perfect middle  EDGE", teams: "甲，B、b，", passes: "[１; 0; 0]" };
  expect(await picture({ figure: "seats", n: 9, ...GOOD, ...typed })).toEqual(clean);
});

test("no figure ignores an option of a real table", async () => {
  for (const { name: figure, options, raster } of Object.values(figures))
    for (const [field, text] of Object.entries(GOOD))
      if (!raster && !(field in options))
        await expect(picture({ figure, [field]: text }), figure).rejects.toMatchObject({
          field,
          code: ["chances", "rule"].includes(figure) ? "notShown" : "needsPerfect",
        });
});

test("the solver reads painted weights and presets as they were written, up to its limit", async () => {
  const read = (weights, low, high) => request("readSeating", { players: 2, weights, low, high });
  const painted = [0, 0, 1, 5, 5, 2, 1];
  expect(writeWeights(painted, 0)).toBe("0-1:0,3-4:5,5:2");
  expect((await read(writeWeights(painted, 0), 0, 6)).weights).toEqual(painted);
  for (const name of PRESET_NAMES) {
    const text = presetWeights(name, [1000, 1099]);
    expect(writeWeights((await read(text, 1000, 1099)).weights ?? [], 1000)).toBe(text);
  }
  expect((await read("7:3", 1, MOST_WEIGHED)).weights).toHaveLength(MOST_WEIGHED);
  await expect(read("7:3", 1, MOST_WEIGHED + 1)).rejects.toMatchObject({ max: MOST_WEIGHED });
});

test("a preset moves with the range, and a reader's own weights stay", () => {
  const sevens = presetWeights("sevens", [1, 100]);
  expect(weightsMoved(sevens, [1, 100], [1, "20"])).toBe("7:3,17:3");
  expect(weightsMoved("7:3,17:3", [1, 20], [1, "100"])).toBe(sevens);
  for (const high of ["abc", "100000"])
    expect(weightsMoved(sevens, [1, 100], [1, high])).toBe(sevens);
  expect(weightsMoved("8:2", [1, 100], [1, "50"])).toBe("8:2");
  expect(weightsMoved("", [1, 5], [1, "50"])).toBe("");
});
