import { expect, test } from "vitest";
import { findTarget } from "../../www/element/target.ts";
import { chooseLanguage, TEXTS } from "../../www/locales/index.ts";

test("a server can import the element", async () => {
  expect(globalThis.HTMLElement).toBeUndefined();
  await expect(import("../../www/embed.ts")).resolves.toBeDefined();
}, 60_000);

test("a blank figure, as a template may leave, gives way to the view", () => {
  expect(findTarget((name) => ({ figure: "", view: "cycle" })[name]).name).toBe("cycle");
});

test("a browser in zh-CN is given the simplified title", () => {
  expect(TEXTS[chooseLanguage("zh-CN")].common.title).toBe("数字炸弹");
});

test.each([
  [["yue-Hant-HK"], "zh-Hant"],
  [["yue"], "zh-Hant"],
  [["yue-CN"], "zh-Hans"],
  [["cmn-Hans-TW"], "zh-Hans"],
  [["zh_tw"], "zh-Hant"],
  [["", "fr", "zh-SG", "en"], "zh-Hans"],
  [["zu"], "en"],
])("the languages %j give %s", (tags, lang) => expect(chooseLanguage(...tags)).toBe(lang));
