// The table of best play in Chromium, against the same code run natively.

import assert from "node:assert/strict";
import { command, median, publishedRows, report } from "./support.js";

/** Single runs differ by half on a shared machine. */
const RUNS = 5;
const record = publishedRows.at(-1);

/** On one thread, as in the browser. */
function native({ players, n, goal = "avoid", ties = "hurt-next" }) {
  const rules = `--players ${players} --goal ${goal} --ties ${ties}`;
  const { ms, printed } = command(`solve --json --threads 1 ${rules} ${n}`);
  return { ms, offsets: JSON.parse(printed).offsets };
}

export async function timeEach(api, requests) {
  const results = [];
  for (const options of requests) {
    const start = performance.now();
    const { offsets } = await api.solve(options);
    results.push({ ms: performance.now() - start, offsets });
  }
  return results;
}

export default async function (bench) {
  const options = { players: 4, n: record.n };
  const runs = [];
  // In turns, so that a slow spell of the machine falls on both.
  for (let run = 0; run < RUNS; run++)
    runs.push([native(options), ...(await bench.withApi(timeEach, [options]))]);
  for (const { offsets } of runs.flat()) assert.deepEqual(offsets, record.offsets);
  const [nativeMs, browserMs] = [0, 1].map((side) => median(runs.map((run) => run[side].ms)));
  report("4 players to 4e7, command line on one thread", nativeMs / 1000, "s");
  report("4 players to 4e7, Chromium", browserMs / 1000, "s");
  report("4 players to 4e7, Chromium against native", browserMs / nativeMs, "x", 1.5);

  const requests = [];
  for (let players = 2; players <= 64; players++) {
    for (const goal of ["avoid", "find"]) {
      for (const ties of ["hurt-next", "help-next"])
        requests.push({ players, goal, ties, n: 10_000 });
    }
  }
  const results = await bench.withApi(timeEach, requests);
  for (const [index, request] of requests.entries())
    assert.deepEqual(results[index].offsets, native(request).offsets);
  const slowest = Math.max(...results.map(({ ms }) => ms));
  const { players, goal, ties } = requests[results.findIndex(({ ms }) => ms === slowest)];
  report(
    `Slowest of all ${requests.length} rule sets to 10,000 (${players}, ${goal}, ${ties})`,
    slowest,
    "ms",
    1000,
  );
}
