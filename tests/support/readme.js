import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The first code block in the given language after a heading, so that tests run what the docs say. */
export function readmeBlock(language, file = "README.md", heading = "#") {
  const text = readFileSync(join(ROOT, file), "utf8");
  if (!text.includes(heading)) throw new Error(`${file} has no "${heading}"`);
  return text.slice(text.indexOf(heading)).split(`\`\`\`${language}\n`)[1].split("```")[0];
}
