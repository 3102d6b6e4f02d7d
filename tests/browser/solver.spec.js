// The solver's worker in hard surroundings: behind a user's bundler, and short of memory.

import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { chromiumPath } from "../support/browsers.js";
import { enter, expect, settled, test } from "../support/fixtures.js";
import { ELEMENT, expectAnswer, post, script } from "../support/host.js";
import { DIST } from "../support/server.js";

/** The page would answer without a worker too, so this counts the workers that gave a result. */
const WATCH_WORKERS = `<script>
  answering = new Set();
  Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => data.type === "result" && answering.add(this));
    }
  };
</script>`;

for (const settings of [{ keepNames: true, minify: true }, { target: "es2017" }]) {
  test(`bundled with ${JSON.stringify(settings)}, both scripts keep their workers`, async ({
    page,
    blog,
  }) => {
    const contents = `import "./embed.js"; import { solve } from "./api.js"; window.solve = solve;`;
    const stdin = { contents, resolveDir: DIST };
    const built = await build({
      stdin,
      bundle: true,
      write: false,
      logLevel: "error",
      ...settings,
    });
    const address = blog.publish(built.outputFiles[0].text, {}, "bundle.js");
    await page.goto(post(blog, `${WATCH_WORKERS}<script src="${address}"></script>${ELEMENT}`));
    await expectAnswer(page);
    const { counts } = await page.evaluate(() => window.solve({ players: 3, n: 11 }));
    expect(counts).toEqual([5, 4, 2]);
    expect(await page.evaluate(() => window.answering.size)).toBe(2);
  });
}

/** Runs `use` on a page of a Chromium that gives wasm `megabytes` at most. */
async function capped(megabytes, use) {
  const args = [`--js-flags=--wasm-max-mem-pages=${megabytes * 16}`];
  const browser = await chromium.launch({ executablePath: chromiumPath, args });
  try {
    await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

test("with no memory at the start it blames the device, not the site", ({ site, blog }) =>
  capped(1, async (page) => {
    await page.goto(post(blog, script(site) + ELEMENT));
    await expect(page.getByRole("alert")).toContainText("too little free memory to start");
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  }));

test("the explorer keeps its rows when memory runs out, and can still draw them", ({ site }) =>
  capped(128, async (page) => {
    await page.goto(`${site.url}/?embed=1&lang=en&view=explore&players=8&n=1000`);
    const view = page.locator("number-bomb");
    await settled(view);
    await enter(view.locator("[name=n]"), "1e7");
    const alert = view.getByRole("alert");
    await expect(alert).toContainText("could not spare", { timeout: 45_000 });
    await settled(view);
    const verdict = await view.locator(".verdict").textContent();
    expect(Number(verdict.split(" ")[0].replaceAll(",", ""))).toBeGreaterThan(100_000);
    // Each window is a new picture, and together they need more than is left.
    for (let zooms = 0; zooms < 5; zooms++) {
      await view.getByLabel("Zoom in").first().click();
      await settled(view);
    }
    await expect(alert).toHaveCount(1);
    await expect(alert).toContainText("could not spare");
    await expect(view.locator(".verdict")).toHaveText(verdict);
  }));
