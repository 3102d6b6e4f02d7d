// The explorer's longest preset, against the bare solve of the same size.

import assert from "node:assert/strict";
import { timeEach } from "./engine.js";
import { exposeMemory, median, publishedRows, report } from "./support.js";

const RUNS = 5;
const record = publishedRows.at(-1);

/** Presses the first preset, and times the frames until the view has nothing more to do. */
function runPreset(element) {
  const root = element.shadowRoot;
  return new Promise((resolve) => {
    const start = performance.now();
    let [last, longestFrame, hasBegun] = [start, 0, false];
    const frame = () => {
      const now = performance.now();
      [last, longestFrame] = [now, Math.max(longestFrame, now - last)];
      // The work begins only once the solver has read the size.
      const isBusy = root.querySelector("[aria-busy]") !== null;
      hasBegun ||= isBusy;
      if (isBusy || !hasBegun) requestAnimationFrame(frame);
      else resolve({ ms: now - start, longestFrame });
    };
    root.querySelector(".tools button").click();
    requestAnimationFrame(frame);
  });
}

async function explore({ browser, site }) {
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
  return { ms, longestFrame, bytes };
}

export default async function (bench) {
  const runs = [];
  // In turns, so that a slow spell of the machine falls on both.
  for (let run = 0; run < RUNS; run++) {
    const [bare] = await bench.withApi(timeEach, [{ players: 4, n: record.n }]);
    assert.deepEqual(bare.offsets, record.offsets);
    runs.push({ bareMs: bare.ms, ...(await explore(bench)) });
  }
  const middle = (name) => median(runs.map((run) => run[name]));
  report("Explorer to 4e7, with its plots and most used calls", middle("ms") / 1000, "s");
  report("Explorer to 4e7 against the bare solve", middle("ms") / middle("bareMs"), "x", 1.25);
  report("Explorer to 4e7, longest frame", middle("longestFrame"), "ms");
  report("Explorer to 4e7, peak wasm memory", middle("bytes") / 1e6, "MB", 320);
}
