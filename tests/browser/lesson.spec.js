// The lesson on the stone games: its puzzles, its links, and its copy for a reader with no script.

import { readFileSync } from "node:fs";
import { axeFindings, enter, expect, test } from "../support/fixtures.js";

const LESSON = "/?essay=stones&lang=en";
const sizes = (puzzle) => puzzle.locator(".pile b");

async function take(puzzle, amount) {
  await puzzle.locator("input[name=take]").fill(String(amount));
  await puzzle.getByRole("button", { name: "Take", exact: true }).click();
}

test("a puzzle plays out a wrong move, and praises a right one", async ({ page, site }) => {
  await page.goto(`${site.url}${LESSON}#bash-puzzle`);
  const puzzle = page.locator("#bash-puzzle");
  const max = Number((await puzzle.locator(".task-line").textContent()).match(/to (\d+)/)[1]);
  const pile = Number(await sizes(puzzle).textContent());
  const remainder = pile % (max + 1);
  await take(puzzle, remainder === 1 ? 2 : 1);
  await expect(puzzle.getByRole("status").first()).toContainText("left you a lost position");
  expect(Number(await sizes(puzzle).textContent()) % (max + 1)).toBe(0);
  await expect(puzzle.locator("[data-figure=rounds]")).toBeVisible();
  await puzzle.getByRole("button", { name: "Play it out" }).click();
  await expect(puzzle).toContainText("The computer wins", { timeout: 30_000 });
  await puzzle.getByRole("button", { name: "Start again" }).click();
  await expect(sizes(puzzle)).toHaveText(String(pile));
  await take(puzzle, remainder);
  await expect(puzzle).toContainText("Right!");
});

test("Another gives a fresh puzzle, which its address, reload and Back keep", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}${LESSON}#nim-puzzle`);
  const puzzle = page.locator("#nim-puzzle");
  const first = await sizes(puzzle).allTextContents();
  await take(puzzle, 1);
  await expect(puzzle).toContainText("Computer took");
  await puzzle.getByRole("button", { name: "Another" }).click();
  await expect(page).toHaveURL(/nim=\d+/);
  await expect(puzzle).toContainText("Find a winning move");
  await expect(sizes(puzzle)).not.toHaveText(first);
  const second = await sizes(puzzle).allTextContents();
  const link = await puzzle.locator(".puzzle-head .unseen").textContent();

  await page.getByRole("link", { name: "Number Bomb repeat for ever" }).click();
  await expect(page.locator("#proof")).toBeInViewport();
  await page.goBack();
  await page.reload();
  await puzzle.scrollIntoViewIfNeeded();
  await expect(sizes(puzzle)).toHaveText(second);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(sizes(puzzle)).toHaveText(second);
  await expect(puzzle).toBeInViewport();
});

test("the header leads to it, the reader marks piles, and the programs are the project's", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 720 });
  await page.goto(`${site.url}/?view=stones&lang=en`);
  await page.getByText("Tools", { exact: true }).click();
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await expect(page).toHaveTitle("How to win at taking stones");
  const marks = page.locator("[data-insert=marks]");
  await marks.getByRole("button", { name: "Lost" }).click();
  await expect(marks).toContainText("No. 1 is won: you can leave 0");
  await marks.getByRole("button", { name: "Won" }).click();
  await expect(marks).toContainText("From 2 stones you can leave 1 or 0");

  await page.getByRole("radio", { name: "Python" }).check();
  const shown = page.locator(".programs pre:visible");
  expect(await shown.first().textContent()).toBe(readFileSync("programs/bash.py", "utf8"));
  await expect(shown.last()).toContainText(/--game bash .*python3 mine.py.*diff/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await axeFindings(page)).toEqual([]);
});

test("the prose follows the piles that are typed, and is silent on huge ones", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}${LESSON}#xor`);
  const after = (name) => page.locator(`[data-exhibit=${name}] + p`);
  const type = (name, piles) => enter(page.locator(`[data-exhibit=${name}] [name=piles]`), piles);
  await type("xor", "5 9 14");
  await expect(after("xor")).toContainText(
    /the xor is 2\. The pile of 14 .* become 12: take 2 from it/,
  );
  await type("xor", "10^18 3");
  await expect(after("xor")).toBeEmpty();
  await type("leads", "1 0 1 5 1");
  await expect(after("leads")).toContainText(
    /is 2, so the position is won.* pile of 5.* leave one stone/,
  );
});

test("with no script, its address leads to it, with a picture for each figure", async ({
  browser,
  site,
}) => {
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ javaScriptEnabled: false, viewport });
  await page.goto(site.url + LESSON);
  // A link or a clip that found its id in the hidden essay would fail.
  const ids = (essay) =>
    page.locator(`${essay} [id]`).evaluateAll((all) => all.map(({ id }) => id));
  const taken = await ids("#bomb");
  expect((await ids("#stones")).filter((id) => taken.includes(id))).toEqual([]);
  await page.getByRole("link", { name: "Go to the lesson" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("How to win at taking stones");
  await expect(page.getByRole("img", { name: /\w+ \w+/ })).toHaveCount(8);
  await page.getByRole("link", { name: "Nim", exact: true }).click();
  await expect(page.locator("#nim")).toBeInViewport();
  await page.locator("#nim-puzzle").getByText("Show the answer").click();
  await expect(page.locator("#nim-puzzle details p").first()).toHaveText(/Take \d+ from pile/);
  await page.getByRole("link", { name: "Number Bomb repeat for ever" }).click();
  await expect(page.locator("#proof")).toBeInViewport();
  await page.close();
});
