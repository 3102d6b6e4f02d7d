// xvfb-run -a npx playwright test --config tests/release/webkit.config.js

import { defineConfig } from "@playwright/test";

process.env.IN_WEBKIT = "1";

export default defineConfig({
  testDir: "../browser",
  testMatch: ["embed.spec.js", "host.spec.js"],
  grepInvert: /@chromium/,
  outputDir: "../../test-results",
  reporter: "list",
  // Windows on one display would take the focus from each other.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
});
