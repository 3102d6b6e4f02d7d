// A bare round, `setup="off"`, in the middle of an article.

import { axeFindings, expect, test } from "../support/fixtures.js";
import {
  DRAW,
  doubleTap,
  FRESH,
  field,
  fixDraws,
  inPlay,
  PHONE,
  pass,
  press,
  status,
  stopClock,
} from "../support/party.js";
import { share } from "../support/share.js";

test.use(PHONE);

/** Opens a post that notes each height that its element takes, and each `change`. */
async function openPost({ page, site, blog }, attributes) {
  await page.goto(
    blog.publish(`<!doctype html><html lang="en"><title>Post</title>
      <meta name="viewport" content="width=device-width"><script src="${site.url}/embed.js"></script>
      <main><h1>Post</h1><number-bomb view="play" setup="off" ${attributes}></number-bomb></main>
      <script>
        const [element, heights, changes] = [document.querySelector("number-bomb"), [], []];
        new ResizeObserver(() => heights.push(element.offsetHeight)).observe(element);
        addEventListener("change", (event) => changes.push(event.detail));
      </script>`),
  );
  return page.locator("number-bomb");
}

test("it starts unannounced, takes one tap a call, and keeps one height", async ({
  page,
  site,
  blog,
}) => {
  await stopClock(page);
  const view = await openPost({ page, site, blog }, `seats="person,perfect,perfect" high="20"`);
  await pass(page, 1000);
  await expect(status(view)).toContainText("Your turn");
  expect(await page.evaluate("[changes, document.activeElement.localName]")).toEqual([[], "body"]);
  const callable = view.locator(".grid [aria-disabled=false]");
  await expect(callable).toHaveCount(20);
  let calls = 0;
  while (!(await status(view).innerText()).includes("Boom")) {
    if ((await callable.count()) === 0) await pass(page, 1200);
    else await doubleTap(callable.nth((await callable.count()) >> 1)).then(() => calls++);
  }
  await expect(view.getByRole("button", { name: /^You called/ })).toHaveCount(calls);
  await expect(view.locator(".grid .burst")).toHaveCount(1);
  await expect(view.locator(".scoreboard, .review")).toHaveCount(0);
  await pass(page, 1000);
  await doubleTap(press(view, "Play again"));
  await expect(callable).toHaveCount(20);

  const [heights, top] = await page.evaluate("[[...new Set(heights)], scrollY]");
  expect([heights.length, top]).toEqual([1, 0]);
  expect(heights[0]).toBeLessThan(420);
});

test("a range too long for the grid is typed, at the same height", async ({ page, site, blog }) => {
  const view = await openPost({ page, site, blog }, `game="${FRESH.game}"`);
  for (const call of ["60", "65", "63"]) {
    await field(view).fill(call);
    await press(view, "Call").tap();
    await expect(view.locator(".game")).toContainText(call);
  }
  await expect(status(view)).toHaveText("Boom! Seat 1 hit the bomb.");
  expect(await page.evaluate("new Set(heights).size")).toBe(1);
});

test("from a link to one, the page's own link leads to the set-up", async ({ page, site }) => {
  await page.goto(`${site.url}/?lang=en&view=play&setup=off&seats=person,person&high=20`);
  await press(page, "1").tap();
  await expect(page.locator(".called")).toHaveCount(1);
  await page.locator("header a[href*='view=play']").first().dispatchEvent("click");
  await expect(press(page, "Start the game")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".called")).toHaveCount(1);
});

test("it leaves the last game of the full view alone", async ({ open, page }) => {
  const view = await open(FRESH);
  await field(view).fill("50");
  await press(view, "Call").tap();
  await expect(inPlay(view)).toHaveText("51 – 100");

  await open({ view: "play", setup: "off", seats: "person,person", high: "2" });
  await press(view, "1").tap();
  await expect(view.locator(".called")).toHaveCount(1);
  expect(await axeFindings(page)).toEqual([]);

  await open({ view: "play" });
  await press(view, "Back to the last game").tap();
  await expect(inPlay(view)).toHaveText("51 – 100");
});

test("until a person calls, neither Share nor `change` has the draw", async ({
  page,
  site,
  blog,
}) => {
  await fixDraws(page);
  await stopClock(page);
  const view = await openPost({ page, site, blog }, `seats="edge,person" high="11"`);
  const later = () => pass(page, 600).then(() => status(view).textContent());
  await expect.poll(later, { intervals: [20] }).toContain("Inch called 1");
  await pass(page, 1000);
  expect.soft(await page.evaluate("changes")).toEqual([]);
  await press(view, "8").tap();
  await pass(page, 1000);
  expect(await page.evaluate("changes.at(-1).state.game")).toContain(`.${DRAW.toString(36)}.1-8.`);
  await press(view, "Play again").tap();
  await pass(page, 500);
  await expect(view.locator(".called")).toHaveCount(0);
  expect.soft(await page.evaluate("changes.at(-1).state.game")).toBeUndefined();
  const snippet = await share(view, "https://example.com/bomb/");
  for (const kind of ["link", "script", "iframe"])
    expect(await snippet(kind)).not.toContain("game=");
});
