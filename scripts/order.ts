/** Puts like modules side by side in a bundle, since gzip finds repeats only within 32 KiB. */

import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Plugin } from "vite";

const LOCALES = resolve("www/locales");

/** A file's translations share their keys and their code, so they follow one another. */
export const translationsTogether: Plugin = {
  name: "translations-together",
  apply: "build",
  transform(code, id) {
    if (resolve(id) !== resolve(LOCALES, "index.ts")) return null;
    const files = readdirSync(LOCALES, { recursive: true, encoding: "utf8" })
      .filter(
        (file) => file.endsWith(".ts") && basename(file) !== file && basename(file) !== "index.ts",
      )
      .sort((a, b) => basename(a).localeCompare(basename(b), "en"));
    // Modules are written in the order of their first import. What is not used is still left out.
    const imports = files.map((file) => `import ${JSON.stringify(resolve(LOCALES, file))};`);
    return { code: imports.join("") + code, map: null };
  },
};
