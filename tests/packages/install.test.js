// What the packages hold and claim. Installing them from git is in tests/release.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { checkInstalled, run, scratch } from "../support/install.js";
import { DIST, ROOT } from "../support/server.js";

test("embed.js stays within 550 kB gzipped", () => {
  const bytes = gzipSync(readFileSync(join(DIST, "embed.js"))).length;
  assert.ok(bytes <= 550_000, `${bytes} bytes`);
});

test("the tarball from npm pack works in Node and in a Vite project", async () => {
  // The build has just run, and need not run again.
  const flags = ["--silent", "--ignore-scripts", "--pack-destination", scratch];
  const printed = run(ROOT, "npm", "pack", ...flags);
  await checkInstalled("packed", join(scratch, printed.trim().split("\n").at(-1)));
});

test("each crate carries the licence and a README", () => {
  const readmes = { "number-bomb": "README.md", "number-bomb-cli": "command-line.md" };
  for (const [name, readme] of Object.entries(readmes)) {
    const files = run(ROOT, "cargo", "package", "--list", "--allow-dirty", "--package", name);
    for (const file of ["LICENSE", readme]) assert.ok(files.split("\n").includes(file), files);
  }
});
