import { stones } from "../../dist/api.js";
import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";
import { post, script } from "../support/host.js";

const GAMES = [
  "Bash",
  "Nim",
  "Ordered",
  "Staircase",
  "Wythoff",
  "Fibonacci",
  "Subtraction",
  "Octal",
];
const status = (view) => view.locator(".board .lead");
const sizes = (view) => view.locator(".pile b");
const choose = (view, name) => view.getByRole("radio", { name, exact: true }).check();
const stone = (view, pile, index) => view.locator(".pile").nth(pile).locator(".stone").nth(index);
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

for (const start of [
  { game: "wythoff", piles: "4 4" },
  { game: "fibonacci", piles: "7" },
  { game: "staircase", piles: "1 2 0" },
  { game: "octal", code: ".77", piles: "5" },
  { game: "octal", code: ".137", piles: "7" },
]) {
  test(`the hints win ${Object.values(start).join(" ")} to its end`, async ({ open }) => {
    const view = await open({ view: "stones", hints: "true", ...start });
    // The second click may find the game over, or another button under it.
    await playOut(view, () => view.locator(".chips button").first().dblclick());
    await expect(status(view)).toContainText("You win!");
  });
}

test("taps split a row of Kayles, and a link keeps the parts", async ({ open, page }) => {
  const view = await open({ view: "stones", game: "octal", piles: "8" });
  await expect(view.locator(".code")).toContainText("Take 1 or 2 from anywhere");
  for (const index of [4, 3]) await stone(view, 0, index).click();
  await expect(view.getByLabel("Leave on the left")).toHaveValue("3");
  await press(view, "Take");
  await expect(view).toHaveAttribute("moves", /^0-2-3 /);
  await page.reload();
  await expect(status(view)).toContainText("You can force a win");
  await choose(view, "Dawson’s chess");
  await expect(view.locator(".code dd")).toHaveCount(3);
  await enter(view.getByLabel("Leave on the left"), "1");
  await expect(view.getByRole("alert")).toContainText("takes 2 and leaves two piles");
});

test("a game and its chosen move outlast Hints, and the game a look elsewhere", async ({
  open,
  page,
}) => {
  const view = await open({ view: "stones", game: "wythoff", piles: "8 11" });
  await view.getByLabel("Both piles").check();
  await stone(view, 0, 4).click();
  await view.getByLabel("Hints").check();
  await expect(view.locator(".chips")).toHaveText("Take 4 from both piles");
  await expect(view.locator(".stone.chosen")).toHaveCount(8);
  await press(view, "Take");
  await expect(sizes(view)).toHaveText(["4", "6"]);
  for (const name of ["Fibonacci", "Check contest input", "Wythoff", "Play"]) {
    await choose(view, name);
  }
  await expect(sizes(view)).toHaveText(["4", "6"]);
  // Back can leave a game too.
  await enter(view.getByRole("textbox", { name: "Piles" }), "5 9");
  await expect(sizes(view)).toHaveText(["5", "9"]);
  await page.evaluate(() => history.go(-3));
  await expect(view).toHaveAttribute("game", "fibonacci");
  await choose(view, "Wythoff");
  await choose(view, "Play");
  await expect(sizes(view)).toHaveText(["5", "9"]);
});

test("the mex is stepped through, and a long list of hints opens whole", async ({ open }) => {
  const view = await open({ view: "stones", game: "octal", mex: "3", piles: "400", hints: "on" });
  const mex = view.locator("[data-figure=mex]");
  await mex.getByRole("button", { name: "more" }).click();
  await expect(mex.locator("desc")).toContainText(/pile of 4, .* \{0, 2, 3\}.* is 1/);
  await expect(mex).toContainText("1+2");
  await expect(view).toHaveAttribute("mex", "4");
  await expect(view).toContainText("period 12 from size 71");

  const { moves } = await stones({ game: "octal", code: ".77", piles: [400] });
  const hints = view.locator(".chips button");
  await expect(hints).toHaveCount(6);
  await view.getByText(`More of the ${moves.length} winning moves`).click();
  await expect(hints).toHaveCount(moves.length);
  await hints.last().click();
  const { take, leave } = moves.at(-1);
  await expect(view).toHaveAttribute("moves", new RegExp(`^0-${take}-${leave[0]}\\b`));
});

