// The element on other people's pages. `site` hosts the script, and `blog` is another origin.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseSync, Visitor } from "vite";
import { enter, expect, settled, test } from "../support/fixtures.js";
import { ELEMENT, expectAnswer, policy, post, script, watchPolicy } from "../support/host.js";
import { readmeBlock } from "../support/readme.js";
import { DIST, ROOT } from "../support/server.js";

test("the README's snippet works from another origin, under a sub-path @firefox", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(post(blog, readmeBlock("html").replace("https://example.com", site.url)));
  await expectAnswer(page);
});

test("the example post works from disk, with its group, its event and its colour", async ({
  page,
}) => {
  await page.goto(pathToFileURL(join(ROOT, "examples/blog-post.html")).href);
  const figures = page.locator("number-bomb[figure]");
  await expect(figures).toHaveCount(4);
  for (const figure of await figures.all()) await settled(figure);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("One player more").click();
  await expect(page.locator("#players")).toHaveText("7");
  await expect(page.locator("[figure=risk]")).toHaveAttribute("players", "7");
  const star = page.locator("[figure=risk] .legend path").first();
  await expect(star).toHaveCSS("fill", "rgb(109, 40, 217)");
});

test("the documented listener fits an iframe to its content", async ({ page, site, blog }) => {
  const listener = readmeBlock("js", "docs/embedding.md", "## The iframe");
  const src = `${site.url}/?view=odds&n=11&lang=en&embed=1`;
  await page.goto(
    post(
      blog,
      `<script>${listener}</script><iframe src="${src}" width="400" height="99"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await expectAnswer(frame);
  const { height } = await frame.locator("main").boundingBox();
  await expect(page.locator("iframe")).toHaveAttribute("height", String(Math.ceil(height)));
});

test("in a sandbox, both the iframe and the script work @firefox", async ({ page, site, blog }) => {
  const inner = post(blog, script(site) + ELEMENT);
  for (const src of [`${site.url}/a/b/index.html?view=odds&n=11&lang=en&embed=1`, inner]) {
    await page.goto(
      post(blog, `<iframe sandbox="allow-scripts" width="700" height="600" src="${src}"></iframe>`),
    );
    const frame = page.frameLocator("iframe");
    await expectAnswer(frame);
    await enter(frame.getByLabel("Numbers in play"), "12");
    await expect(frame.locator(".value").first()).toContainText("/ 12");
    await expect(frame.locator("nav")).toHaveCount(0);
  }
});

test("on a page encoded in GBK, in the page's language @firefox", async ({ page, site, blog }) => {
  const wan = Buffer.from([0xcd, 0xf2]);
  const parts = [
    `<!doctype html><html lang="zh-CN">${script(site)}<number-bomb n="1`,
    wan,
    '"></number-bomb>',
  ];
  await page.goto(
    blog.publish(Buffer.concat(parts.map((part) => Buffer.from(part))), {
      "content-type": "text/html; charset=gbk",
    }),
  );
  await expect(page.locator(".value").first()).toContainText("/ 10,000");
  await expect(page.locator(".foot")).toContainText("数字炸弹");
});

test("ten elements share one worker, with the script loaded twice and after them", async ({
  page,
  site,
  blog,
}) => {
  const count =
    "<script>workers = 0; Worker = class extends Worker { constructor(...a) { super(...a); workers++; } }</script>";
  const elements = Array.from(
    { length: 10 },
    (_, index) => `<number-bomb n="${index + 31}" lang="en"></number-bomb>`,
  );
  await page.goto(post(blog, count + elements.join("") + script(site) + script(site, "/again")));
  for (const [index, element] of (await page.locator("number-bomb").all()).entries()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.locator(".value").first()).toContainText(`/ ${index + 31}`);
  }
  expect(await page.evaluate(() => window.workers)).toBe(1);
});

test("a host's heavy-handed CSS changes nothing inside", async ({ page, site, blog }) => {
  const css = `html { font-size: 62.5% } * { color: red !important; font: italic 40px/3 cursive !important;
    letter-spacing: 5px !important; text-transform: uppercase !important; text-align: right !important;
    white-space: pre !important; box-sizing: content-box !important } svg, button, input, p { display: none !important }`;
  const look = async (styles) => {
    await page.goto(post(blog, `<style>${styles}</style>${script(site)}${ELEMENT}`));
    await expectAnswer(page);
    return page.locator(".lead").evaluate((lead) => {
      const { color, font, textTransform } = getComputedStyle(lead);
      return { color, font, textTransform, height: lead.closest(".frame").offsetHeight };
    });
  };
  expect(await look(css)).toEqual(await look(""));
});

