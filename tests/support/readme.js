import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The first code block in the given language, so that tests run what the docs say. */
export function readmeBlock(language, file = "README.md") {
  return readFileSync(join(ROOT, file), "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];
}