test("an unsolved code shows how far the search got, and can be stopped", async ({ open }) => {
  const view = await open({ view: "stones", game: "octal" });
  const period = view.locator(".period");
  const reached = async () =>
    Number((await period.locator(".lead").textContent()).replace(/\D/g, ""));
  await enter(view.getByLabel("Octal code"), ".6");
  await expect(period.getByRole("progressbar")).toBeVisible();
  await expect(status(view)).toContainText("Your move");
  await press(period, "Stop");
  await expect(period).toContainText(/No period up to size [\d,]+\. Stopped/);
  const before = await reached();
  await press(period, "Continue");
  await expect.poll(reached).not.toBe(before);
  expect(await reached()).toBeGreaterThan(before);
  await enter(view.getByLabel("Octal code"), ".68");
  await expect(view.getByRole("alert")).toContainText("“8” is not an octal digit");
});

test("the computer wins a lost position, played by keyboard alone @firefox", async ({
  open,
  page,
}) => {
  const view = await open({ view: "stones", game: "nim", piles: "2 2" });
  await expect(status(view)).toContainText("a losing position");
  await view.getByRole("radio", { name: "Pile 1" }).focus();
  for (const key of ["ArrowDown", "Tab"]) await page.keyboard.press(key);
  await expect(view.getByLabel("From pile 2")).toBeFocused();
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
  await stone(view, 2, 1).click();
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
  await enter(view.getByLabel("From pile 1"), "2");
  await expect(sizes(view)).toHaveText(Array(2).fill("999,999,999,999,999,998"));
});

test("each game draws the reason for its position", async ({ open, page }) => {
  const view = await open({ view: "stones" });
  const reason = view.locator(".position figure");
  await expect(reason).toContainText("The xor is 2");
  await view.getByRole("radio", { name: "Bash" }).check();
  await expect(reason).toContainText("14 = 3 × 4 + 2");
  await view.getByRole("radio", { name: "Ordered" }).check();
  await expect(reason).toContainText("Front 1s: 2");
  await expect(reason).toContainText("leaves one");
  await choose(view, "Staircase");
  await expect(reason).toContainText(/xor is 2.*Step 1.*Step 3.*Step 5/);
  await choose(view, "Wythoff");
  await expect(reason).toContainText("3φ rounds down to 4. The smaller pile is 8, not 4");
  await choose(view, "Fibonacci");
  await expect(reason).toContainText("20 = 13 + 5 + 2");
  await enter(view.getByLabel("First move, at most"), "1");
  await expect(reason).toContainText("The least term, 2, is out of reach");
  await choose(view, "Subtraction");
  await enter(view.getByLabel("Allowed amounts"), "14、11、6、4");
  await expect(view).toContainText(/period 34 .* period 17/);
  await expect(view.getByLabel("Row length")).toHaveValue("34");
  await view.getByLabel("Row length").fill("17");
  await expect(page).toHaveURL(/fold=17/);
});

test("a word of art leads to its place in the lesson, from a host's post too", async ({
  page,
  site,
  blog,
}) => {
  const element = '<number-bomb view="stones" game="subtraction" lang="en"></number-bomb>';
  await page.goto(post(blog, script(site) + element));
  for (const [name, anchor] of [
    [/^xor/, "xor"],
    [/^mex/, "mex"],
    [/^Grundy value/, "grundy"],
    [/^period/, "repeat"],
  ]) {
    const link = new URL(await page.getByRole("link", { name }).first().getAttribute("href"));
    expect([link.origin, link.searchParams.get("essay"), link.hash]).toEqual([
      new URL(site.url).origin,
      "stones",
      `#${anchor}`,
    ]);
  }
});