test("under the documented policy, with a strict style-src, nothing is blocked @firefox", async ({
  page,
  site,
  blog,
}) => {
  const watcher = `<script src="${site.publish(`(${watchPolicy})()`, {}, "watch.js")}"></script>`;
  const lines = readmeBlock("text", "docs/embedding.md")
    .replace("https://example.com", site.url)
    .replaceAll("\n", " ");
  const views = ["odds", "cycle", "proof", "explore", "play", "advise", "stones"];
  const elements = views
    .map((view) => `<number-bomb view="${view}" lang="en"></number-bomb>`)
    .join("");
  await page.goto(
    post(
      blog,
      watcher + script(site) + elements,
      policy(`default-src 'self'; style-src 'none'; ${lines}`),
    ),
  );
  for (const element of await page.locator("number-bomb").all()) {
    await element.scrollIntoViewIfNeeded();
    await settled(element);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".frame").first()).toHaveCSS("border-top-left-radius", "14px");
  // A plot's height is an inline style, set in the one way that such a policy allows.
  expect((await page.locator(".stage").first().boundingBox()).height).toBeGreaterThan(100);
  expect(await page.evaluate(() => window.blocked)).toEqual([]);
});

test("the documented policy leaves the host its own scripts and workers", async ({
  page,
  site,
  blog,
}) => {
  const lines = readmeBlock("text", "docs/embedding.md")
    .replace("https://example.com", site.url)
    .replaceAll("\n", " ");
  blog.publish("postMessage('worked')", {}, "worker.js");
  blog.publish("new Worker('worker.js').onmessage = (e) => document.title = e.data", {}, "own.js");
  const body = `<script src="own.js"></script>${script(site)}${ELEMENT}`;
  await page.goto(post(blog, body, policy(`default-src 'self'; ${lines}`)));
  await expectAnswer(page);
  await expect(page).toHaveTitle("worked");
});

test("a page whose scripts are blocked says so, and no other does", async ({ page, site }) => {
  const html = readFileSync(join(DIST, "index.html"));
  const notice = page.getByText("This site blocks the page’s scripts");
  for (const rule of ["default-src 'self'", "script-src 'self'"]) {
    await page.goto(`${site.publish(html, policy(rule))}?view=odds`);
    expect((await page.locator("header svg").first().boundingBox()).width).toBeLessThan(30);
    await expect(notice).toBeInViewport();
  }
  // Its last script is what replaces the built page.
  await page.goto(site.publish(html.subarray(0, html.lastIndexOf("<script>"))));
  await expect(page.locator("#bomb h1")).toBeAttached();
  await expect(notice).toBeHidden();
});

test("the page works where a server calls it GBK @firefox", async ({ page, site }) => {
  const headers = { "content-type": "text/html; charset=gbk" };
  const url = site.publish(readFileSync(join(DIST, "index.html")), headers);
  await page.goto(`${url}?view=odds&n=11&lang=zh-Hans`);
  await expect(page.locator("header .home")).toHaveText("数字炸弹");
  await expectAnswer(page);
});

test("the script has no template literal, which a blog's minifier would damage", () => {
  const found = [];
  const visitor = new Visitor({ TemplateLiteral: ({ start }) => found.push(start) });
  visitor.visit(parseSync("embed.js", readFileSync(join(DIST, "embed.js"), "utf8")).program);
  expect(found.length).toBe(0);
});

test("the page runs whole under the policy that the build writes for it @chromium", async ({
  page,
  site,
}) => {
  const read = (name) => readFileSync(join(DIST, name), "utf8");
  const url = site.publish(read("index.html"), policy(read("policy.txt").trim()));
  await page.addInitScript(watchPolicy);
  for (const query of ["", "?view=odds"]) {
    await page.goto(url + query);
    await page.getByRole("button", { name: "Share" }).first().click();
    await expect(page.locator("img.preview")).toBeVisible();
    expect(await page.evaluate(() => window.blocked)).toEqual([]);
  }
});

