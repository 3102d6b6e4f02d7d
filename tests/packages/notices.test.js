import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../support/server.js";

const noticesOf = (file) =>
  readFileSync(join(DIST, file), "utf8").match(/\/\*!(.*?)\*\//s)?.[1] ?? "";

test("every bundle carries the licences of this project and of the crates in its wasm", () => {
  // The service worker is no bundle: it holds no wasm and no package.
  const bundles = readdirSync(DIST).filter((file) => /(?<!offline)\.(js|html)$/.test(file));
  assert.ok(bundles.length >= 3, String(bundles));
  for (const file of bundles) {
    const notices = noticesOf(file);
    for (const line of [/^number-bomb .*Copyright/m, /^serde /m, /^wasm-bindgen .*Crichton/m]) {
      assert.match(notices, line, file);
    }
    assert.match(notices, /standard library/, file);
    assert.match(notices, /Permission is hereby granted, free of charge/, file);
    assert.doesNotMatch(notices, /^(proptest|clap|ts-rs|syn) /m, file);
  }
});

test("a bundle names the npm packages in it, and no others", () => {
  for (const file of ["embed.js", "index.html"]) {
    assert.match(noticesOf(file), /^d3-array .*Mike Bostock/m, file);
    assert.match(noticesOf(file), /Permission to use, copy, modify, and\/or distribute/, file);
  }
  assert.doesNotMatch(noticesOf("api.js"), /d3-array/);
});
