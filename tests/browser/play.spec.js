import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";
import { FRESH, field, gameIn, inPlay, PHONE, press, saved, status } from "../support/party.js";

const openReview = (view) => view.getByText("The round in figures").click();

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  // On a busy machine, a link to a long table asks before it goes on.
  await page.addLocatorHandler(press(page, "Compute"), (button) => button.click());
});

/** Skips the bots' pauses until the status matches `pattern`. */
async function skipBots(view, pattern) {
  const skip = () =>
    view
      .page()
      .clock.fastForward(2000)
      .then(() => status(view).innerText());
  await expect.poll(skip, { intervals: [20] }).toMatch(pattern);
}

/** Takes the reader's turns with `call(middle)` until someone is hit. */
async function playToTheEnd(view, call) {
  for (;;) {
    await skipBots(view, /Your turn|Boom/);
    const before = await status(view).innerText();
    if (before.includes("Boom")) return;
    const [low, high = low] = (await view.locator(".game .range").innerText()).split(" – ");
    await call(Math.floor((Number(low) + Number(high)) / 2));
    await expect(status(view)).not.toHaveText(before, { useInnerText: true });
  }
}

/** Opens the page's address in a tab of its own, which shares no state with the first. */
async function expectLinkToReopen(page, view) {
  await openReview(view);
  await expect(view.locator(".calls li").last()).toContainText("that was it");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(status(other)).toHaveText(await status(view).textContent());
  await openReview(other);
  await expect(other.locator(".calls li")).toHaveText(
    await view.locator(".calls li").allTextContents(),
  );
  await other.close();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by touch, reopened from its link", async ({ open, page }) => {
    const view = await open({ view: "play" });
    await press(view, "Start the game").tap();
    await playToTheEnd(view, async (middle) => {
      // The phone's keyboard would cover the board.
      await expect(field(view)).not.toBeFocused();
      const slider = view.getByRole("slider", { name: "Pick a number" });
      await ((await slider.isVisible()) ? slider : press(view, String(middle))).tap();
      await press(view, "Call").tap();
      // A call that hits the bomb takes the field away.
      await expect(field(view).and(view.locator(":focus"))).toHaveCount(0);
    });
    await expectLinkToReopen(page, view);
  });

  test("a tap on the slider's resting thumb picks the middle", async ({ open }) => {
    const view = await open({ view: "play", low: "1", high: "23" });
    await press(view, "Start the game").tap();
    await view.getByRole("slider", { name: "Pick a number" }).tap();
    await expect(field(view)).toHaveValue("12");
  });

  test("twelve seats hold at 320 px, with targets of 44 px", async ({ open, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    const view = await open({ ...saved.games.twelveSeats.link, hints: "on" });
    // After seat 1's call a person is next, so the board stands still.
    await press(view, "Undo").tap();
    await expect(status(view)).toContainText("Seat 1 to call");
    await enter(field(view), "9985");
    await expect(view.locator(".tiles button")).toHaveCount(14);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    for (const target of await view.locator(".game button:visible").all()) {
      const { width, height } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });
});

