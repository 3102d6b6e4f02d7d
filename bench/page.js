// The page as a reader meets it: the first plot, and the explorer's longest preset.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../tests/support/server.js";
import { record } from "./engine.js";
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

/** Makes each worker keep its wasm memory where the benchmark can read it. */
function exposeMemory() {
  const spy = `{ const { instantiate } = WebAssembly; WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args); self.memory = made.instance.exports.memory; return made; } }`;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([spy, ...parts], options);
    }
  };
}

/** Presses the first preset, and times the frames until the view has nothing more to do. */
function runPreset(element) {
  const root = element.shadowRoot;
  return new Promise((resolve) => {
    const start = performance.now();
    let [last, longestFrame] = [start, 0];
    const frame = () => {
      const now = performance.now();
      [last, longestFrame] = [now, Math.max(longestFrame, now - last)];
      if (root.querySelector("[aria-busy]")) requestAnimationFrame(frame);
      else resolve({ ms: now - start, longestFrame });
    };
    root.querySelector(".tools button").click();
    requestAnimationFrame(frame);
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

  const page = await browser.newPage();
  await page.addInitScript(exposeMemory);
  await page.goto(`${site.url}/?view=explore&embed=1&lang=en`);
  await page.locator(".exact-row td").first().waitFor();
  const { ms, longestFrame } = await page.locator("number-bomb").evaluate(runPreset);
  const calls = await page.locator(".calls > .chips li").allTextContents();
  assert.deepEqual(
    calls.map((call) => Number(call.replaceAll(",", ""))),
    record.calls,
  );
  const bytes = await page.workers()[0].evaluate(() => self.memory.buffer.byteLength);
  await page.close();
  report("Explorer to 4e7, with its plots and most used calls", ms / 1000, "s");
  report("Explorer to 4e7, longest frame", longestFrame, "ms");
  report("Explorer to 4e7, peak wasm memory", bytes / 1e6, "MB", 320);
  report(
    "embed.js, gzipped",
    gzipSync(readFileSync(join(DIST, "embed.js"))).length / 1000,
    "kB",
    200,
  );
}
