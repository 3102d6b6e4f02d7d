// These build the last commit from nothing, so they do not see uncommitted changes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkInstalled, run, scratch } from "../support/install.js";
import { ROOT } from "../support/server.js";

const repository = pathToFileURL(ROOT).href.replace(/\/$/, "");

test("a git URL works in Node and in a Vite project, with the documented flag", () => {
  const [, flag] = readFileSync(join(ROOT, "docs/api.md"), "utf8").match(/npm install (\S+) git\+/);
  return checkInstalled("cloned", flag, `git+${repository}`);
});

test("a build keeps SIMD when RUSTFLAGS is set", () => {
  const clone = join(scratch, "flagged");
  run(scratch, "git", "clone", repository, clone);
  run(clone, "env", "RUSTFLAGS=-C debuginfo=0", "npm", "run", "build");
  const module = new WebAssembly.Module(
    readFileSync(join(clone, "www/generated/bindings_bg.wasm")),
  );
  const [features] = WebAssembly.Module.customSections(module, "target_features");
  assert.match(Buffer.from(features).toString(), /simd128/);
});

test("cargo install --git gives the command line", () => {
  run(
    scratch,
    "cargo",
    "install",
    "--locked",
    "--git",
    repository,
    "--root",
    scratch,
    "number-bomb-cli",
  );
  const printed = run(
    scratch,
    join(scratch, "bin/number-bomb"),
    "solve",
    "--players",
    "3",
    "11",
    "--json",
  );
  assert.deepEqual(JSON.parse(printed).counts, [5, 4, 2]);
});
