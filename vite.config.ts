import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type LibraryOptions, type Plugin } from "vite";
import { hardyScript } from "./scripts/hardy.js";
import { licenceNotices } from "./scripts/notices.js";
import { offlineFiles } from "./scripts/offline.js";
import { singleFile } from "./scripts/page.js";
import { securityPolicy } from "./scripts/policy.js";
import { standaloneImport } from "./scripts/standalone.js";

const TARGET = "es2022";

/** `vite build --mode <name>` writes one of these to `dist/`. */
const bundles: Record<string, LibraryOptions> = {
  page: { entry: "www/page.tsx", formats: ["iife"], name: "NumberBomb" },
  embed: { entry: "www/embed.ts", formats: ["iife"], name: "NumberBomb" },
  api: { entry: "www/api.ts", formats: ["es"] },
  pictures: { entry: "www/pictures.ts", formats: ["es"] },
  // The page's build runs this one, which is not shipped.
  prerender: { entry: "www/prerender.tsx", formats: ["es"] },
};

/** `import text from "file?packed"` gives the file gzipped, in base64. */
const packedImports: Plugin = {
  name: "packed-imports",
  enforce: "pre",
  load(id) {
    const [file = "", query] = id.split("?");
    if (query !== "packed") return null;
    return `export default "${gzipSync(readFileSync(file), { level: 9 }).toString("base64")}";`;
  },
};

export default defineConfig(({ mode }) => {
  const bundle = bundles[mode];
  return {
    plugins: [
      packedImports,
      standaloneImport(TARGET),
      licenceNotices,
      securityPolicy,
      mode === "page" && [singleFile, offlineFiles],
      mode === "embed" && hardyScript,
    ],
    build: {
      lib: bundle && { ...bundle, fileName: () => `${mode}.js` },
      target: TARGET,
      emptyOutDir: false,
    },
  };
});
