// Teams, weights and passes in Chromium, each from an empty table.

import assert from "node:assert/strict";
import { command, exposeMemory, median, report } from "./support.js";

const RUNS = 5;
const PERFECT = Array(6).fill("perfect");
const TABLES = {
  "six perfect": PERFECT,
  "one in the middle": PERFECT.with(1, "middle"),
  "one random": PERFECT.with(1, "random"),
};
const TEAMS = ["a", "b", "b", "a", "c", "c"];

/** No long stretch of these comes twice, so no range is spared its search. */
const uneven = (n) => Array.from({ length: n }, (_, index) => ((index * index) % 1009) % 10);

/** The same question for the command line, which has another build of the solver. */
function natively({ n, weights, ...lists }) {
  const typed = {
    ...lists,
    ...(weights && { weights: weights.map((it, at) => `${at + 1}:${it}`) }),
  };
  const flags = Object.entries(typed).map(([name, list]) => `--${name} ${list.join()}`);
  return JSON.parse(command(`odds ${flags.join(" ")} --json ${n}`).printed);
}

/** Runs in the page. */
async function timeOdds(api, options) {
  const start = performance.now();
  const result = await api.odds(options);
  return { ms: performance.now() - start, result };
}

/** The median time of each question, with the questions taking turns. */
async function time(bench, runs, ...questions) {
  const sides = questions.map((options) => ({ options, expected: natively(options), times: [] }));
  for (let run = 0; run < runs; run++) {
    for (const { options, expected, times } of sides) {
      const { ms, result } = await bench.withApi(timeOdds, options);
      assert.deepEqual(result, expected);
      // Rounding is held to 1e-12 (docs/playing.md).
      assert.ok(Math.abs(result.chances.reduce((sum, chance) => sum + chance) - 1) < 1e-12);
      times.push(ms);
    }
  }
  return sides.map(({ times }) => median(times));
}

/** In MB. Wasm memory never shrinks, so its size at the end is its peak. */
async function peakMemory({ browser, site }, options) {
  const page = await browser.newPage();
  await page.addInitScript(exposeMemory);
  await page.goto(site.publish("<!doctype html>"));
  await page.evaluate(async (options) => (await import("/api.js")).odds(options), options);
  const bytes = await page.workers()[0].evaluate(() => self.memory.buffer.byteLength);
  await page.close();
  return bytes / 1e6;
}

export default async function (bench) {
  for (const [name, seats] of Object.entries(TABLES)) {
    const mixed = { n: 100, seats, teams: TEAMS, weights: uneven(100), passes: [1, 0, 0, 1, 0, 0] };
    const [small] = await time(bench, RUNS, mixed);
    report(`Teams, weights and two passes on 100, ${name}`, small, "ms", 200);

    const weighted = { n: 1000, seats, weights: uneven(1000) };
    const [large] = await time(bench, 1, weighted);
    report(`Weights on 1,000, ${name}`, large / 1000, "s", 5);
    report("The same, its peak wasm memory", await peakMemory(bench, weighted), "MB", 200);

    for (const n of [1000, 10_000]) {
      const [plain, allied] = await time(bench, RUNS, { n, seats }, { n, seats, teams: TEAMS });
      report(
        `Teams against none on ${n}, ${name} (${Math.round(plain)} ms)`,
        allied / plain,
        "x",
        2,
      );
    }
  }
}
