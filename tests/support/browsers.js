// Finds the system's browsers. Playwright's own downloads are not needed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(setting, names, elsewhere) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] ?? [...onPath, ...elsewhere].find(existsSync);
}

// The shell comes first: the whole browser builds a window for each test, which takes far longer.
export const chromiumPath = find(
  "CHROMIUM_PATH",
  ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
);

export const firefoxPath = find(
  "FIREFOX_PATH",
  ["firefox-esr", "firefox"],
  ["/Applications/Firefox.app/Contents/MacOS/firefox"],
);

/** For the checker that the page offers. */
export const pythonPath = find("PYTHON_PATH", ["python3", "python.exe"], []);

export const webkitDriverPath = find("WEBKIT_DRIVER_PATH", ["WebKitWebDriver"], []);
