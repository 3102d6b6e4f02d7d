// Prints the Debian package of each program that the tests cannot find.

import { chromiumPath, firefoxPath, pythonPath } from "./browsers.js";

if (!pythonPath) console.log("python3");
if (!chromiumPath) console.log("chromium-headless-shell");
if (!firefoxPath) console.log("firefox-esr");
