// The page as a reader meets it: the first plot, and the size of the script.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../tests/support/server.js";
import { median, report } from "./support.js";

const RUNS = 7;

/** Notes the time of the first frame that has been drawn with the plot in it. */
function watchForFirstPlot() {
  window.firstPlot = new Promise((resolve) => {
    const look = () => {
      const root = document.querySelector("number-bomb")?.shadowRoot;
      if (!root?.querySelector(".stage path.solid")) requestAnimationFrame(look);
      else
        setTimeout(() =>
          resolve({ ms: performance.now(), verdict: root.querySelector(".lead").textContent }),
        );
    };
    look();
  });
}

/** `restMs` is the time between opening the tab, in a new profile, and going to the page. */
async function firstPlot({ browser, site }, restMs) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.addInitScript(watchForFirstPlot);
    await page.waitForTimeout(restMs);
    await page.goto(`${site.url}/?lang=en`);
    const { ms, verdict } = await page.evaluate(() => window.firstPlot);
    assert.match(verdict, /every\s36/);
    times.push(ms);
    await page.close();
  }
  return median(times);
}

export default async function ({ browser, site }) {
  report(
    "First plot, empty cache, in an open tab",
    await firstPlot({ browser, site }, 1000),
    "ms",
    300,
  );
  report(
    "First plot, while the browser is still opening the tab",
    await firstPlot({ browser, site }, 0),
    "ms",
    300,
  );

  report(
    "embed.js, gzipped",
    gzipSync(readFileSync(join(DIST, "embed.js"))).length / 1000,
    "kB",
    300,
  );
}
