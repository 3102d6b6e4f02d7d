// The command line's tables with their best calls.

import assert from "node:assert/strict";
import { command, median, report } from "./support.js";

const RUNS = 3;

/** Checks sizes spread over a table against `solve`, which finds their calls in another way. */
function check(rules, last, maxCalls) {
  const limit = `--max-calls ${maxCalls}`;
  const rows = command(`table ${rules} --to ${last} --seat 1 --calls ${limit}`).printed.split("\n");
  const sizes = Array.from({ length: 100 }, (_, index) => last - index * (last / 100 - 1));
  const solved = command(`solve ${rules} --json ${limit} ${sizes.join(" ")}`).printed;
  for (const line of solved.trim().split("\n")) {
    const { n, counts, offsets, callCount, calls } = JSON.parse(line);
    assert.equal(rows[n], [n, counts[0], offsets[0], callCount, calls.join(" ")].join());
  }
}

export default function () {
  const time = (line) => command(`table ${line}`, "ignore").ms;
  const runs = Array.from({ length: RUNS }, () => [
    time("--players 4 --to 4e6"),
    time("--players 4 --to 4e6 --calls"),
  ]);
  check("--players 4", 4e6, 1000);
  const [plain, withCalls] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  report("table, 4 players to 4e6", plain / 1000, "s");
  report("table --calls against plain table, 4 players to 4e6", withCalls / plain, "x", 5);

  check("--players 24", 1e6, 10);
  report("table --calls, 24 players to 1e6", time("--players 24 --to 1e6 --calls") / 1000, "s");
}
