// Games in other people's pages: each has its own memory, and table mode works in a frame.

import { expect, test } from "../support/fixtures.js";
import { post, script } from "../support/host.js";
import { callAll, FRESH, fixDraws, inPlay, press, status } from "../support/party.js";
import { share } from "../support/share.js";

const PLAY = '<number-bomb view="play" lang="en" seats="person,person"></number-bomb>';
const frame = (site, more = "") =>
  `<iframe ${more} src="${site.url}/?view=play&embed=1&lang=en&seats=person,person" width="500" height="650"></iframe>`;

test.beforeEach(({ page }) => fixDraws(page));

async function begin(view, call) {
  await press(view, "Start the game").click();
  await callAll(view, [call]);
}

const inShadow = `<div><template shadowrootmode="open">${PLAY}</template></div>`;
const frames = (page) => [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
const elements = (page) => [0, 1].map((index) => page.locator("number-bomb").nth(index));

for (const [where, body, find] of [
  ["iframes of another origin", ({ site }) => frame(site).repeat(2), frames],
  ["iframes of the same origin", ({ blog }) => frame(blog).repeat(2), frames],
  ["shadow roots", ({ site }) => script(site) + inShadow.repeat(2), elements],
]) {
  test(`two games in ${where} both survive a reload`, async ({ page, site, blog }) => {
    await page.goto(post(blog, body({ site, blog })));
    const [first, second] = find(page);
    await begin(first, 10);
    await begin(second, 90);
    await page.reload();
    await expect(inPlay(first)).toHaveText("11 – 100");
    await page.mouse.wheel(0, 800);
    await expect(inPlay(second)).toHaveText("1 – 89");
  });
}

for (const [what, body, find] of [
  ["an element", (site) => script(site) + PLAY, (page) => page],
  ["an iframe", frame, (page) => page.frameLocator("iframe")],
]) {
  test(`${what} in ?p=2 leaves the game of ?p=1 alone`, async ({ page, site, blog }) => {
    const [address, view] = [post(blog, body(site)), find(page)];
    await page.goto(`${address}?p=1`);
    await begin(view, 10);
    await page.goto(`${address}?p=2`);
    await expect(press(view, "Start the game")).toBeVisible();
    await expect(press(view, "Back to the last game")).toHaveCount(0);
    await begin(view, 90);
    await page.goBack();
    await expect(inPlay(view)).toHaveText("11 – 100");
  });
}

test("a game that release 0.1.0 left in the tab goes on", async ({ page, site, blog }) => {
  await page.goto(post(blog, script(site) + PLAY));
  await page.evaluate((game) => {
    const given = { seats: "person,person", names: "", game: "" };
    const stored = {
      given: JSON.stringify(given),
      options: { ...given, names: "Ann", game },
      left: false,
    };
    sessionStorage.setItem(`number-bomb play 0 ${location.pathname}`, JSON.stringify(stored));
  }, FRESH.game);
  await page.reload();
  await expect(status(page)).toContainText("Ann to call");
});

test("in Share's iframe, table mode fills the screen and may keep it awake", async ({
  open,
  page,
  site,
  blog,
}) => {
  const snippet = await share(await open(FRESH), site.url);
  await page.goto(post(blog, await snippet("iframe")));
  const view = page.frameLocator("iframe");
  await press(view, "Table mode").click();
  await expect
    .poll(() => page.evaluate(() => document.fullscreenElement?.localName))
    .toBe("iframe");
  const mayStayAwake = () => document.featurePolicy.allowsFeature("screen-wake-lock");
  expect(await view.locator("body").evaluate(mayStayAwake)).toBe(true);
  await callAll(view, [50]);
  await press(view, "Leave table mode").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
  await expect(inPlay(view)).toHaveText("51 – 100");
});
