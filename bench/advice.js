// How long advice and habit odds take in Chromium, each from an empty table.

import assert from "node:assert/strict";
import { odds } from "../dist/api.js";
import { median, report } from "./support.js";

const RUNS = 7;
/** Nobody taps sooner than this, and until then the browser is still starting the tab. */
const READING_MS = 1000;

/** From the tap on the start button to the frame after the advice is in the page. */
function timeAdvice(element) {
  const root = element.shadowRoot;
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      const calls = [...root.querySelectorAll(".game:not([hidden]) .best-calls button")];
      if (calls.length === 0) return;
      observer.disconnect();
      const finish = () =>
        resolve({ ms: performance.now() - start, call: Number(calls[0].textContent) });
      // A message posted from the frame's callback arrives once the frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = finish;
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(root, { subtree: true, childList: true, attributes: true });
    root.querySelector(".start").click();
  });
}

async function advice({ browser, site }, name, friends) {
  const { calls } = await odds({ n: 1000, seats: ["perfect", ...friends] });
  const query = new URLSearchParams({
    view: "advise",
    embed: 1,
    seats: ["person", ...friends],
    high: 1000,
  });
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    await page.goto(`${site.url}/?${query}`);
    await page.locator(".start").waitFor();
    await page.waitForTimeout(READING_MS);
    const { ms, call } = await page.locator("number-bomb").evaluate(timeAdvice);
    assert.equal(call, calls[0]);
    times.push(ms);
    await page.close();
  }
  report(`Advice on screen, 6 players, 1 to 1,000, ${name}`, median(times), "ms", 100);
}

async function table(bench, name, seats, goal) {
  const { ms, chances } = await bench.withApi(
    async (api, options) => {
      const start = performance.now();
      const { chances } = await api.odds(options);
      return { ms: performance.now() - start, chances };
    },
    { n: 10_000, seats, goal },
  );
  // Rounding is held to 1e-12 (docs/playing.md).
  assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 1) < 1e-12);
  report(`Odds for 12 seats on 10,000, ${name}`, ms, "ms");
}

/** Nearly all calls tie for a dozen seats in a row, each of which the plain method compares. */
async function crowd() {
  const seats = [...Array(19).fill("perfect"), "random"];
  const start = process.cpuUsage();
  const { chances, calls, callCount, nearTie } = await odds({ n: 10_000, seats });
  const { user, system } = process.cpuUsage(start);
  // Each seat is hit twice as often as the one before, until the numbers run out. So the first
  // call may be any that leaves 2^12 − 1 numbers or more on both sides.
  const counts = seats.map((_, seat) => Math.max(0, Math.min(2 ** seat, 10_001 - 2 ** seat)));
  assert.deepEqual(
    { chances, first: calls[0], callCount, nearTie },
    {
      chances: counts.map((count) => count / 10_000),
      first: 4096,
      callCount: 10_000 - 2 * 4095,
      nearTie: false,
    },
  );
  report(
    "Odds for 19 perfect seats and a random one on 10,000, Node",
    (user + system) / 1000,
    "ms",
  );
}

async function pocket(bench) {
  const { ms, rule } = await bench.withApi(
    async (api, options) => {
      const start = performance.now();
      const rule = await api.pocketRule(options);
      return { ms: performance.now() - start, rule };
    },
    { players: 6, n: 100, friends: "random" },
  );
  assert.equal(rule.step, 10);
  report("The pocket rule for 6 players on 100", ms, "ms", 200);
}

export default async function (bench) {
  await advice(bench, "random friends", Array(5).fill("random"));
  // Many perfect seats, many ties, and no symmetry to use.
  await advice(bench, "4 perfect, 1 edge", [...Array(4).fill("perfect"), "edge"]);
  await table(bench, "11 random", ["perfect", ...Array(11).fill("random")]);
  const perfect = Array(11).fill("perfect");
  await table(bench, "11 perfect, 1 edge", [...perfect, "edge"]);
  // The slowest that is known: nearly all calls tie, and many sizes are corners.
  await table(bench, "11 perfect, 1 middle, find", [...perfect, "middle"], "find");
  await crowd();
  await pocket(bench);
}
