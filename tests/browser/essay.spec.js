// The essay: its first screen, its prose, and the copy of it that the build writes into the HTML.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pythonPath } from "../support/browsers.js";
import { axeFindings, enter, expect, test } from "../support/fixtures.js";
import { holdSolver } from "../support/host.js";
import { DIST } from "../support/server.js";
import { saved, share } from "../support/share.js";

const PHONE = { width: 360, height: 720 };
const exhibit = (page, name) => page.locator(`[data-exhibit=${name}]`);
const after = (page, name) => page.locator(`[data-exhibit=${name}] + p`);

/** Brings a figure on screen, and waits until it is live. */
async function live(page, name) {
  await exhibit(page, name).scrollIntoViewIfNeeded();
  await expect(exhibit(page, name).locator(".stage > svg")).toBeVisible();
  return exhibit(page, name);
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
    test(`the first screen in ${lang}, from disk, has the rules, the repeat and a way to the plots`, async ({
      page,
    }) => {
      // The first plot needs no solver.
      await page.addInitScript(holdSolver);
      await page.goto(`${pathToFileURL(join(DIST, "index.html"))}?lang=${lang}`);
      const plot = exhibit(page, "opening").locator(".stage > svg");
      await expect(plot).toBeInViewport({ ratio: 1 });
      await expect(plot.getByText("36", { exact: true })).toHaveCount(3);
      await expect(page.locator("h1")).toContainText("36");
      await plot.press("ArrowRight");
      await expect(plot).toHaveAttribute("aria-valuenow", "601");
      await page.evaluate(() => window.release());
      const link = page.locator(".essay a").first();
      await expect(link).toBeInViewport({ ratio: 1 });
      await link.tap();
      await expect(page.locator("number-bomb[view=cycle] .lead")).toContainText("36");
    });
  }

  test("the prose follows its figure, by touch and by key, through Back and reload", async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}/?lang=en`);
    await expect(after(page, "seats")).toContainText("seat 1 loses 3% of the time, and seat 5");
    await (await live(page, "seats")).getByLabel("One player more").tap();
    await expect(after(page, "seats")).toContainText("With 7 players");

    const plot = (await live(page, "strip")).locator(".stage > svg");
    await expect(after(page, "strip")).toContainText(
      "games of 3 and 3, and the seats lose in 1, 2 and 4",
    );
    await plot.tap({ position: { x: 20, y: 100 } });
    await plot.press("ArrowRight");
    const chosen = /a call of 2 leaves games of 1 and 5.* would call 4 instead/;
    await expect(after(page, "strip")).toContainText(chosen);

    await page.getByRole("link", { name: "Read the proof in full" }).tap();
    await page.goBack();
    await page.reload();
    await live(page, "strip");
    await expect(after(page, "strip")).toContainText(chosen);
    const link = await (await share(exhibit(page, "strip"), site.url))("link");
    expect(link).toMatch(/figure=strip.*n=7.*call=2/);
  });
});

test("it reads with no script, and the live figures take over without a jump", async ({
  browser,
  site,
}) => {
  const places = async (scripted, viewport) => {
    const page = await browser.newPage({ viewport, locale: "en" });
    // Styles for a reader with no script would hide the handles, so the script alone is taken out.
    if (!scripted)
      await page.route("**/*", async (route) => {
        const html = await (await route.fetch()).text();
        await route.fulfill({
          contentType: "text/html",
          body: html.slice(0, html.lastIndexOf("<script>")),
        });
      });
    await page.goto(site.url);
    if (scripted) await page.locator("[data-exhibit=opening] .stage > svg").waitFor();
    const found = await page
      .locator("#bomb .essay > *")
      .evaluateAll((blocks) => blocks.map((block) => block.getBoundingClientRect().top));
    await page.close();
    return found;
  };
  for (const viewport of [PHONE, { width: 1000, height: 800 }]) {
    const [built, live] = [await places(false, viewport), await places(true, viewport)];
    expect(live).toHaveLength(built.length);
    // The round's height has a fraction of a pixel, which its stand-in leaves out.
    expect(live.filter((top, block) => Math.abs(top - built[block]) >= 1)).toEqual([]);
  }

  const page = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
  await page.goto(site.url);
  await expect(page.locator("#bomb")).toContainText("3 players × 12 numbers = 36");
  const figures = await page.locator("#bomb [data-exhibit]").count();
  await expect(page.getByRole("img", { name: /\w+ \w+/ })).toHaveCount(figures);
  await expect(page.locator("meta[property='og:title']")).toHaveAttribute("content", /every 36/);
  await page.close();
});

test("the checker, as it is shown, proves the period and refuses a wrong claim", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/?view=proof&lang=en`);
  const program = await page.locator(".checker code").textContent();
  await page.goto(`${site.url}/?lang=en`);
  expect(await page.locator(".checker code").textContent()).toBe(program);
  expect(program.split("\n").length).toBeLessThanOrEqual(22);
  const run = (input) => spawnSync(pythonPath, ["-"], { input, encoding: "utf8" });
  expect(run(program).stdout.trim()).toBe("period 36 from 511");
  expect(run(program.replace("511", "510")).stderr).toContain("AssertionError: 510");
});

