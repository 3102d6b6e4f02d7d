// The page as a reader meets it: the first plot, and the size of the script.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../tests/support/server.js";
import { median, report } from "./support.js";

const RUNS = 7;

/** Notes when the first frame was drawn that has the opening plot in it: as built, and then live. */
function watchForFirstPlot() {
  const drawn = (selector) =>
    new Promise((resolve) => {
      const look = () => {
        const plot = document.querySelector(`[data-exhibit=opening] ${selector}`);
        if (!plot?.querySelector("text")) requestAnimationFrame(look);
        else setTimeout(() => resolve({ ms: performance.now(), labels: plot.textContent }));
      };
      requestAnimationFrame(look);
    });
  window.firstPlot = Promise.all([drawn(".stage svg"), drawn(".stage > svg")]);
}

/** `restMs` is the time between opening the tab, in a new profile, and going to the page. */
async function firstPlot({ browser, site }, restMs) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(watchForFirstPlot);
    await page.waitForTimeout(restMs);
    await page.goto(`${site.url}/?lang=en`);
    const plots = await page.evaluate(() => window.firstPlot);
    for (const { labels } of plots) assert.match(labels, /repeat every 36|363636/);
    runs.push(plots);
    await page.close();
  }
  return [0, 1].map((stage) => median(runs.map((plots) => plots[stage].ms)));
}

export default async function (bench) {
  const [shown, live] = await firstPlot(bench, 1000);
  report("First plot on screen, empty cache, in an open tab", shown, "ms", 150);
  report("The same plot, live", live, "ms", 400);
  const [shownCold, liveCold] = await firstPlot(bench, 0);
  report("First plot, while the browser is still opening the tab", shownCold, "ms");
  report("The same plot, live", liveCold, "ms");
  report(
    "embed.js, gzipped",
    gzipSync(readFileSync(join(DIST, "embed.js"))).length / 1000,
    "kB",
    300,
  );
}
