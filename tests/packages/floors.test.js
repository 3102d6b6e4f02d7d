// The oldest browsers and Node that the documents name, against what the bundles and the build use.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const prose = (file) => read(file).replace(/\s+/g, " ");

/**
 * The first Chrome, Firefox and Safari with each feature, from MDN's tables: the newest that are in
 * use, and newer ones that are tempting.
 */
const FEATURES = {
  ":has(": [105, 121, 15.4],
  "@container": [105, 110, 16],
  "color-mix(": [111, 113, 16.2],
  adoptedStyleSheets: [73, 101, 16.4],
  "DecompressionStream(": [80, 113, 16.4],
  ".toSorted(": [110, 115, 16],
  "@starting-style": [117, 129, 17.5],
  "AbortSignal.any(": [116, 124, 17.4],
  "Intl.Segmenter(": [87, 125, 14.1],
  "URL.canParse(": [120, 115, 17],
  "URL.parse(": [126, 126, 18],
  ".checkVisibility(": [105, 106, 17.4],
  ".showPopover(": [114, 125, 17],
  "light-dark(": [123, 120, 17.5],
  subgrid: [117, 71, 16],
};

test("the oldest browsers named are the first with every feature in the bundles", () => {
  const code = read("dist/index.html") + read("dist/embed.js");
  const used = Object.keys(FEATURES).filter((feature) => code.includes(feature));
  const floors = ["Chrome", "Firefox", "Safari"].map(
    (name, index) => `${name} ${Math.max(...used.map((feature) => FEATURES[feature][index]))}`,
  );
  assert.ok(prose("docs/limits.md").includes(floors.join(", ")), `${floors}, for ${used}`);
});

test("the package and the documents ask for the Node that the build tool needs", () => {
  const range = (file) => JSON.parse(read(file)).engines.node.replace(/\.0\b/g, "");
  assert.equal(range("package.json"), range("node_modules/vite/package.json"));
  for (const version of range("package.json").match(/[\d.]+/g)) {
    for (const file of ["README.md", "docs/api.md"]) assert.ok(read(file).includes(version), file);
  }
});
