// The stone games in Chromium: a long period, a million piles, the misère search and a large paste.

import assert from "node:assert/strict";
import { median, report } from "./support.js";

const RUNS = 3;

/** The median time of `run`, which returns its milliseconds and its answer. */
async function measure(run, expected) {
  const times = [];
  while (times.length < RUNS) {
    const [time, answer] = await run();
    assert.deepEqual(answer, expected);
    times.push(time);
  }
  return median(times);
}

async function period(api) {
  const start = performance.now();
  const { period, outcomePeriod } = await api.grundy({ set: [13, 24, 42, 53, 66] });
  return [performance.now() - start, [period, outcomePeriod]];
}

/** An odd number of equal piles, each of which has a winning move. */
async function manyPiles(api) {
  const piles = Array(999_999).fill(1e15);
  const start = performance.now();
  const { moves } = await api.stones({ game: "nim", piles });
  return [performance.now() - start, moves.length];
}

/** This set is Bash, whose closed form gives the answer to compare with. */
async function misere(api) {
  const position = { piles: [308, 307, 306], misere: true };
  const start = performance.now();
  const searched = await api.stones({ game: "subtraction", set: [1, 2, 3], ...position });
  const time = performance.now() - start;
  const known = await api.stones({ game: "bash", max: 3, ...position });
  return [time, JSON.stringify(searched) === JSON.stringify(known)];
}

/** The longest wait between two frames, from the paste until the answers show. */
async function paste({ browser, site }) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${site.url}/?view=stones&mode=batch&embed=1&lang=en`);
  await page.getByLabel("Positions").focus();
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("999999999 999999999\n123456789 5\n".repeat(125_000));
    let last = performance.now();
    const frame = () => {
      window.longest = Math.max(window.longest ?? 0, performance.now() - last);
      last = performance.now();
      requestAnimationFrame(frame);
    };
    frame();
  });
  await page.keyboard.press("ControlOrMeta+v");
  await page.getByRole("button", { name: "Check" }).click();
  const wins = await page.locator(".lead strong").textContent();
  const longest = await page.evaluate(
    () => new Promise((resolve) => setTimeout(() => resolve(window.longest), 200)),
  );
  await page.close();
  return [longest, wins];
}

export default async function (bench) {
  const periodTime = await measure(() => bench.withApi(period), [8_265_820, 8_265_820]);
  report("Both periods of {13, 24, 42, 53, 66}", periodTime, "ms", 2000);
  const pilesTime = await measure(() => bench.withApi(manyPiles), 999_999);
  report("Nim, 999,999 piles and as many winning moves", pilesTime, "ms");
  const searchTime = await measure(() => bench.withApi(misere), true);
  report("Misère search of three piles near the limit", searchTime, "ms");
  const stall = await measure(() => paste(bench), "125,000");
  report("500,000 pasted piles: longest wait for a frame", stall, "ms");
}
