// Prints the Debian package of each browser that the tests cannot find.

import { chromiumPath, firefoxPath } from "./browsers.js";

if (!chromiumPath) console.log("chromium");
if (!firefoxPath) console.log("firefox-esr");
