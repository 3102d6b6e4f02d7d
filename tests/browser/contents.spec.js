// An essay's contents list.

import { expect, test } from "../support/fixtures.js";

const PHONE = { width: 360, height: 720 };
const contents = (page) => page.getByRole("navigation", { name: "Contents" });
const top = (page, id) => async () => Math.round((await page.locator(id).boundingBox()).y);

test("the margin has a link for each chapter, and Back, Forward and reload keep the place", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${site.url}/?lang=en`);
  const links = contents(page).getByRole("link");
  await expect(links).toHaveText(["Top", ...(await page.locator("h2").allTextContents())]);
  await links.getByText("For ever").click();
  await expect(page).toHaveURL(/\?lang=en#proof$/);
  await expect(page.locator("#proof")).toBeFocused();
  await expect(links.getByText("For ever")).toHaveAttribute("aria-current", "location");
  await page.evaluate(() => scrollBy(0, 100));
  await links.getByText("Beyond").click();
  await page.goBack();
  await expect.poll(top(page, "#proof")).toBe(-80);
  await page.goForward();
  await expect.poll(top(page, "#beyond")).toBe(20);
  await page.reload();
  await expect.poll(top(page, "#beyond")).toBe(20);
});

for (const javaScriptEnabled of [true, false]) {
  test(`on a phone it is a tap away, ${javaScriptEnabled ? "with" : "without"} a script`, async ({
    browser,
    site,
  }) => {
    const page = await browser.newPage({ javaScriptEnabled, viewport: PHONE });
    await page.goto(`${site.url}/?lang=en#beyond`);
    const button = contents(page).locator("summary");
    await expect(button).toBeInViewport({ ratio: 1 });
    await button.click();
    await contents(page).getByRole("link", { name: "Count the cases" }).click();
    await expect.poll(top(page, "#cases")).toBe(20);
    if (javaScriptEnabled) await expect(contents(page).getByRole("link")).toHaveCount(0);
    await page.close();
  });
}