test("a whole game by keyboard alone, reopened from its link", async ({ open, page }) => {
  const view = await open({ view: "play" });
  const entries = await page.evaluate(() => history.length);
  for (let stop = 0; stop < 3; stop++) await page.keyboard.press("Tab");
  await expect(press(view, "Start the game")).toBeFocused();
  await page.keyboard.press("Enter");
  await playToTheEnd(view, async (middle) => {
    await expect(field(view)).toBeFocused();
    await page.keyboard.type(`${middle}\n`);
  });
  await expect(status(view)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(press(view, "Next round")).toBeFocused();
  expect(await page.evaluate(() => history.length)).toBeLessThanOrEqual(entries + 1);
  await expectLinkToReopen(page, view);
});

test("every saved link of version 1 opens, and takes no focus", async ({ open, page }) => {
  for (const { link, shows } of Object.values(saved.games)) {
    const view = await open(link);
    for (const text of shows) await expect(status(view)).toContainText(text);
    expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  }
});

test("a damaged link says so, keeps the set-up, and a new game starts", async ({ open, page }) => {
  const { game } = saved.games.againstBots.link;
  const garbled = [game.slice(0, -9), game.replace("20-90", "21-90"), "<b>", "."];
  for (const { link, shows } of [
    ...Object.values(saved.refused),
    ...garbled.map((game) => ({ link: { view: "play", names: "Ann", game }, shows: ["damaged"] })),
  ]) {
    const view = await open(link);
    await expect(view.getByRole("alert")).toContainText(shows[0]);
    expect(gameIn(page)).toBe(link.game);
  }
  await press(page, "Start the game").click();
  await expect(status(page)).toContainText("Ann to call");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a bad call names its cause and loses nothing", async ({ open }) => {
  const view = await open(FRESH);
  await enter(field(view), "５０");
  await expect(inPlay(view)).toHaveText("51 – 100");
  for (const [typed, cause] of [
    ["50", "50 is not in play. Call a number from 51 to 100."],
    ["", "Enter a whole number"],
    ["6.5", "not a whole number"],
    ["<i>", "“<i>” is not a number"],
  ]) {
    await enter(field(view), typed);
    await expect(view.getByRole("alert")).toContainText(cause);
    await expect(field(view)).toHaveValue(typed);
    await expect(status(view)).toContainText("Seat 2 to call");
  }
  await enter(field(view), "63");
  await expect(status(view)).toContainText("Seat 2 hit the bomb");
});

test("the set-up takes names as text, and refuses a bad range", async ({ open }) => {
  const view = await open({ view: "play" });
  await view.getByText("Players, range and rules").click();
  await view.getByLabel("Players").selectOption("2");
  await view.locator("[name=seat2]").selectOption("person");
  await enter(view.getByLabel("Name for Seat 1"), "<b>**A,%2C**</b>");
  await view.getByLabel("Wins").check();
  for (const [high, cause] of [
    ["0", "runs backwards"],
    ["1e6", "The limit is 100,000"],
  ]) {
    await enter(view.getByLabel("Highest number"), high);
    await press(view, "Start the game").click();
    await expect(view.getByRole("alert")).toContainText(cause);
  }
  await enter(view.getByLabel("Highest number"), "1");
  await settled(view);
  await press(view, "Start the game").click();
  await press(view, "Call").click();
  await expect(view.locator(".outcome")).toHaveText("<b>**A,%2C**</b> found it and won!");
});

test("hints and the review give the solver's figures", async ({ open }) => {
  const view = await open(FRESH);
  for (const [call, left] of [
    ["65", "1 – 64"],
    ["61", "62 – 64"],
  ]) {
    await enter(field(view), call);
    await expect(inPlay(view)).toHaveText(left);
  }
  const chances = view.locator(".game .chance");
  await expect(chances.first()).toBeHidden();
  await view.evaluate((element) => element.setAttribute("hints", "banana"));
  await expect(view.getByLabel("Hints")).not.toBeChecked();
  await view.getByLabel("Hints").check();
  await expect(view.locator(".tiles small")).toHaveText(["67%", "★33%", "67%"]);
  await expect(chances).toHaveText(["33.3%", "66.7%"]);
  await view.getByRole("slider", { name: "Every call" }).press("End");
  await expect(field(view)).toHaveValue("64");
  await expect(chances).toHaveText(["66.7%", "33.3%"]);
  await press(view, "Call").click();
  await expect(inPlay(view)).toHaveText("62 – 63");
  await enter(field(view), "63");
  await openReview(view);
  await expect(view.locator(".measures").nth(2).locator("span")).toHaveText([
    "Best 63",
    "Gave up 33.3",
    "Luck −16.7",
    "Paid by Seat 1 33.3",
  ]);
});

test("undo goes back past the bots, and a game that was left can be resumed", async ({
  open,
  page,
}) => {
  const view = await open(saved.games.againstBots.link);
  await press(view, "New game").click();
  await press(view, "Back to the last game").click();
  await expect(inPlay(view)).toHaveText("51 – 69");
  await press(view, "Undo").click();
  await expect(inPlay(view)).toHaveText("1 – 100");
  await expect(press(view, "Undo")).toBeDisabled();
  await page.reload();
  await expect(inPlay(view)).toHaveText("1 – 100");
});

test("each game draws afresh, and its link does not spell out the number", async ({
  open,
  page,
}) => {
  const view = await open({ view: "play", seats: "Person, person", low: "777001", high: "777009" });
  const games = new Set();
  for (let count = 0; count < 3; count++) {
    await press(view, "Start the game").click();
    await expect(status(view)).toBeVisible();
    await expect.poll(() => gameIn(page)).toMatch(/^3\.777001-777009\.aw\.hh\._\.\./);
    await enter(field(view), "777001");
    await expect
      .poll(() => gameIn(page))
      .toMatch(/^[23]\.777001-777009\.aw\.hh\.[0-9a-z]+\.777001\./);
    games.add(gameIn(page).split(".")[4]);
    await press(view, "New game").click();
  }
  expect(games.size).toBe(3);
});

test("in a blog a game survives a reload, and runs without storage @firefox", async ({
  page,
  site,
  blog,
}) => {
  const post = (script) =>
    blog.publish(
      `<!doctype html><script>${script}</script><script src="${site.url}/embed.js"></script>
      <number-bomb view="play" lang="en" game="${FRESH.game}"></number-bomb>`,
    );
  await page.goto(post(""));
  await enter(field(page), "50");
  await expect(inPlay(page)).toHaveText("51 – 100");
  await page.reload();
  await expect(inPlay(page)).toHaveText("51 – 100");

  await page.goto(
    post(
      `Object.defineProperty(window, "sessionStorage", { get() { throw new Error("forbidden"); } })`,
    ),
  );
  await enter(field(page), "70");
  await expect(inPlay(page)).toHaveText("1 – 69");
});

test("a change of language keeps the game and the number being typed", async ({ open }) => {
  const view = await open(saved.games.againstBots.link);
  await field(view).fill("55");
  for (const [lang, news] of [
    ["zh-Hans", "半仙报 70，大了"],
    ["zh-Hant", "半仙喊 70，太大"],
  ]) {
    await view.evaluate((element, lang) => element.setAttribute("lang", lang), lang);
    await expect(status(view)).toContainText(news);
    await expect(view.locator("[name=call]")).toHaveValue("55");
  }
});

test("reduced motion stills the reveal", async ({ open, page }) => {
  const view = await open(saved.games.finished.link);
  await expect(view.locator(".burst")).toHaveCSS("animation-name", "burst");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(view.locator(".burst")).toHaveCSS("animation-name", "none");
});

test("axe-core finds nothing before, during or after a game", async ({ open, page }) => {
  for (const theme of ["light", "dark"]) {
    const view = await open({ view: "play", theme });
    await view.getByText("Players, range and rules").click();
    expect(await axeFindings(page)).toEqual([]);
    for (const { link } of [saved.games.againstBots, saved.games.finished]) {
      await open({ ...link, hints: "on", theme });
      if (link === saved.games.finished.link) await openReview(view);
      expect(await axeFindings(page)).toEqual([]);
    }
  }
});

test("a long table shows progress, stops, and leaves the set-up usable", async ({ open }) => {
  const seats = `${"person,".repeat(11)}edge`;
  const view = await open({ view: "play", seats, high: "100000" });
  await press(view, "Start the game").click();
  await press(view, "Stop").click();
  await expect(press(view, "Continue")).toBeVisible();
  await view.getByText("Players, range and rules").click();
  await press(view, "0 – 99").click();
  await press(view, "Start the game").click();
  await expect(inPlay(view)).toHaveText("0 – 99");
});

test("a table of bots plays itself out", async ({ open }) => {
  const view = await open({ view: "play", seats: "edge,perfect", high: "3" });
  await press(view, "Start the game").click();
  await skipBots(view, /hit the bomb/);
  await openReview(view);
  await expect(view.locator(".calls li").first()).toContainText("Inch called 1");
});

test("a bot that ends the game leaves the host page where it is", async ({ page, site, blog }) => {
  await page.goto(
    blog.publish(`<!doctype html><script src="${site.url}/embed.js"></script>
      <number-bomb view="play" lang="en" seats="edge,edge" high="1"></number-bomb>
      <div style="height: 5000px"></div>`),
  );
  const view = page.locator("number-bomb");
  await settled(view);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(view, "Start the game").press("Enter");
  await expect(field(view)).toBeFocused();
  await page.evaluate(() => scrollTo(0, 3000));
  await skipBots(view, /hit the bomb/);
  await expect(status(view)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(3000);
});

test("the Enter that ends a composition makes no call", async ({ open }) => {
  const view = await open(FRESH);
  await field(view).fill("50");
  await field(view).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await settled(view);
  await enter(field(view), "70");
  await expect(inPlay(view)).toHaveText("1 – 69");
});
