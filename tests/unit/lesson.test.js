// The lesson's text, with what the solver told the last build.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lesson as en } from "../../www/locales/en/lesson.ts";
import { lesson as hans } from "../../www/locales/zh-Hans/lesson.ts";
import { lesson as hant } from "../../www/locales/zh-Hant/lesson.ts";

const html = readFileSync("dist/index.html", "utf8");
const solved = html.match(/<data id="solved" value="(.*?)"/)[1].replaceAll("&quot;", '"');
const { readings } = JSON.parse(solved).stones;

/** Each block's kind and name, and the words that it defines. */
const outline = (lesson) =>
  lesson(readings).blocks.map((block) => ({
    kind: typeof block === "string" ? "text" : Object.keys(block)[0],
    name: block.id ?? block.figure ?? block.insert,
    terms: Array.from(JSON.stringify(block).matchAll(/\]\(=(.*?)\)/g), ([, term]) => term),
  }));

test("every language has the same blocks, and defines the same words in them", () => {
  expect(outline(hans)).toEqual(outline(en));
  expect(outline(hant)).toEqual(outline(en));
  for (const lesson of [en, hans, hant])
    expect(JSON.stringify(lesson(readings))).not.toMatch(/undefined|NaN|null/);
});

test("the docs list the places that a link may name", () => {
  const [, docs] = readFileSync("docs/page.md", "utf8").match(/## The lesson(.*?)\n## /s);
  const listed = Array.from(docs.matchAll(/`#([\w-]+)`/g), ([, id]) => id);
  const places = outline(en).flatMap(({ kind, name, terms }) =>
    ["chapter", "section"].includes(kind) ? [name] : terms,
  );
  expect(listed.sort()).toEqual(["stones", "bash-puzzle", ...places].sort());
});

test("the opening games are won or lost as the prose says", () => {
  const { bashGame, marks, leadGame, sumGame } = readings;
  expect(bashGame.move).toBeNull();
  expect(marks.lost).toContain(bashGame.piles[0]);
  expect(leadGame.move.to).toBe(1);
  expect(sumGame.move).not.toBeNull();
});
