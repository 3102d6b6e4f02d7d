// Installs the npm package as a user would, in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium, expect } from "@playwright/test";
import { build, preview } from "vite";
import { chromiumPath } from "./browsers.js";
import { readmeBlock } from "./readme.js";
import { ROOT } from "./server.js";

export const scratch = mkdtempSync(join(tmpdir(), "number-bomb-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

// An outer `npm test` passes its own settings down, among them the project's folder.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));
export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROJECT = {
  "package.json": '{ "type": "module", "private": true }',
  "readme.js": readmeBlock("js"),
  "index.html":
    '<output></output><number-bomb n="11"></number-bomb><script type="module" src="main.ts"></script>',
  "main.ts": `
    import "number-bomb/embed";
    import { odds, type Rules, type Solution, type StoneGame, solve, stones } from "number-bomb";
    document.querySelector("number-bomb")?.addEventListener("change", (event) => event.detail.state.view);
    solve({ players: 3, n: 11 }).then(({ counts }: Solution) => document.querySelector("output")?.append(counts.join()));
    export const each = [{ players: 3, n: 11 }].map(solve);
    export const watched = () => solve({ players: 3, n: 11 }, { onProgress: ({ fraction }) => fraction.toFixed() });
    export type Drawn = Awaited<ReturnType<typeof import("number-bomb/pictures").picture>>["svg"];
    export const any = () => [solve({ players: 3, n: 11, ties: "random" }), stones({ game: "wythoff", piles: [1, 2] })];
    // Programs written against the first release's types.
    export const winners = (games: StoneGame[]) => games.map(async (game) => (await stones({ game, piles: [1] })).winner);
    export const count = async (): Promise<number> => (await stones({ game: "nim", piles: [1] })).moveCount;
    export const parts = async () => (await stones({ game: "octal", code: ".77", piles: [4] })).moves.map(({ leave }) => leave[0]);
    export const habits = (rules: Rules) => odds({ ...rules, n: 9, seats: ["perfect", "edge"] });
    // @ts-expect-error: the types must be strict enough to refuse this.
    export const wrong = () => solve({ players: 3, n: 11, goal: "win" });`,
};

/** `source` is the arguments of `npm install`. */
export async function checkInstalled(name, ...source) {
  const root = join(scratch, name);
  mkdirSync(root);
  for (const [file, text] of Object.entries(PROJECT)) writeFileSync(join(root, file), text);
  run(root, "npm", "install", ...source);

  assert.equal(run(root, "node", "readme.js"), "[ 5, 4, 2 ]\n{ start: 511, period: 36 }\n");
  run(
    root,
    join(ROOT, "node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "main.ts",
  );

  const config = {
    root,
    configFile: false,
    logLevel: "error",
    preview: { port: 0, host: "127.0.0.1" },
  };
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.locator("output")).toHaveText("5,4,2", { timeout: 15_000 });
    await expect(page.locator("number-bomb .value").first()).toContainText("5 / 11");
  } finally {
    await browser.close();
    await server.close();
  }
}
