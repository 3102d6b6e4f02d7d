// The periods of four octal games, against `ogsolve`. It is under the GPL, and is only run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../tests/support/server.js";
import { OCTAL, periodCheck } from "./stones.js";
import { report } from "./support.js";

const VERSION = "0.0.7";
const HOME = join(ROOT, "target/peers");
/** Its sparse-space methods. Which is fastest depends on the game. */
const METHODS = ["rc", "rcs", "rc2", "rc2s"];
/** How many turns each side has. One of .376 takes the peer minutes. */
const TURNS = { ".16": 7, ".56": 7, ".127": 7, ".376": 1 };
/** How many piles of each period our answer is checked at. More would be timed with it. */
const CHECKED = 100;

/** The peer's milliseconds, once it has found the published period too. */
function peer(flags, [start, period]) {
  const began = performance.now();
  const printed = execFileSync(join(HOME, "bin/ogsolve"), flags.split(" "), { encoding: "utf8" });
  const time = performance.now() - began;
  assert.match(printed, new RegExp(`period of length ${period} and pre-period ${start}\\b`));
  return time;
}

export default function () {
  const install = ["install", "--quiet", `ogsolve@${VERSION}`, "--root", HOME];
  execFileSync("cargo", install, { stdio: "inherit" });
  for (const [code, turns] of Object.entries(TURNS)) {
    const published = OCTAL.browser[code] ?? OCTAL.native[code];
    // Guy and Smith's theorem needs this many. We are not told the number, and go a little further.
    const piles = 2 * (published[0] + published[1]) + code.length - 1;
    const peers = METHODS.map((method) => ({
      flags: `0${code} -m ${method} -n ${piles}`,
      ms: Infinity,
    }));
    const { run, expected } = periodCheck(code, published, CHECKED);
    let ours = Infinity;
    for (let turn = 0; turn < turns; turn++) {
      const [time, answer] = run();
      assert.equal(answer, expected);
      ours = Math.min(ours, time);
      for (const each of peers) each.ms = Math.min(each.ms, peer(each.flags, published));
    }
    const [best] = peers.toSorted((a, b) => a.ms - b.ms);
    report(`The period of the octal game ${code}, best of ${turns}`, ours, "ms");
    report(`  ogsolve ${VERSION} at its fastest: ${best.flags}`, best.ms, "ms");
    report("  Our time over its time", ours / best.ms, "times", 0.5);
  }
}
