/** Writes the three files beside `index.html` that `www/page/install.ts` asks for. */

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import type { Plugin } from "vite";

const ICON = "number-bomb.png";

const MANIFEST = {
  name: "Number Bomb · 数字炸弹",
  short_name: "Number Bomb",
  // Whoever puts it on a home screen is about to play.
  start_url: "index.html?view=play",
  scope: ".",
  display: "standalone",
  icons: [{ src: ICON, sizes: "512x512", type: "image/png", purpose: "any maskable" }],
};

export const offlineFiles: Plugin = {
  name: "offline-files",
  generateBundle: {
    order: "post",
    handler() {
      const worker = buildSync({ entryPoints: ["www/offline.ts"], format: "iife", write: false });
      const files = {
        "number-bomb-offline.js": worker.outputFiles[0]?.text ?? "",
        "number-bomb.webmanifest": JSON.stringify(MANIFEST),
        [ICON]: readFileSync("www/page/icon.png"),
      };
      for (const [fileName, source] of Object.entries(files))
        this.emitFile({ type: "asset", fileName, source });
    },
  },
};
