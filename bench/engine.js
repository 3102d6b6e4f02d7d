// The table of best play in Chromium, against the same code run natively.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/support/server.js";
import { median, report } from "./support.js";

// Single runs differ by half on a shared machine, so a steady median needs this many.
const RUNS = 11;
const published = JSON.parse(readFileSync(join(ROOT, "crates/solver/data/published.json"), "utf8"));
export const record = published.fourPlayers.rows.at(-1);

function native({ players, n, goal = "avoid", ties = "hurt-next" }) {
  const args = ["solve", "--json", "--players", players, "--goal", goal, "--ties", ties, n];
  const start = performance.now();
  const printed = execFileSync(join(ROOT, "target/release/number-bomb"), args.map(String), {
    stdio: "pipe",
  });
  return { ms: performance.now() - start, offsets: JSON.parse(printed).offsets };
}

async function timeEach(api, requests) {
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
  report("4 players to 4e7, command line", nativeMs / 1000, "s");
  report("4 players to 4e7, Chromium", browserMs / 1000, "s");
  report("4 players to 4e7, Chromium against native", browserMs / nativeMs, "x", 1.6);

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
