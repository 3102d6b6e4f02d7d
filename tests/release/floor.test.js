// The oldest browsers that docs/limits.md names, against MDN's data on what the style sheets use.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { run, scratch } from "../support/install.js";
import { ROOT } from "../support/server.js";

/** A browser without these loses only polish or speed, or has them under a prefix that is written too. */
const OPTIONAL = [
  "content-visibility",
  "text-wrap",
  "user-select",
  "print-color-adjust",
  "forced-color-adjust",
  "text-size-adjust",
];

test("the oldest browsers have every selector, rule and property in the style sheets", () => {
  run(scratch, "npm", "install", "--prefix", ".", "@mdn/browser-compat-data@7");
  const { css } = createRequire(`${scratch}/`)("@mdn/browser-compat-data");
  const styles = readdirSync(join(ROOT, "www"), { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .map((file) => readFileSync(join(ROOT, "www", file), "utf8"))
    .join("");
  const used = [
    [/:([a-z][a-z-]*)/g, css.selectors],
    [/@([a-z-]+)/g, css["at-rules"]],
    [/^ +([a-z][a-z-]*): /gm, css.properties],
  ].flatMap(([pattern, known]) =>
    Array.from(styles.matchAll(pattern), ([, name]) => [name, known[name]?.__compat.support]),
  );
  const features = new Map(used.filter(([name, support]) => support && !OPTIONAL.includes(name)));
  assert.ok(features.has("has"));

  const limits = readFileSync(join(ROOT, "docs/limits.md"), "utf8");
  const tooNew = ["Chrome", "Firefox", "Safari"].flatMap((browser) => {
    const floor = Number(new RegExp(`${browser} (\\d+(?:\\.\\d)?)`).exec(limits)[1]);
    const isOld = ({ version_added: since, prefix, flags }) =>
      !prefix && !flags && Number.parseFloat(String(since).replace("≤", "")) <= floor;
    return [...features]
      .filter(([, support]) => ![support[browser.toLowerCase()]].flat().some(isOld))
      .map(([name]) => `${browser}: ${name}`);
  });
  assert.deepEqual(tooNew, []);
});
