// What the browser benchmarks share.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../tests/support/browsers.js";
import { DIST, ROOT, serve } from "../tests/support/server.js";

const published = JSON.parse(readFileSync(join(ROOT, "crates/solver/data/published.json"), "utf8"));
/** The published rows for four players. */
export const publishedRows = published.fourPlayers.rows;

/** Runs the command line, and returns its output and the time that it took. */
export function command(line, stdout = "pipe") {
  const start = performance.now();
  const printed = execFileSync(join(ROOT, "target/release/number-bomb"), line.split(" "), {
    stdio: ["ignore", stdout, "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return { ms: performance.now() - start, printed };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Prints one figure. `target` is the most that `value` may be. */
export function report(name, value, unit, target) {
  const verdict =
    target === undefined ? "" : `at most ${target} ${unit}: ${value <= target ? "met" : "MISSED"}`;
  console.log(
    `${name.padEnd(62)}${`${Number(value.toPrecision(3))} ${unit}`.padStart(10)}  ${verdict}`,
  );
}

/** Makes each worker keep its wasm memory where the benchmark can read it. */
export function exposeMemory() {
  const spy = `{ const { instantiate } = WebAssembly; WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args); self.memory = made.instance.exports.memory; return made; } }`;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([spy, ...parts], options);
    }
  };
}

/** Starts Chromium and a server. Each page that it opens has a fresh solver. */
export async function launch() {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const api = readFileSync(join(DIST, "api.js"));
  site.publish(api, { "content-type": "text/javascript; charset=utf-8" }, "api.js");
  const blank = site.publish("<!doctype html>");
  return {
    site,
    browser,
    /** Runs `work(api, input)` in a new page, where `api` is the module `dist/api.js`, already warm. */
    async withApi(work, input) {
      const page = await browser.newPage();
      await page.goto(blank);
      const module = await page.evaluateHandle('import("/api.js").then((api) => ({ ...api }))');
      await module.evaluate((api) => api.solve({ players: 2, n: 1 }));
      const result = await module.evaluate(work, input);
      await page.close();
      return result;
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}