test("the prose claims no more than its figure found", async ({ page, site }) => {
  await page.goto(`${site.url}/?lang=en`);
  await expect(after(page, "lopsided")).toContainText("On 11 numbers the seats lose in 5, 4 and 2");
  await expect((await live(page, "tree")).locator(".readout")).toHaveText(/^On 1–11.*5, 4, 2$/);
  await expect(after(page, "tree")).toContainText("seat 3 has to call only on 3 and 6 numbers");
  await expect(after(page, "ties")).toContainText(/of 36.*of 12.*of 6.*no period up to 10,000/);
  await enter((await live(page, "ties")).getByLabel("Players", { exact: true }), "30");
  await expect(after(page, "ties")).toContainText("at random gives fractions too long");
});

test("a split is animated, unless the reader asks for less motion", async ({ open, page }) => {
  const figure = await open({ figure: "strip", call: "3" });
  const motion = () =>
    figure
      .locator(".splits")
      .first()
      .evaluate((part) => getComputedStyle(part).animationName);
  expect(await motion()).toBe("drop");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await motion()).toBe("none");
});

test("a link to a chapter lands on it in any language @firefox", async ({ page, site }) => {
  for (const lang of ["en", "zh-Hans"]) {
    await page.goto(`${site.url}/?lang=${lang}#proof`);
    await expect(exhibit(page, "shift").locator(".stage > svg")).toBeInViewport();
    expect(Math.abs((await page.locator("#proof").boundingBox()).y)).toBeLessThan(30);
  }
});

for (const [theme, lang, width] of [
  ["light", "en", 320],
  ["dark", "zh-Hans", 1000],
]) {
  test(`${theme}, ${lang}, ${width} px: every figure comes alive, and axe finds nothing`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${site.url}/?theme=${theme}&lang=${lang}`);
    const names = await page
      .locator("[data-exhibit]")
      .evaluateAll((frames) => frames.map((frame) => frame.dataset.exhibit));
    for (const name of names) await live(page, name);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await axeFindings(page)).toEqual([]);
  });
}

test("the atlas is live before the solver, and the prose quotes it only for the goal on screen", async ({
  page,
  site,
}) => {
  await page.addInitScript(holdSolver);
  await page.goto(`${site.url}/?lang=en`);
  const atlas = await live(page, "atlas");
  await atlas.getByRole("slider").press("ArrowUp");
  await expect(atlas.locator(".readout")).toContainText("period 36");
  await expect(after(page, "atlas")).toBeVisible();
  await atlas.getByLabel("Find it").check();
  await expect(after(page, "atlas")).toBeHidden();
  await expect(atlas.locator(".cell")).toHaveCount(0);
});

test("Explore is a link like the others, and Back finds its place and focus in any language", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/?lang=en&theme=dark`);
  const link = (await live(page, "atlas")).getByRole("link");
  await link.focus();
  const { y } = await exhibit(page, "atlas").boundingBox();
  await link.press("Enter");
  await expect(page).toHaveURL(/view=explore.*theme=dark/);
  await page.locator("header select").selectOption("zh-Hans");
  await page.goBack();
  await expect(link).toBeFocused();
  await expect(link).toBeInViewport();
  await expect
    .poll(async () => Math.abs((await exhibit(page, "atlas").boundingBox()).y - y))
    .toBeLessThan(120);
});

test("a figure that the prose speaks for is saved with its title", async ({ page, site }) => {
  await page.goto(`${site.url}/?lang=en`);
  const opening = await live(page, "opening");
  await expect(opening.locator("figcaption")).toHaveCount(0);
  const title = await opening.getByRole("slider").getAttribute("aria-label");
  await share(opening);
  expect(String(await saved(page, opening, "SVG"))).toContain(`>${title}</text>`);
});

test("the real tables follow their handles", async ({ page, site }) => {
  await page.goto(`${site.url}/?lang=en`);
  for (const [name, opening, choice, chosen] of [
    ["habit", "seat 1 loses 24.47%", "Perfect", "seat 1 loses 3%"],
    ["gang", "seat 1 loses in 400 of 900 cases: 4 times in 9", "Seat 3", "seat 3 loses in 400"],
    ["lucky", "calls 4 and loses 16.67%", "None", "loses 21%"],
  ]) {
    await expect(after(page, name)).toContainText(opening);
    await (await live(page, name)).getByRole("radio", { name: choice }).check();
    await expect(after(page, name)).toContainText(chosen);
  }
});