test("it starts when shown, follows its attributes, and leaves focus and URL alone", async ({
  page,
  site,
  blog,
}) => {
  const url = post(blog, `${script(site)}<input><div hidden>${ELEMENT}</div>`);
  await page.goto(url);
  const element = page.locator("number-bomb");
  await page.locator("body > input").focus();
  await expect(element.locator(".view")).toHaveCount(0);
  await element.evaluate((node) => {
    window.changes = [];
    document.addEventListener("change", (event) => window.changes.push(event.detail));
    node.parentElement.hidden = false;
  });
  await expectAnswer(page);
  const plot = element.getByRole("slider").first();
  expect(await plot.evaluate((svg) => svg.viewBox.baseVal.width)).toBeGreaterThan(400);
  for (const view of ["play", "advise", "stones", "explore", "odds"]) {
    await element.evaluate((node, view) => node.setAttribute("view", view), view);
    await expect(element.locator(`.view.${view}`)).toBeVisible();
    await settled(element);
  }
  await element.evaluate((node) => node.setAttribute("n", "12"));
  await expect(element.locator(".value").first()).toContainText("/ 12");
  await expect(page.locator("body > input")).toBeFocused();

  await element.getByLabel("One player more").click();
  const state = { view: "odds", players: "4", n: "12", goal: "avoid", ties: "hurt-next" };
  expect(await page.evaluate(() => window.changes)).toEqual([{ state, continuous: false }]);
  expect(await page.evaluate(() => location.href)).toBe(url);
});

test("removal cancels its work, and it can be put back", async ({ page, site, blog }) => {
  const spy = `<script>sent = []; Worker = class extends Worker {
    postMessage(message) { sent.push(message.type); super.postMessage(message); } }</script>`;
  await page.goto(post(blog, spy + script(site) + ELEMENT));
  await page.getByLabel("Players", { exact: true }).fill("5");
  await enter(page.getByLabel("Numbers in play"), "1e7");
  await expect(page.locator(".progress")).toBeVisible();
  const left = await page.locator("number-bomb").evaluate((node) => {
    window.sent.length = 0;
    window.removed = node;
    node.remove();
    return [window.sent, node.shadowRoot.textContent];
  });
  expect(left).toEqual([["cancel"], ""]);
  await page.evaluate(() => {
    window.removed.setAttribute("players", "3");
    window.removed.setAttribute("n", "11");
    document.body.append(window.removed);
  });
  await expectAnswer(page);
});

test("the pointer is accurate inside a scaled and scrolled parent", async ({
  page,
  site,
  blog,
}) => {
  const parent = "transform: scale(0.6); transform-origin: 30px 0; height: 500px; overflow: auto";
  await page.goto(
    post(
      blog,
      `${script(site)}<div style="${parent}"><p style="height: 200px"></p>${ELEMENT}</div>`,
    ),
  );
  const risk = page.locator("[data-figure=risk]");
  await risk.getByRole("slider").scrollIntoViewIfNeeded();
  const tick = risk.locator(".x-ticks text").filter({ hasText: /^8$/ });
  const { x, y } = await tick.evaluate((node) => {
    const box = node.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y };
  });
  await page.mouse.click(x, y - 40);
  await expect(risk.locator(".readout")).toContainText("Call 8:");
});

test("with workers forbidden it runs in slices, and can be stopped @firefox", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(post(blog, script(site) + ELEMENT, policy("worker-src 'none'")));
  await expectAnswer(page);
  await page.getByLabel("Players", { exact: true }).fill("5");
  await enter(page.getByLabel("Numbers in play"), "1e7");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("status")).toContainText("Stopped");
});

test("with WebAssembly forbidden it says so, and links to a page that works", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(
    post(blog, script(site, "/bomb") + ELEMENT, policy(`script-src ${site.url}; worker-src blob:`)),
  );
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await page.goto(await page.getByRole("link").getAttribute("href"));
  await expectAnswer(page.locator("number-bomb[view=odds]"));
});

test("after a crash of the worker the next request works @chromium", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(post(blog, script(site) + ELEMENT));
  const size = page.getByLabel("Numbers in play");
  const crashes = [
    // An uncaught error, which ends the worker.
    () => addEventListener("message", () => undefined.crash, { capture: true }),
    // A throw in the middle of a wasm call, which leaves the instance unusable.
    () => {
      const text = String;
      globalThis.String = () => {
        globalThis.String = text;
        throw new WebAssembly.RuntimeError("unreachable");
      };
    },
  ];
  for (const [index, crash] of crashes.entries()) {
    await settled(page.locator("number-bomb"));
    await page.workers().at(-1).evaluate(crash);
    await enter(size, String(21 + index));
    await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".value").first()).toContainText(`/ ${21 + index}`);
  }
});
