// The generated types are all that holds the page to the solver's field names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.js";

const BINDINGS = join(ROOT, "www/generated/bindings.d.ts");

test("no binding takes or returns `any`", () => {
  // What follows the bindings is wasm-bindgen's own, for starting the module.
  const [declarations] = readFileSync(BINDINGS, "utf8").split("export type InitInput");
  assert.match(declarations, /status\(\): wire\.Status;/);
  assert.deepEqual(declarations.match(/^.*: any\b.*$/gm), null);
});

// The project skips checking declaration files, where an unknown name silently becomes `any`.
test("every type that a binding names is declared", () => {
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--lib", "esnext,dom"];
  const tsc = spawnSync(join(ROOT, "node_modules/.bin/tsc"), [...flags, BINDINGS]);
  assert.equal(tsc.status, 0, String(tsc.stdout));
});
