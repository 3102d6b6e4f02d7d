// The command line's tables, their best calls, and the tie rule `random`.

import assert from "node:assert/strict";
import { mean } from "d3-array";
import { command, median, report } from "./support.js";

const RUNS = 5;

/** Checks sizes spread over a table against `solve`, which reads and writes them in another way. */
function check(rules, last, maxCalls) {
  const limit = maxCalls ? ` --max-calls ${maxCalls}` : "";
  const columns = maxCalls ? ` --seat 1 --calls${limit}` : "";
  const rows = command(`table ${rules} --to ${last}${columns}`).printed.split("\n");
  const sizes = Array.from({ length: 100 }, (_, index) => last - index * (last / 100 - 1));
  const solved = command(`solve ${rules} --json${limit} ${sizes.join(" ")}`).printed;
  for (const line of solved.trim().split("\n")) {
    const { n, counts, offsets, callCount, calls } = JSON.parse(line);
    const cells = maxCalls
      ? [counts[0], offsets[0], callCount, calls.join(" ")]
      : [counts, offsets];
    assert.equal(rows[n], [n, ...cells].join());
  }
}

/** Checks the last row under `random` against the mean of the best of all its splits. */
function checkRandom(last) {
  const lines = command(`table --players 3 --ties random --to ${last}`).printed.split("\n");
  const rows = [[0, 0, 0], ...lines.slice(1, -1).map((line) => line.split(",", 4).slice(1))];
  const splits = rows.slice(0, last).map((low, size) => {
    const [first, second, third] = low.map((count, seat) => +count + +rows[last - 1 - size][seat]);
    return [third + 1, first, second];
  });
  const least = splits.reduce((least, [own]) => Math.min(least, own), last);
  // The counts are floats near 100,000, which are good to 1e-10.
  const best = splits.filter(([own]) => own < least + 1e-9);
  for (const [seat, count] of rows[last].entries())
    assert.ok(Math.abs(mean(best, (split) => split[seat]) - count) < 1e-9);
}

export default function () {
  const time = (line) => command(line, "ignore").ms;
  const lines = [
    "solve --players 4 4e6",
    "table --players 4 --to 4e6",
    "table --players 4 --to 4e6 --calls",
    "solve --players 3 --ties random 3e5",
  ];
  const runs = Array.from({ length: RUNS }, () => lines.map(time));
  const [solve, csv, calls, random] = lines.map((_, side) => median(runs.map((run) => run[side])));
  check("--players 4", 4e6);
  check("--players 4", 4e6, 1000);
  checkRandom(3e5);
  report("solve, 4 players to 4e6", solve / 1000, "s");
  report("table as CSV, against that", csv / solve, "x", 5);
  report("solve, 3 players at random to 3e5, against that", random / solve, "x", 2.5);
  report("table --calls, against plain CSV", calls / csv, "x", 5);

  check("--players 24", 1e6, 10);
  const many = time("table --players 24 --to 1e6 --calls");
  report("table --calls, 24 players to 1e6", many / 1000, "s");
}
