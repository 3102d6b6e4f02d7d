import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  // A service worker would copy the page again in every test.
  use: { viewport: { width: 1000, height: 900 }, serviceWorkers: "block" },
  projects: [
    {
      name: "chromium",
      use: {
        browserName: "chromium",
        // With no graphics card, it would otherwise imitate one, which is slower.
        launchOptions: { executablePath: chromiumPath, args: ["--disable-gpu"] },
      },
    },
    {
      name: "firefox",
      // Only the tests that lean on the browser itself. A stock Firefox is driven over WebDriver
      // BiDi, where Playwright cannot do some things, such as emulate touch.
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: firefoxPath },
      },
    },
  ],
});
