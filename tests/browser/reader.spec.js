// What a reader may have set up: a page translator, a large font, forced colours or a printer.

import { enter, expect, settled, test } from "../support/fixtures.js";
import { ELEMENT, expectAnswer, post, script } from "../support/host.js";
import { difference, share } from "../support/share.js";

/** Runs in a page. Like Chrome's translator, it swaps each text for a `<font>`, and new text too. */
function translate(element) {
  const root = element.shadowRoot ?? element;
  const sweep = () => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const [index, node] of nodes.entries()) {
      if (!node.data.trim() || node.parentElement.closest("font, svg, [translate=no]")) continue;
      const font = Object.assign(document.createElement("font"), { textContent: node.data });
      if (index % 2) node.before(font);
      if (index % 2) node.remove();
      else node.replaceWith(font);
    }
  };
  sweep();
  setInterval(sweep, 50);
}

test.describe("under a page translator", () => {
  const words = (element) => element.locator(".view").evaluate((view) => view.textContent);

  for (const [state, label, typed] of [
    [{ view: "odds", n: "11" }, "Numbers in play", ["100", "x", "7"]],
    [{ view: "stones", game: "nim" }, "Piles", ["1 2 3", "5 9"]],
  ])
    test(`${state.view} says what it would without @firefox`, async ({ open }) => {
      const expected = [];
      for (const translated of [false, true]) {
        const view = await open(state);
        if (translated) await view.evaluate(translate);
        for (const [index, text] of typed.entries()) {
          await enter(view.getByRole("textbox", { name: label }), text);
          await settled(view);
          if (!translated) expected.push(await words(view));
          else await expect.poll(() => words(view)).toBe(expected[index]);
        }
        if (translated) await expect(view.locator(".label font").first()).toBeAttached();
      }
    });

  test("the essay is translated, and still follows its controls", async ({ page, site }) => {
    await page.goto(`${site.url}/?lang=en`);
    await page.locator("body").evaluate(translate);
    await expect(page.locator("h1 font")).toBeVisible();
    await page.getByLabel("Language").selectOption("zh-Hans");
    await expect(page.locator("header .home")).toHaveText("数字炸弹");
    await expect(page.locator(".essay > p").first()).not.toContainText(/[a-z]{4}/);
  });
});

test("it follows the reader's font and not the host's, and picks where it is pressed @chromium", async ({
  page,
  site,
  blog,
}) => {
  const url = post(blog, `<style>html { font-size: 62.5% }</style>${script(site)}${ELEMENT}`);
  const sizes = async () => {
    await page.goto(url);
    await expectAnswer(page);
    const boxes = [".foot span", ".value"].map((name) => page.locator(name).first().boundingBox());
    return (await Promise.all(boxes)).map(({ height }) => height);
  };
  const usual = await sizes();
  expect(usual[0]).toBe(13 * 1.5);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const [index, size] of (await sizes()).entries())
    expect(size / usual[index]).toBeCloseTo(2, 0);

  // For a moment the view is cut to the height that it had in the smaller font.
  await expect(page.locator("number-bomb [style*=clip]")).toHaveCount(0);
  const last = page.locator(".value").nth(2);
  await last.scrollIntoViewIfNeeded();
  const { x, y } = await last.boundingBox();
  await page.mouse.click(x, y + 5);
  await expect(page.locator(".readout").first()).toContainText("Seat 3");
  await share(page);
  await expect(page.getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 360, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("in forced colours, plots and seats keep theirs, and a choice shows @chromium", async ({
  open,
  page,
}) => {
  const view = await open({ view: "explore", n: "100", theme: "light" });
  const plot = view.locator(".stage").first();
  const usual = await plot.screenshot();
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  // Of 255. Dark marks on a black ground give over 200.
  expect.soft(await difference(page, usual, await plot.screenshot())).toBeLessThan(10);
  const grounds = (selector) =>
    view
      .locator(selector)
      .evaluateAll((all) => all.map((node) => getComputedStyle(node).backgroundColor.match(/\d+/g)))
      .then((all) => new Set(all.map((channels) => String(channels.slice(0, 3)))).size);
  expect.soft(await grounds(".chances .badge")).toBe(4);
  expect(await grounds("[name=goal] span")).toBe(2);
});

test("in print a choice keeps its ink, and a table all its rows @chromium", async ({
  open,
  page,
}) => {
  const view = await open({ view: "stones", mode: "batch" });
  await view.locator("[name=text]").fill("3 4 5\n".repeat(40));
  await view.getByRole("button", { name: "Check" }).click();
  await expect(view.locator("tbody tr")).toHaveCount(40);
  await page.emulateMedia({ media: "print" });
  const hidden = (box) => box.scrollHeight - box.clientHeight;
  expect.soft(await view.locator(".scroll").evaluate(hidden)).toBe(0);
  await expect(view.locator(":checked + span").first()).toHaveCSS("print-color-adjust", "exact");
});

test("with a large font the page's header fits a phone @chromium", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await open({ view: "play", setup: "off", embed: "0" });
  await expect(page.locator("header button.switch")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
