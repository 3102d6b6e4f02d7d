// The page around the tools: its address, history, header and settings.

import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";

const TOOLS = ["cycle", "odds", "explore", "proof", "play", "advise", "stones"];
const element = (page, view) => page.locator(`number-bomb[view=${view}]`);
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));
const nav = (page, name) => page.getByRole("navigation").getByRole("link", { name, exact: true });

test("a link opens its tool, and Back, Forward and reload restore it @firefox", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/index.html?view=odds&players=3&n=11&lang=en`);
  const odds = element(page, "odds");
  const first = odds.locator(".value").first();
  await expect(first).toContainText("5 / 11");
  await expect(first).toBeInViewport();
  await enter(odds.getByLabel("Numbers in play"), "1万");
  await expect(first).toContainText("/ 10,000");
  await nav(page, "Proof").click();
  await expect(odds).toHaveCount(0);
  await element(page, "proof").getByLabel("Help next").check();
  expect(await page.evaluate(() => location.search)).toMatch(/view=proof.*ties=help-next/);

  await page.reload();
  await expect(element(page, "proof")).toContainText("The period 12 is proved");
  await nav(page, "Odds").click();
  await expect(odds).toHaveAttribute("n", "1万");
  await page.evaluate(() => history.go(-2));
  await expect(element(page, "proof")).toContainText("The period 36 is proved");
  await page.evaluate(() => history.go(-2));
  await expect(first).toContainText("5 / 11");
  await expect(odds.getByLabel("Numbers in play")).toHaveValue("11");
  await page.evaluate(() => history.forward());
  await expect(first).toContainText("/ 10,000");
});

test("Back undoes a change, and a new theme does not pause work", async ({ page, site }) => {
  await page.goto(`${site.url}/?view=odds&lang=en`);
  const players = page.getByLabel("Players", { exact: true });
  await page.getByLabel("One player more").click();
  await page.getByLabel("One player more").click();
  await page.evaluate(() => history.back());
  await expect(players).toHaveValue("4");

  await enter(page.getByLabel("Numbers in play"), "3e7");
  await expect(page.locator(".progress")).toBeVisible();
  await page.getByLabel("Dark theme").click();
  await expect(page.locator(".value").first()).toContainText("25.00%", { timeout: 90_000 });
});

test("a link sets the element's options, and no other attribute", async ({ page, site }) => {
  await page.goto(`${site.url}/?players=4&n=50&class=x&hidden=1&style=color:red&lang=en`);
  const names = await element(page, "odds").evaluate((node) => node.getAttributeNames());
  expect(names.sort()).toEqual(["lang", "n", "players", "view"]);
});

test("a drag is one step of the Back button", async ({ page, site }) => {
  await page.goto(`${site.url}/?view=cycle&lang=en`);
  await enter(page.getByLabel("Marked size"), "601");
  await settled(element(page, "cycle"));
  const before = await page.evaluate(() => history.length);
  const width = page.getByRole("slider", { name: "Row width" });
  for (let step = 0; step < 4; step++) await width.press("ArrowRight");
  expect(await page.evaluate(() => [history.length, location.search])).toEqual([
    before + 1,
    expect.stringContaining("fold=39"),
  ]);
});

for (const query of ["view=cycle&lang=en", "lang=en", "lang=zh-Hans"]) {
  test(`the place in ?${query} survives a reload, and a link followed by Back`, async ({
    page,
    site,
  }) => {
    const loaded = () =>
      page.locator("[data-figure=wheel] svg").first().waitFor({ state: "attached" });
    const expectPlace = async () => {
      await expect.poll(() => scrolled(page)).toBe(900);
      await loaded();
      expect(await scrolled(page)).toBe(900);
    };
    const leaveAndReturn = async () => {
      await page
        .locator("nav .row a")
        .nth(3)
        .evaluate((link) => link.click());
      await settled(element(page, "proof"));
      expect(await scrolled(page)).toBe(0);
      await page.goBack();
    };
    await page.goto(`${site.url}/?${query}`);
    await loaded();
    await page.evaluate(() => scrollTo(0, 900));
    // Only after a reload does a view know its height in advance.
    for (const step of [leaveAndReturn, () => page.reload(), leaveAndReturn]) {
      await step();
      await expectPlace();
    }
  });
}

test("Tab goes through the header without scrolling, and its switches are 44 px", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/?lang=en`);
  for (let stop = 0; stop < TOOLS.length + 4; stop++) {
    await page.keyboard.press("Tab");
    const box = await page.locator("header :focus").boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    expect(await scrolled(page)).toBe(0);
  }
});

