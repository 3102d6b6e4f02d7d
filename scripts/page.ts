/** Assembles `index.html`, with the essay, the styles and the script inside, so that it works from disk. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "vite";

/** Builds `www/prerender.tsx`, and runs it. */
async function prerender(): Promise<{ head: string; body: string }> {
  const outDir = "target/prerender";
  await build({ mode: "prerender", logLevel: "warn", build: { outDir } });
  const built = await import(pathToFileURL(resolve(outDir, "prerender.js")).href);
  return built.prerender(process.env.NUMBER_BOMB_SITE);
}

export const singleFile: Plugin = {
  name: "single-file",
  enforce: "post",
  async generateBundle(_, bundle) {
    let script = "";
    let styles = "";
    for (const [name, file] of Object.entries(bundle)) {
      if (file.type === "chunk") script = file.code.replace(/<(?=\/script|!--)/g, "\\x3c");
      else styles = String(file.source);
      delete bundle[name];
    }
    const { head, body } = await prerender();
    const source = readFileSync("index.html", "utf8")
      .replace("<!-- head -->", () => `${head}<style>${styles}</style>`)
      .replace("<!-- essay -->", () => body)
      .replace("<!-- script -->", () => `<script>${script}</script>`);
    // Only a byte order mark outranks a server that calls every page GBK, say.
    this.emitFile({ type: "asset", fileName: "index.html", source: `\ufeff${source}` });
    this.emitFile({
      type: "asset",
      fileName: "preview.png",
      source: readFileSync("docs/page.png"),
    });
  },
};
