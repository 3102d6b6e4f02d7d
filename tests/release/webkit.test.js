import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { webkitDriverPath } from "../support/browsers.js";
import { ROOT } from "../support/server.js";

const skip = !webkitDriverPath && "it needs Debian's webkit2gtk-driver, xvfb and xauth";

test("the element's tests pass in WebKit", { skip }, () => {
  const playwright = ["npx", "playwright", "test", "--config", "tests/release/webkit.config.js"];
  execFileSync("xvfb-run", ["--auto-servernum", ...playwright], { cwd: ROOT, stdio: "inherit" });
});