test("illegal moves and bad rules name their cause and lose nothing", async ({ open }) => {
  const view = await open({ view: "stones", game: "subtraction", piles: "5" });
  for (const [label, typed, cause, good] of [
    ["From pile 1", "2", "2 is not in the set"],
    ["From pile 1", "6", "holds only 5"],
    ["Allowed amounts", "", "The set is empty"],
    ["Allowed amounts", "0 1", "cannot hold 0", "1 3"],
    ["Piles", "", "Type at least one number"],
    ["Piles", "3,,3", "A cell is blank"],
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
  await expect(view.getByRole("alert")).toContainText(/Most per move.*“0” is too small.* 1/);
});

test("a bad option gives no verdict, and stays with its own game", async ({ open }) => {
  const view = await open({ view: "stones", game: "fibonacci", reach: "few" });
  await expect(view.getByRole("alert")).toContainText(/First move, at most.*“few”/);
  await expect(status(view)).toHaveCount(0);
  await choose(view, "Nim");
  await expect(sizes(view)).toHaveText(["3", "4", "5"]);
  await expect(view.getByRole("alert")).toHaveCount(0);
  await enter(view.getByRole("textbox", { name: "Piles" }), "12");
  await view.getByLabel("From pile 1").fill("1e1");
  await expect(view.locator(".stone.chosen")).toHaveCount(10);
  await view.evaluate((element) => element.setAttribute("misere", "ture"));
  await expect(view.getByRole("alert")).toContainText("“ture”");
  await expect(status(view)).toHaveCount(0);
  await choose(view, "Fibonacci");
  await expect(view.getByLabel("First move, at most")).toHaveValue("few");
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
  await press(view, /^One a line/);
  await expect(answers).toHaveValue("First\nFirst\nSecond\nFirst\nFirst\n");
  await expect(view).toContainText("The first case was read as the piles [2].");
  await expect(view).toContainText("This text fits the layout “Contest”");
  await press(view, "Read it that way");
  await view.getByLabel("Write as").selectOption("Yes / No");
  await expect(answers).toHaveValue("No\nYes\n");

  await view.getByLabel("Positions").fill("1\n3\n4 4");
  await press(view, "Check");
  await expect(view.getByRole("alert")).toContainText("Line 2: The count of piles is 3, but 2");
  await view.evaluate((element) => element.setAttribute("lang", "zh-Hans"));
  await expect(view.getByRole("alert")).toContainText("第 2 行：堆数写的是 3");
});

test("a link's default layout gives a contest's input no answers until one is chosen", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const view = await open({ view: "stones", mode: "batch", layout: "lines" });
  const answers = view.getByRole("textbox", { name: "Answers" });
  await view.getByLabel("Positions").fill("3\n3\n3 4 5\n2\n2 2\n3\n1 2 3");
  await press(view, "Check");
  for (const name of [/^Contest/, /^One a line/]) {
    await expect(view.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
  }
  await expect(answers).toHaveCount(0);
  await press(view, /^Contest/);
  await expect(answers).toHaveValue("First\nSecond\nSecond\n");

  await view.getByLabel("Layout").selectOption("Another…");
  await enter(view.getByLabel("Pattern"), "count pils");
  await expect(view.getByRole("alert")).toContainText("“pils” is not a word of a pattern");
  await enter(view.getByLabel("Pattern"), "cases count piles");
  await expect(answers).toHaveValue("First\nSecond\nSecond\n");
});

test("a text may state its own rules, and a second Check keeps its answers", async ({ open }) => {
  const view = await open({ view: "stones", mode: "batch", game: "bash", layout: "pairs" });
  const answers = view.getByRole("textbox", { name: "Answers" });
  await expect(view.getByLabel("Most per move")).toHaveCount(0);
  await view.getByLabel("Positions").fill("2\n12 5\n7 7");
  await press(view, "Check");
  await expect(view).toContainText("the piles [12], with m = 5");
  const shown = await answers.elementHandle();
  await press(view, "Check");
  await settled(view);
  expect(await shown.evaluate((area) => area.isConnected && area.value)).toBe("Second\nFirst\n");
  for (const name of ["Nim", "Bash"]) await choose(view, name);
  await expect(view.getByLabel("Layout")).toHaveValue("pairs");

  await choose(view, "Subtraction");
  await view.getByLabel("Layout").selectOption("Contest");
  await view.getByLabel("Positions").fill("2 3 4\n2\n1 7\n2 3 6\n0");
  await press(view, "Check");
  await expect(view.getByRole("alert")).toContainText("Line 1");
  await press(view, "Read it that way");
  await expect(view).toContainText("the piles [7], with the amounts [3, 4]");
  await expect(answers).toHaveValue("Second\nFirst\n");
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

test("every game fits 320 px and passes axe, in the two themes by turns", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const view = await open({ view: "stones", hints: "true" });
  for (const [index, name] of [...GAMES, "Check contest input"].entries()) {
    const theme = index % 2 ? "dark" : "light";
    await view.evaluate((element, theme) => element.setAttribute("theme", theme), theme);
    await choose(view, name);
    if (!GAMES.includes(name)) {
      await view.getByLabel("Positions").fill("1 1\n1e18");
      await press(view, "Check");
    }
    await settled(view);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(321);
    expect(await axeFindings(page)).toEqual([]);
  }
});
