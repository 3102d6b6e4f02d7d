// Types keep the three languages in step. This keeps them in step with the solver's errors.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.js";

function sources(folder, extension) {
  const names = readdirSync(join(ROOT, folder), { recursive: true });
  const files = names.filter((name) => name.endsWith(extension));
  return files.map((name) => readFileSync(join(ROOT, folder, name), "utf8")).join("\n");
}

test("every error code of the solver has a message in each language", () => {
  const rust = sources("crates/solver/src", ".rs") + sources("crates/wasm/src", ".rs");
  const variants = rust.matchAll(/^ {4}#\[error\(\s*"[\s\S]*?\)\]\n {4}([A-Z])(\w+)/gm);
  const codes = [...variants].map(([, first, rest]) => first.toLowerCase() + rest);
  assert.ok(codes.includes("badGrouping") && codes.includes("beyondReach"));
  const messages = sources("www/messages", ".ts");
  const missing = codes.filter((code) => messages.split(` ${code}: (`).length - 1 < 3);
  assert.deepEqual(missing, []);
});
