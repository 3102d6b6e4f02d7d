// The recipes of docs/embedding.md, word for word, against the real packages.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { expect as baseExpect, chromium } from "@playwright/test";
import { build, preview } from "vite";
import { chromiumPath } from "../support/browsers.js";
import { run, scratch } from "../support/install.js";
import { readmeBlock } from "../support/readme.js";
import { DIST, ROOT } from "../support/server.js";

const PACKAGES = [
  ...["vitepress@1.6", "react@19", "react-dom@19", "reveal.js@5"],
  ...["hexo@8", "hexo-renderer-marked@7", "hexo-renderer-ejs@2", "pjax@0.2"],
];
const expect = baseExpect.configure({ timeout: 15_000 });
const recipe = (language, heading) => readmeBlock(language, "docs/embedding.md", heading);
const bin = (name) => join(scratch, "node_modules/.bin", name);
const expectAnswer = (page) => expect(page.locator(".value").first()).toContainText("5 / 11");

let browser;
before(async () => {
  const flags = ["--silent", "--ignore-scripts", "--pack-destination", scratch];
  const tarball = run(ROOT, "npm", "pack", ...flags)
    .trim()
    .split("\n")
    .at(-1);
  write(".", { "package.json": '{ "private": true }' });
  run(scratch, "npm", "install", `./${tarball}`, ...PACKAGES);
  browser = await chromium.launch({ executablePath: chromiumPath });
});
after(() => browser?.close());

function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    const path = join(scratch, folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return join(scratch, folder);
}

/** Serves a built site and opens it. Any error or warning in the page fails the test. */
async function visit(context, outDir) {
  const settings = { configFile: false, logLevel: "error", build: { outDir } };
  const server = await preview({ ...settings, preview: { port: 0, host: "127.0.0.1" } });
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => {
    const isIcon = line.location().url.endsWith("favicon.ico");
    if (/error|warning/.test(line.type()) && !isIcon) faults.push(line.text());
  });
  context.after(async () => {
    await page.close();
    await server.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

test("VitePress builds, routes to the element, and switches its theme", async (context) => {
  const root = write("vitepress", {
    "package.json": '{ "type": "module" }',
    ".vitepress/config.js": recipe("js", "### VitePress"),
    ".vitepress/theme/index.js": recipe("js", "export default { vue"),
    "index.md": "[Post](post)",
    "post.md": '<number-bomb figure="seats" n="11"><a href="/">Stand-in</a></number-bomb>',
  });
  run(root, bin("vitepress"), "build");
  const page = await visit(context, join(root, ".vitepress/dist"));
  await page.getByRole("link", { name: "Post" }).click();
  await expectAnswer(page);
  await page.reload();
  await expectAnswer(page);
  assert.equal(page.workers().length, 1);
  for (const theme of ["dark", "light"]) {
    await page.getByRole("switch").first().click();
    await expect(page.locator("number-bomb .frame")).toHaveAttribute("data-theme", theme);
  }
});

test("React holds the element's state", async (context) => {
  const root = write("react", {
    "index.html": '<main></main><script type="module" src="main.jsx"></script>',
    "odds.jsx": recipe("jsx", "### React"),
    "main.jsx": `
      import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import { Odds } from "./odds.jsx";
      createRoot(document.querySelector("main")).render(<StrictMode><Odds /></StrictMode>);`,
  });
  await build({ root, configFile: false, logLevel: "error" });
  const page = await visit(context, join(root, "dist"));
  await expectAnswer(page);
  await page.getByLabel("One player more").click();
  await expect(page.getByText("A table of 4")).toBeVisible();
  await expect(page.locator(".value")).toHaveCount(4);
});

test("reveal.js keeps its keys apart from the element's", async (context) => {
  const root = write("reveal", {
    "index.html": `<!doctype html><html lang="en">
      <link rel="stylesheet" href="reveal.css"><link rel="stylesheet" href="theme/black.css">
      <div class="reveal"><div class="slides">
        <section><number-bomb view="stones"></number-bomb></section>
        ${recipe("html", "### reveal.js")}
        <section>The end</section>
      </div></div>
      <script src="embed.js"></script><script src="reveal.js"></script>
      <script>Reveal.initialize({ transition: "none" })</script>`,
  });
  cpSync(join(scratch, "node_modules/reveal.js/dist"), root, { recursive: true });
  cpSync(join(DIST, "embed.js"), join(root, "embed.js"));
  const page = await visit(context, root);
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  const piles = page.locator("[name=piles]");
  await piles.fill("");
  await piles.pressSequentially("3 6 9");
  assert.deepEqual([await piles.inputValue(), await slide()], ["3 6 9", 0]);

  await page.mouse.click(5, 5);
  await page.keyboard.press("ArrowRight");
  const fold = page.locator("[figure=fold]");
  await expect(fold.locator(".frame")).toHaveAttribute("data-theme", "dark");
  await fold.locator(".stage > svg").press("ArrowRight");
  await expect(fold).toHaveAttribute("n", "601");
  assert.equal(await slide(), 1);
  await expect(fold.locator("[name=fold]")).toBeInViewport({ ratio: 1 });
});

test("Hexo serves a post that PJAX swaps in", async (context) => {
  const { dependencies } = JSON.parse(readFileSync(join(scratch, "package.json"), "utf8"));
  const root = write(".", {
    "package.json": JSON.stringify({ dependencies, hexo: { version: "8" } }),
    "_config.yml": "theme: bare\nskip_render: bomb/**\n",
    "scripts/bomb.js": recipe("js", "### Hexo"),
    "source/index.md": "---\ntitle: Home\n---\n[Post](/post.html)",
    "source/post.md": `---\ntitle: Post\n---\n${recipe("markdown", "### Hexo")}`,
    "themes/bare/layout/index.ejs": `<!doctype html><html lang="en"><head><title>Blog</title></head>
      <body><main><%- page.content %></main><script src="/pjax.js"></script>
      <script>new Pjax({ selectors: ["main"], cacheBust: false })</script></body></html>`,
  });
  for (const name of ["embed.js", "index.html"])
    cpSync(join(DIST, name), join(root, "source/bomb", name));
  run(root, bin("hexo"), "generate");
  cpSync(join(root, "node_modules/pjax/pjax.js"), join(root, "public/pjax.js"));
  for (const name of ["embed.js", "index.html"])
    assert.ok(readFileSync(join(root, "public/bomb", name)).equals(readFileSync(join(DIST, name))));

  const page = await visit(context, join(root, "public"));
  await page.evaluate(() => (window.firstPage = true));
  await page.getByRole("link", { name: "Post" }).click();
  await expectAnswer(page);
  assert.ok(await page.evaluate(() => window.firstPage));
});

test("picture() writes its file", () => {
  run(write(".", { "draw.mjs": recipe("js", "## Pictures") }), "node", "draw.mjs");
  assert.match(readFileSync(join(scratch, "fold.svg"), "utf8"), /^<svg .*zh-Hans/);
});