test("on a phone every tool is in one menu, whole", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${site.url}/?lang=en`);
  await page.getByText("Tools", { exact: true }).click();
  const all = await page.getByRole("navigation").getByRole("link").all();
  expect(all).toHaveLength([...TOOLS, "lesson"].length);
  for (const link of all) await expect(link).toBeInViewport({ ratio: 1 });
  await nav(page, "Stones").click();
  await settled(element(page, "stones"));
  await expect(nav(page, "Stones")).toBeHidden();
});

for (const [browserLanguage, title] of [
  ["zh-TW", "終極密碼"],
  ["C", "Number Bomb"],
]) {
  test(`the language ${browserLanguage} is chosen from the browser`, async ({ page, site }) => {
    await page.addInitScript(
      (tag) => Object.defineProperty(navigator, "languages", { value: [tag] }),
      browserLanguage,
    );
    await page.goto(`${site.url}/?view=odds`);
    await expect(page.locator("header .home")).toHaveText(title);
    await expect(element(page, "odds").locator(".foot")).toContainText(title);
  });
}

test("switching language and theme keeps what was entered, and translates errors", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/?view=odds&n=1,00&lang=en&theme=light`);
  await page.getByLabel("Dark theme").click();
  await page.getByLabel("Language").selectOption("zh-Hant");
  await expect(element(page, "odds").getByRole("alert")).toContainText("「1,00」的分節不對");
  await expect(element(page, "odds").locator(".frame")).toHaveAttribute("data-theme", "dark");
  expect(await page.evaluate(() => location.search)).toContain("lang=zh-Hant&theme=dark");
});

test("an unknown view is named, with a way on", async ({ page, site }) => {
  await page.goto(`${site.url}/?view=od&lang=en`);
  await expect(page.getByRole("alert")).toContainText("“od” is not one of: cycle, odds");
  await nav(page, "Cycle").click();
  await expect(element(page, "cycle").locator(".lead")).toContainText("every 36");
});

for (const [theme, lang, width] of [
  ["light", "en", 1000],
  ["dark", "en", 320],
  ["dark", "zh-Hans", 1000],
  ["light", "zh-Hant", 320],
]) {
  test(`${theme}, ${lang}, ${width} px: axe finds nothing, nothing overflows, nothing is fetched`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${site.url}/?view=stones&theme=${theme}&lang=${lang}`);
    for (const view of TOOLS) {
      await page.locator(`nav .row a[href*="view=${view}"]`).dispatchEvent("click");
      await settled(element(page, view));
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      expect(fetched.filter((url) => url.startsWith("http"))).toEqual([]);
      const overflow = ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth;
      for (const box of await page.locator("html, .frame").all())
        expect(await box.evaluate(overflow), view).toBe(0);
      expect(await axeFindings(page), view).toEqual([]);
    }
  });
}

test("the menu opens the odds on an uneven table, and a stone game keeps its heading", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1000, height: 700 });
  await page.goto(`${site.url}/?view=stones&game=wythoff&lang=en`);
  expect((await page.locator("h1").boundingBox()).height).toBeGreaterThan(20);
  await nav(page, "Odds").click();
  await expect(element(page, "odds").locator(".value").first()).toHaveText("3%");
});

test("the address keeps up with a long run of quick changes", async ({ page, site }) => {
  // Chromium drops writes past 200 in ten seconds, except under test. Safari allows half as many.
  await page.addInitScript(() => {
    let writes = 0;
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...entry) => {
        setTimeout(() => writes--, 10_000);
        if (++writes <= 100) write(...entry);
      };
    }
  });
  await page.goto(`${site.url}/?figure=seats&n=5&lang=en`);
  await page.getByLabel("One player more").evaluate(async (more) => {
    const fewer = more.parentElement.querySelector("button");
    for (let step = 0; step <= 120; step++) {
      (step % 2 && step < 118 ? fewer : more).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page).toHaveURL(/players=6&/, { timeout: 5000 });
});

test.describe("a thumb on a slider", () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true });

  test("changes nothing if it scrolls, and sets it if it taps or drags", async ({ page, site }) => {
    await page.goto(`${site.url}/?figure=fold&fold=36&lang=en`);
    const [figure, slider] = [page.locator("number-bomb"), page.locator("input[name=fold]")];
    await slider.scrollIntoViewIfNeeded();
    const session = await page.context().newCDPSession(page);
    const swipe = async (share, dx, dy) => {
      const { x, y, width, height } = await slider.boundingBox();
      const at = (step) => [{ x: x + share * width + dx * step, y: y + height / 2 + dy * step }];
      const send = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", at(0));
      for (let step = 1; step <= 5; step++) await send("touchMove", at(step));
      await send("touchEnd", []);
    };
    await swipe(0.85, 0, 8);
    await expect(slider).toHaveValue("36");
    await expect(figure).toHaveAttribute("fold", "36");
    await swipe(0.5, 40, 0);
    await expect(figure).toHaveAttribute("fold", "72");
    // Unlike a bare touch, this waits for the page to stop moving.
    await slider.tap({ position: { x: 2, y: (await slider.boundingBox()).height / 2 } });
    await expect(figure).toHaveAttribute("fold", "6");
  });
});
