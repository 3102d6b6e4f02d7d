import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type LibraryOptions, type Plugin } from "vite";

/** `vite build --mode <name>` writes one of these to `dist/`. */
const bundles: Record<string, LibraryOptions> = {
  page: { entry: "www/page.ts", formats: ["iife"], name: "NumberBomb" },
  embed: { entry: "www/embed.ts", formats: ["iife"], name: "NumberBomb" },
  api: { entry: "www/api.ts", formats: ["es"] },
};

/** `import text from "file?gzip"`. Compressing before base64 saves a quarter on the wire. */
const gzipImports: Plugin = {
  name: "gzip-imports",
  enforce: "pre",
  load(id) {
    if (!id.endsWith("?gzip")) return null;
    const packed = gzipSync(readFileSync(id.slice(0, -"?gzip".length)), { level: 9 });
    return `export default "${packed.toString("base64")}";`;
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

/** Puts the script and the styles inside `index.html`, so that the one file works from disk. */
const singleFile: Plugin = {
  name: "single-file",
  enforce: "post",
  generateBundle(_, bundle) {
    let script = "";
    let styles = "";
    for (const [name, file] of Object.entries(bundle)) {
      if (file.type === "chunk") script = file.code.replace(/<(?=\/script|!--)/g, "\\x3c");
      else styles = String(file.source);
      delete bundle[name];
    }
    const source = readFileSync("index.html", "utf8")
      .replace("<!-- styles -->", () => `<style>${styles}</style>`)
      .replace("<!-- script -->", () => `<script>${script}</script>`);
    this.emitFile({ type: "asset", fileName: "index.html", source });
  },
};

export default defineConfig(({ mode }) => {
  const bundle = bundles[mode];
  return {
    plugins: [gzipImports, mode === "page" ? singleFile : asciiOnly],
    worker: { format: "iife" },
    build: {
      lib: bundle && { ...bundle, fileName: () => `${mode}.js` },
      target: "es2022",
      emptyOutDir: false,
    },
  };
});
