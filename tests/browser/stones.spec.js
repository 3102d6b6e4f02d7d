import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";

const GAMES = ["bash", "nim", "ordered-nim", "subtraction"];
const status = (view) => view.locator(".board .lead");
const sizes = (view) => view.locator(".pile b");
const press = (view, name) => view.getByRole("button", { name, exact: true }).click();

/** Makes `move` at each of the reader's turns, until the game ends. */
async function playOut(view, move) {
  for (;;) {
    await expect(status(view)).toContainText(/Your move|No move is left/);
    if ((await status(view).textContent()).includes("No move")) return;
    const before = await view.getAttribute("moves");
    await move();
    await expect.poll(() => view.getAttribute("moves")).not.toBe(before);
    await settled(view);
  }
}

for (const [game, piles] of [
  ["bash", "10"],
  ["nim", "1 2 4"],
  ["ordered-nim", "3 4 1 2"],
  ["subtraction", "5 4"],
]) {
  for (const misere of ["false", "true"]) {
    test(`the hints win ${game} to its end, with misere=${misere}`, async ({ open }) => {
      const view = await open({ view: "stones", game, piles, misere, hints: "true" });
      await playOut(view, () => view.locator(".chips button").first().click());
      await expect(status(view)).toContainText("You win!");
    });
  }
}

test("the computer wins a lost position, played by keyboard alone @firefox", async ({
  open,
  page,
}) => {
  const view = await open({ view: "stones", game: "nim", piles: "2 2" });
  await expect(status(view)).toContainText("a losing position");
  await view.getByRole("radio", { name: "Pile 1" }).focus();
  for (const key of ["ArrowDown", "Tab"]) await page.keyboard.press(key);
  await expect(view.getByLabel("Stones from pile 2")).toBeFocused();
  await playOut(view, () => page.keyboard.press("Enter"));
  await expect(status(view)).toContainText("The computer wins");
  await page.keyboard.press("Enter");
  await settled(view);
  await expect(status(view)).toContainText("The computer wins");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(sizes(view)).toHaveText(["2", "2"]);
});

test("a stone picks a move, which survives a reload and can be undone", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const view = await open({ view: "stones", game: "nim", piles: "3 4 5" });
  await view.locator(".pile").nth(2).locator(".stone").nth(1).click();
  await expect(view.locator(".stone.chosen")).toHaveCount(4);
  await press(view, "Take");
  await expect(sizes(view)).toHaveText(["3", "2", "1"]);
  await page.reload();
  await expect(view).toContainText("Computer took 2 from pile 2");
  await press(view, "Undo");
  await expect(sizes(view)).toHaveText(["3", "4", "5"]);
  await press(view, "Computer starts");
  await expect(sizes(view)).toHaveText(["1", "4", "5"]);
});

test("huge piles are numbers, and stay exact", async ({ open }) => {
  const view = await open({ view: "stones", game: "nim", piles: "1e18 999999999999999999" });
  await expect(view.locator(".stone")).toHaveCount(0);
  await enter(view.getByLabel("Stones from pile 1"), "2");
  await expect(sizes(view)).toHaveText(Array(2).fill("999,999,999,999,999,998"));
});

test("each tab draws the reason for its position", async ({ open }) => {
  const view = await open({ view: "stones" });
  const reason = view.locator("[data-figure=stones-reason]");
  await expect(reason).toContainText("The xor is 2");
  await view.getByRole("radio", { name: "Bash" }).check();
  await expect(reason).toContainText("14 = 3 × 4 + 2");
  await view.getByRole("radio", { name: "Ordered" }).check();
  await expect(reason).toContainText("Leading ones: 2");
  await expect(reason).toContainText("leaves one");
  await view.getByRole("radio", { name: "Subtraction" }).check();
  await enter(view.getByLabel("Allowed amounts"), "14、11、6、4");
  await expect(view).toContainText(/period 34 .* period 17/);
  await expect(view.getByLabel("Row length")).toHaveValue("34");
  await view.getByLabel("Row length").fill("17");
  await expect(view).toHaveAttribute("fold", "17");
});

test("illegal moves and bad rules name their cause and lose nothing", async ({ open }) => {
  const view = await open({ view: "stones", game: "subtraction", piles: "5" });
  for (const [label, typed, cause, good] of [
    ["Stones from pile 1", "2", "2 is not in the set"],
    ["Stones from pile 1", "6", "holds only 5"],
    ["Allowed amounts", "", "The set is empty"],
    ["Allowed amounts", "0 1", "cannot hold 0", "1 3"],
    ["Piles", "1,000,000", "one number or as several"],
    ["Piles", "3 <b>x</b>", "“<b>x</b>” is not a number", "6"],
  ]) {
    const field = view.getByRole("textbox", { name: label });
    await enter(field, typed);
    await expect(view.getByRole("alert")).toContainText(cause);
    await expect(field).toHaveValue(typed);
    if (good) await enter(field, good);
  }
  await expect(sizes(view)).toHaveText(["6"]);
  await view.getByRole("radio", { name: "Bash" }).check();
  await enter(view.getByLabel("Most per move"), "0");
  await expect(view.getByRole("alert")).toContainText("cannot be 0");
});

test("a link with impossible moves offers a new game", async ({ open }) => {
  const view = await open({ view: "stones", piles: "3 4", moves: "0-9" });
  await expect(view.getByRole("alert")).toContainText("holds only 3");
  await press(view, "New game");
  await expect(sizes(view)).toHaveText(["3", "4"]);
});

test("a batch is read in the chosen layout, and outlives a change of language", async ({
  open,
}) => {
  const view = await open({ view: "stones", mode: "batch" });
  const answers = view.getByRole("textbox", { name: "Answers" });
  await view.getByLabel("Positions").fill("2\n2\n４，４\n\n3\n[1, 2, 4]");
  await press(view, "Check");
  await expect(answers).toHaveValue("First\nFirst\nSecond\nFirst\nFirst\n");
  await view.getByLabel("Contest").check();
  await view.getByLabel("Write as").selectOption("Yes / No");
  await expect(answers).toHaveValue("No\nYes\n");

  await view.getByLabel("Positions").fill("1\n3\n4 4");
  await press(view, "Check");
  await expect(view.getByRole("alert")).toContainText("Line 2: The count of piles is 3, but 2");
  await view.evaluate((element) => element.setAttribute("lang", "zh-Hans"));
  await expect(view.getByRole("alert")).toContainText("第 2 行：堆数写的是 3");
});

test("500,000 pasted piles are checked without entering the text area", async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const view = await open({ view: "stones", mode: "batch" });
  await page.evaluate(() => navigator.clipboard.writeText("7 7\n1 2\n".repeat(125_000)));
  await view.getByLabel("Positions").press("ControlOrMeta+v");
  await expect(view).toContainText("All 1,000,000 characters are kept");
  await press(view, "Check");
  await expect(view.getByRole("status")).toHaveText(
    "250,000 positions: the first player wins 125,000.",
  );
  await press(view, "Copy");
  await expect(view).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied === "Second\nFirst\n".repeat(125_000)).toBe(true);
});

for (const theme of ["light", "dark"]) {
  test(`every tab fits 320 px and passes axe, in the ${theme} theme`, async ({ open, page }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    for (const tab of [...GAMES.map((game) => ({ game })), { mode: "batch" }]) {
      const view = await open({ view: "stones", theme, hints: "true", ...tab });
      if (tab.mode) {
        await view.getByLabel("Positions").fill("1e18 1");
        await press(view, "Check");
        await settled(view);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(321);
      expect(await axeFindings(page)).toEqual([]);
    }
  });
}
