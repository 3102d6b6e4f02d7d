import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1000, height: 900 } },
  projects: [
    {
      name: "chromium",
      use: { browserName: "chromium", launchOptions: { executablePath: chromiumPath } },
    },
    {
      name: "firefox",
      // A stock Firefox is driven over WebDriver BiDi, where Playwright cannot do some things,
      // such as emulate touch. Tests that need them are tagged.
      grepInvert: /@chromium/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: firefoxPath },
      },
    },
  ],
});
