import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { figures } from "../../www/figures/index.ts";
import { chooseLanguage } from "../../www/locales/index.ts";

test("a server can import the element", async () => {
  expect(globalThis.HTMLElement).toBeUndefined();
  await expect(import("../../www/embed.ts")).resolves.toBeDefined();
}, 60_000);

test.each([
  [["yue-Hant-HK"], "zh-Hant"],
  [["yue"], "zh-Hant"],
  [["yue-CN"], "zh-Hans"],
  [["cmn-Hans-TW"], "zh-Hans"],
  [["zh_tw"], "zh-Hant"],
  [["", "fr", "zh-SG", "en"], "zh-Hans"],
  [["zu"], "en"],
])("the languages %j give %s", (tags, lang) => expect(chooseLanguage(...tags)).toBe(lang));

test("docs/embedding.md has each figure, with its defaults, options and controls", () => {
  const rows = readFileSync("docs/embedding.md", "utf8")
    .split("| `figure` ")[1]
    .split("\n\n")[0]
    .split("\n")
    .slice(2)
    .map((row) => row.split("|").map((cell) => cell.trim()));
  const listed = Object.fromEntries(rows.map(([, name, , ...cells]) => [name.slice(1, -1), cells]));
  expect(Object.keys(listed).toSorted()).toEqual(Object.keys(figures).toSorted());
  for (const { name, defaults, controls = {} } of Object.values(figures)) {
    const { players, n, goal: _, ties: __, ...others } = defaults;
    expect(listed[name].slice(0, 2), name).toEqual([players, n === "" ? "None picked" : (n ?? "")]);
    for (const option of Object.keys(others))
      expect(listed[name][2], name).toContain(`\`${option}\`${option in controls ? "\\*" : ""}`);
  }
});
