// The stone games, in Chromium and on the command line: long periods, large positions, long inputs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../tests/support/server.js";
import { median, report } from "./support.js";

const RUNS = 3;
/**
 * The published start and period of each code: OEIS A071430, A071436 and A071464 for the first three,
 * and https://github.com/tczajka/octal-games for the others.
 */
export const OCTAL = {
  browser: { ".16": [105_351, 149_459], ".56": [326_640, 144], ".127": [46_578, 4] },
  native: { ".376": [2_268_248, 4], ".354": [10_061_916, 1180] },
};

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

async function octalPeriod(api, code) {
  const began = performance.now();
  const { start, period } = await api.grundy({ code });
  return [performance.now() - began, [start, period]];
}

/** Runs `number-bomb stones`, and returns its milliseconds and its output. */
function native(options, lines) {
  const [command, input] = [join(ROOT, "target/release/number-bomb"), lines.join("\n")];
  const layout = options.includes("--layout") ? [] : ["--layout", "lines"];
  const start = performance.now();
  const output = execFileSync(command, ["stones", ...options.split(" "), ...layout], {
    input,
    maxBuffer: 1e8,
  });
  return [performance.now() - start, String(output)];
}

/**
 * Two piles are lost just when their values agree. So each pile of the first period loses beside
 * one far along it, which needs the proof, and the pile before the start wins beside its successor.
 * At most `most` piles of the period are asked about.
 */
export function periodCheck(code, [start, period], most = period) {
  const far = BigInt(period) * 10n ** 12n;
  const lines = Array.from(
    { length: Math.min(period, most) },
    (_, at) => `${start + at} ${BigInt(start + at) + far}`,
  );
  const expected = `${"second\n".repeat(lines.length)}first\n`;
  lines.push(`${start - 1} ${start - 1 + period}`);
  return { run: () => native(`--game octal --code ${code}`, lines), expected };
}

/** A million cases of two numbers up to 10^9, in one of the layouts that hold such cases. */
function nativeCases(options, loses) {
  const cases = Array.from({ length: 1e6 }, (_, at) => {
    const size = 1 + ((at * 48_271) % 1e9);
    return [size, at % 3 ? 1 + (at % 7) : size + (at % 2)];
  });
  const lines = cases.map((pair) => pair.join(" "));
  if (options.includes("pairs")) lines.unshift(cases.length);
  const expected = cases.map((pair) => (loses(...pair) ? "second\n" : "first\n"));
  return measure(() => native(options, lines), expected.join(""));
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
  await page.getByRole("button", { name: "Check", exact: true }).click();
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
  for (const [code, published] of Object.entries(OCTAL.browser)) {
    const time = await measure(() => bench.withApi(octalPeriod, code), published);
    report(`The period of the octal game ${code}`, time, "ms", 2000);
  }
  for (const [code, published] of Object.entries(OCTAL.native)) {
    const { run, expected } = periodCheck(code, published);
    const time = await measure(run, expected);
    report(`The period of the octal game ${code}, natively`, time / 1000, "s", 60);
  }
  const nimTime = await nativeCases("--game nim", (a, b) => a === b);
  report("A million Nim positions through the command line", nimTime, "ms", 1000);
  const bashTime = await nativeCases("--game bash --layout pairs", (n, m) => n % (m + 1) === 0);
  report("A million Bash pairs through the command line", bashTime, "ms", 1000);
  const pilesTime = await measure(() => bench.withApi(manyPiles), 999_999);
  report("Nim, 999,999 piles and as many winning moves", pilesTime, "ms");
  const searchTime = await measure(() => bench.withApi(misere), true);
  report("Misère search of three piles near the limit", searchTime, "ms");
  const stall = await measure(() => paste(bench), "125,000");
  report("500,000 pasted piles: longest wait for a frame", stall, "ms");
}
