import { join } from "node:path";
import { pathToFileURL } from "node:url";
import links from "../fixtures/links.json" with { type: "json" };
import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";

const element = (page, view) => page.locator(`number-bomb[view=${view}]`);

/** Scrolls through the essay, so that every view starts. */
async function visitAll(page) {
  for (const view of await page.locator("number-bomb").all()) {
    await view.evaluate((node) => node.scrollIntoView());
    await settled(view);
  }
}

test("the first screen has the rules, a picture and the live cycle, opened from disk", async ({
  page,
}) => {
  await page.goto(`${pathToFileURL(join(DIST, "index.html"))}?lang=en`);
  await expect(page.getByText("whoever calls it loses")).toBeInViewport();
  await expect(page.getByRole("img", { name: "An example game" })).toBeInViewport();
  await expect(page.getByRole("slider", { name: "Each seat’s odds" })).toBeInViewport();
});

test("a link opens its view, and Back, Forward and reload restore every view", async ({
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
  await page.getByRole("link", { name: "Proof" }).click();
  await element(page, "proof").getByLabel("Help next").check();
  expect(await page.evaluate(() => location.search)).toMatch(/view=proof.*ties=help-next/);

  await page.reload();
  await expect(odds).toHaveAttribute("n", "1万");
  await expect(element(page, "proof")).toContainText("The period 12 is proved");
  await page.evaluate(() => history.back());
  await expect(element(page, "proof")).toContainText("The period 36 is proved");
  await page.evaluate(() => history.go(-2));
  await expect(first).toContainText("5 / 11");
  await expect(odds.getByLabel("Numbers in play")).toHaveValue("11");
  await page.evaluate(() => history.forward());
  await expect(first).toContainText("/ 10,000");
});

test("Back undoes a change in sight, and a new theme does not pause work", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/?lang=en`);
  await visitAll(page);
  const players = element(page, "odds").getByLabel("Players", { exact: true });
  await element(page, "odds").getByLabel("One player more").click();
  await page.evaluate(() => history.back());
  await expect(players).toHaveValue("3");
  await expect(players).toBeInViewport();

  const explore = element(page, "explore");
  await explore.getByRole("button", { name: "The published record" }).click();
  await page.getByLabel("Dark theme").click();
  await expect(explore.locator(".verdict")).toHaveText("No period up to 39,999,999.", {
    timeout: 90_000,
  });
});

test("stored links still open", async ({ page, site }) => {
  for (const [query, text] of links.links) {
    await page.goto(`${site.url}/index.html?${query}`);
    await expect(element(page, new URLSearchParams(query).get("view"))).toContainText(text);
  }
});

test("a drag is one step of the Back button", async ({ page, site }) => {
  await page.goto(`${site.url}/?lang=en`);
  await settled(element(page, "cycle"));
  const before = await page.evaluate(() => history.length);
  for (let step = 0; step < 4; step++) await page.getByLabel("Row width").press("ArrowRight");
  expect(await page.evaluate(() => [history.length, location.search])).toEqual([
    before + 1,
    expect.stringContaining("fold=39"),
  ]);
});

for (const [browserLanguage, title] of [
  ["zh-CN", "数字炸弹"],
  ["zh-TW", "終極密碼"],
  ["C", "Number Bomb"],
]) {
  test(`the language ${browserLanguage} is chosen from the browser`, async ({ page, site }) => {
    await page.addInitScript(
      (tag) => Object.defineProperty(navigator, "languages", { value: [tag] }),
      browserLanguage,
    );
    await page.goto(site.url);
    await expect(page.locator("h1")).toHaveText(title);
    await expect(element(page, "cycle").locator(".foot")).toContainText(title);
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

test("an unknown view is named, above a working page", async ({ page, site }) => {
  await page.goto(`${site.url}/?view=od&lang=en`);
  await expect(page.getByRole("alert")).toContainText("“od” is not one of: cycle, odds");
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
    await page.goto(`${site.url}/?theme=${theme}&lang=${lang}`);
    await visitAll(page);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(fetched.filter((url) => url.startsWith("http"))).toEqual([]);
    for (const details of await page.locator("figure:visible > details").all()) {
      await details.evaluate((node) => node.toggleAttribute("open", true));
      await expect(details.locator("tbody tr").first()).toBeAttached();
      // axe takes a minute over thousands of cells that are all alike.
      await details.locator("tbody").evaluate((body) => body.replaceChildren(body.rows[0]));
    }
    const overflow = ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth;
    for (const box of await page.locator("html, .frame").all())
      expect(await box.evaluate(overflow)).toBe(0);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await axeFindings(page)).toEqual([]);
  });
}
