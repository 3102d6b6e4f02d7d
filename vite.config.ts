import { readFileSync } from "node:fs";
import { build, defineConfig, type LibraryOptions, type Plugin, type Rolldown } from "vite";
import { licenceNotices } from "./scripts/notices.js";
import { singleFile } from "./scripts/page.js";
import { securityPolicy } from "./scripts/policy.js";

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

/** `import text from "file?base64"`. */
const base64Imports: Plugin = {
  name: "base64-imports",
  enforce: "pre",
  load(id) {
    const [file = "", query] = id.split("?");
    return query === "base64" ? `export default "${readFileSync(file, "base64")}";` : null;
  },
};

/**
 * `import load, { source } from "module?standalone"` bundles a module inside one function, to call
 * on the main thread, and gives its text too, to start a worker with. The function's own
 * `toString` would not do: a user's bundler may rewrite it to call helpers that no worker has.
 */
const standaloneImports: Plugin = {
  name: "standalone-imports",
  enforce: "pre",
  async load(id) {
    const [entry = "", query] = id.split("?");
    if (query !== "standalone") return null;
    const lib: LibraryOptions = { entry, formats: ["iife"], name: "bundled" };
    const built = await build({
      configFile: false,
      logLevel: "warn",
      // The bindings are handed their module. In Node a mere look at these classes starts its HTTP
      // client's own wasm, which ends the whole process if it finds no memory.
      define: { Request: "undefined", Response: "undefined" },
      build: { lib, target: TARGET, write: false },
    });
    const [{ output }] = built as [Rolldown.RolldownOutput];
    const source = `function(){${output[0].code};return bundled}`;
    return `export default ${source}; export const source = ${JSON.stringify(source)};`;
  },
};

/** A classic script is decoded in its host page's encoding, and ASCII reads the same in GBK. */
const asciiOnly: Plugin = {
  name: "ascii-only",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "chunk") continue;
      file.code = file.code.replace(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
      );
    }
  },
};

export default defineConfig(({ mode }) => {
  const bundle = bundles[mode];
  return {
    plugins: [
      base64Imports,
      standaloneImports,
      licenceNotices,
      securityPolicy,
      mode === "page" ? singleFile : asciiOnly,
    ],
    build: {
      lib: bundle && { ...bundle, fileName: () => `${mode}.js` },
      target: TARGET,
      emptyOutDir: false,
    },
  };
});
