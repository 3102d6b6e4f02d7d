// The page with no network, and what it must not install.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, settled, test } from "../support/fixtures.js";
import { ELEMENT, expectAnswer, script } from "../support/host.js";
import { DIST, serve } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

const PAGE = readFileSync(join(DIST, "index.html"), "utf8");
const release = (name) => PAGE.replace("<head>", `<head><meta name="release" content="${name}">`);
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");
const workers = (page) =>
  page.evaluate(async () => {
    const all = await navigator.serviceWorker.getRegistrations();
    return all.map(
      (one) => new URL((one.active ?? one.installing ?? one.waiting).scriptURL).pathname,
    );
  });
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("it picks up a release at a visit but not in a game, and works when its host is gone", async ({
  page,
}) => {
  const host = await serve();
  const address = host.publish(release("first"), {}, "index.html");
  await page.goto(`${address}?view=play&seats=person,person&lang=en`);
  await installed(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);

  await page.getByRole("button", { name: "Start the game" }).click();
  await page.getByRole("textbox").fill("1");
  await page.getByRole("textbox").press("Enter");
  await expect(page).toHaveURL(/game=./);
  host.publish(release("second"), {}, "index.html");
  await page.reload();
  expect(await releaseOf(page)).toBe("first");
  await page.goto(`${address}?view=cycle`);
  expect(await releaseOf(page)).toBe("second");

  host.close();
  await page.goto(`${host.url}/?view=odds&n=11`);
  expect(await releaseOf(page)).toBe("second");
  await expectAnswer(page);
});

test("a post, a frame and a host's own worker are left alone", async ({ page }) => {
  const host = await serve();
  const frame = `<iframe src="${host.url}/?view=odds&n=11"></iframe>`;
  await page.goto(host.publish(script(host) + ELEMENT + frame));
  await expectAnswer(page.frameLocator("iframe"));
  await expectAnswer(page);
  expect(await workers(page)).toEqual([]);

  const own = host.publish("// The host's own.", {}, "sw.js");
  await page.evaluate((url) => navigator.serviceWorker.register(url).then(() => {}), own);
  await page.goto(`${host.url}/?view=odds&n=11`);
  await settled(page.locator("number-bomb"));
  expect(await workers(page)).toEqual(["/sw.js"]);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  host.close();
});
