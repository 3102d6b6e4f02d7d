// `npm run bench [-- --browser | --full | --reach]`. See docs/performance.md.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { ROOT } from "../tests/support/server.js";
import advice from "./advice.js";
import engine from "./engine.js";
import page from "./page.js";
import stones from "./stones.js";
import { launch } from "./support.js";

const flags = process.argv.slice(2);
const cargo = (...args) => execFileSync("cargo", args, { cwd: ROOT, stdio: "inherit" });

if (!flags.includes("--browser"))
  cargo("bench", "--package", "number-bomb", "--bench", "engine", "--", ...flags);
cargo("build", "--release", "--package", "number-bomb-cli");

const bench = await launch();
try {
  console.log(`\nChromium ${bench.browser.version()} on ${cpus()[0].model}\n`);
  for (const group of [engine, page, advice, stones]) await group(bench);
} finally {
  await bench.close();
}
