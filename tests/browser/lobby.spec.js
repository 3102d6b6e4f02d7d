// What stays in its place in both views of the party.

import { expect, settled, test } from "../support/fixtures.js";
import { holdSolver } from "../support/host.js";
import { PHONE } from "../support/party.js";

const EXTRAS = "seats=person,random,middle&teams=a,b,b&passes=1,1,1&weights=7:3";

test("a press on Start that the solver's first answer interrupts still starts the game", async ({
  page,
  site,
}) => {
  await page.addInitScript(holdSolver);
  // Tall enough that the button is not stuck to the bottom of the screen.
  await page.setViewportSize({ width: 360, height: 1600 });
  for (const query of ["play", `play&${EXTRAS}`, "advise&goal=find", `advise&${EXTRAS}`]) {
    await page.goto(`${site.url}/?lang=en&view=${query}`);
    const start = page.locator(".start");
    await start.hover();
    const before = await start.boundingBox();
    await page.mouse.down();
    await page.evaluate(() => window.release());
    await settled(page.locator("number-bomb"));
    expect(await start.boundingBox(), query).toEqual(before);
    await page.mouse.up();
    await expect(page.locator(".game"), query).toBeVisible();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game's switches and buttons share one row", async ({ page, site }) => {
    for (const view of ["play", "advise"])
      for (const lang of ["en", "zh-Hant"]) {
        await page.goto(`${site.url}/?view=${view}&lang=${lang}&seats=person,middle`);
        await page.locator(".start").tap();
        const row = page.locator(".actions", { has: page.getByRole("switch") });
        // A row is as tall as a button, which is 44 px.
        expect((await row.boundingBox()).height, `${view} ${lang}`).toBeLessThan(60);
      }
  });
});
