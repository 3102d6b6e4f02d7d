// A writer's options in the element. `tests/unit/writer.test.js` holds what they draw.

import { expect, settled, test } from "../support/fixtures.js";
import { post, script, show } from "../support/host.js";
import { saved, share } from "../support/share.js";

test("a caption in the host's HTML replaces ours, and its text is in the saved picture", async ({
  page,
  site,
  blog,
}) => {
  const figure = '<number-bomb figure="fold" heading="&lt;b&gt;Mine" lang="en"></number-bomb>';
  await page.goto(post(blog, script(site) + figure));
  const element = page.locator("number-bomb");
  await settled(element);
  await expect(element.locator(".title")).toHaveText("<b>Mine");
  await expect(element.locator(".hint")).toBeVisible();

  await element.evaluate((node) => {
    node.innerHTML = '<p slot="caption">As <a href="#proof">proved</a>\n below.</p>';
  });
  await expect(page.getByRole("link", { name: "proved" })).toBeVisible();
  await expect(element.locator("figcaption")).not.toContainText("Each cell");
  await share(element);
  expect(String(await saved(page, element, "SVG"))).toContain(">As proved below.<");
});

test("a comparison follows the reader, and a fault in it leaves the first set drawn", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(post(blog, script(site)));
  const seats = await show(page, { figure: "seats", n: "11", compare: "ties=help-next" });
  await expect(seats.locator(".value")).toHaveCount(6);
  await seats.getByRole("button", { name: "One player more" }).click();
  await expect(seats.locator(".value")).toHaveCount(8);
  await seats.evaluate((node) => node.setAttribute("compare", "players=99"));
  await expect(seats.getByRole("alert")).toContainText("compare: players: “99” is too large");
  await expect(seats.locator(".value")).toHaveCount(4);

  const rasters = await show(page, { figure: "density", n: "5000", compare: "ties=lowest" });
  await expect(rasters.locator(".panel-heading")).toHaveCount(2);
  await rasters.locator(".stage > svg").press("End");
  await expect(rasters.locator(".readout")).toHaveText(/hurt.*n = 5,000: .*lowest.*n = 5,000: /s);
});

test("with no script, the essay's stills have captions and no hints", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  await expect(page.locator("[data-figure=fold] figcaption").first()).toBeVisible();
  expect(await page.locator("figure .hint").count()).toBeGreaterThan(0);
  await expect(page.locator("figure .hint:visible")).toHaveCount(0);
  await page.close();
});
