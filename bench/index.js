// `npm run bench [-- PART...]`. docs/performance.md lists the parts.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { ROOT } from "../tests/support/server.js";
import advice from "./advice.js";
import calls from "./calls.js";
import engine from "./engine.js";
import explorer from "./explorer.js";
import octal from "./octal.js";
import page from "./page.js";
import real from "./real.js";
import stones from "./stones.js";
import { launch } from "./support.js";
import waves from "./waves.js";

/** The parts of the Rust benchmark. Left to itself, it skips the last two. */
const NATIVE = ["five", "four", "four-long", "threads", "more", "orders", "eight", "reach"];
const GROUPS = { calls, engine, explorer, page, advice, real, stones, octal, waves };

const named = process.argv.slice(2);
const parts = [...NATIVE, ...Object.keys(GROUPS)];
const unknown = named.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${parts.join(", ")}.`);
  process.exit(2);
}
const isWanted = (part) => named.length === 0 || named.includes(part);
const cargo = (line, ...more) =>
  execFileSync("cargo", [...line.split(" "), ...more], { cwd: ROOT, stdio: "inherit" });

if (["calls", "engine", "real", "stones", "octal"].some(isWanted))
  cargo("build --quiet --release --package number-bomb-cli");
console.log(`\n${cpus()[0].model}\n`);
if (NATIVE.some(isWanted))
  cargo("bench --quiet --package number-bomb --features threads --bench engine --", ...named);

const groups = Object.keys(GROUPS).filter(isWanted);
if (groups.length > 0) {
  const bench = await launch();
  try {
    console.log(`\nThe command line, Node and Chromium ${bench.browser.version()}\n`);
    for (const group of groups) await GROUPS[group](bench);
  } finally {
    await bench.close();
  }
}
