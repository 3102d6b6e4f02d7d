// How the element gets on with the page around it: its layout, keys, scrolling, look and lifecycle.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import saved from "../fixtures/saved-games.json" with { type: "json" };
import { enter, expect, settled, test } from "../support/fixtures.js";
import { ELEMENT, expectAnswer, HOLD_SOLVER, post, script, show } from "../support/host.js";
import { DIST } from "../support/server.js";

const FIGURE = '<number-bomb figure="seats" n="11" lang="en"></number-bomb>';

test("it has a sensible width in any parent that shrinks to fit, and reads left to right @firefox", async ({
  page,
  site,
  blog,
}) => {
  const parents = [
    "display: flex",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; justify-items: start",
    "display: inline-block",
    "display: table",
    "float: left",
    "position: absolute",
  ];
  const boxes = parents.map((style) => `<div style="${style}">${FIGURE}</div>`).join("");
  await page.goto(post(blog, `${script(site)}<main dir="rtl">${boxes}</main>`));
  for (const [room, width] of [
    [900, 720],
    [320, 320],
  ]) {
    const widths = await page.locator("main").evaluate((main, room) => {
      main.style.cssText = `position: relative; width: ${room}px`;
      return Array.from(main.querySelectorAll("number-bomb"), (node) => node.offsetWidth);
    }, room);
    expect(widths).toEqual(parents.map(() => width));
  }
  await expectAnswer(page);
  const places = await page
    .locator(".value")
    .first()
    .evaluate((text) =>
      ["5 /", "11"].map((part) => text.getStartPositionOfChar(text.textContent.indexOf(part)).x),
    );
  expect(places[0]).toBeLessThan(places[1]);
});

test("keys that it takes are not the host's, and the others are @firefox", async ({
  page,
  site,
  blog,
}) => {
  const shortcuts = `<script>heard = [];
    for (const type of ["keydown", "keyup"])
      document.addEventListener(type, (event) => { heard.push(event.key); event.preventDefault(); });
    </script>`;
  const stones = '<number-bomb view="stones" lang="en"></number-bomb>';
  await page.goto(post(blog, shortcuts + script(site) + FIGURE + stones));
  const piles = page.locator("[name=piles]");
  await piles.fill("");
  await piles.pressSequentially("3 6 9");
  await piles.press("Enter");
  await expect(page.locator("[view=stones]")).toHaveAttribute("piles", "3 6 9");
  const plot = page.locator("[figure=seats]").getByRole("slider");
  await plot.press("ArrowRight");
  await page.getByLabel("One player more").press("Space");
  await expect(plot).toHaveAttribute("aria-valuemax", "4");
  await plot.press("n");
  expect(await page.evaluate(() => window.heard)).toEqual(["n", "n"]);
});

test("what an input method composes is answered, and not before it is done @chromium", async ({
  open,
  page,
}) => {
  const view = await open({ view: "odds" });
  await enter(view.getByLabel("Numbers in play"), "1");
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("keydown", ({ key }) => window.heard.push(key));
  });
  const devtools = await page.context().newCDPSession(page);
  await page.clock.install();
  await devtools.send("Input.imeSetComposition", {
    text: "wan",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await page.clock.runFor(2000);
  await expect(view).toHaveAttribute("n", "1");
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape" });
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  await devtools.send("Input.insertText", { text: "万" });
  await expect(view.locator(".value").first()).toContainText("/ 10,000");
});

test.describe("views that grow late", () => {
  // The solver answers only after `release()`, so that they grow at the worst moment.
  const slowPost = (blog, site) =>
    post(
      blog,
      `<style>html { scroll-behavior: smooth }</style>${HOLD_SOLVER}
      <script src="${site.url}/embed.js" defer></script>
      <a href="#end">End</a><p style="height: 4000px"></p>
      <number-bomb view="cycle"></number-bomb><number-bomb view="stones"></number-bomb>
      <h2 id="end">End</h2><p style="height: 1200px"></p>`,
    );
  const distance = async (page) => Math.abs((await page.locator("#end").boundingBox()).y);
  async function expectAtEnd(page) {
    for (const element of await page.locator("number-bomb").all()) {
      await settled(element);
      const clipped = (node) =>
        node.shadowRoot.querySelector(".frame").offsetHeight - node.offsetHeight;
      await expect.poll(async () => Math.abs(await element.evaluate(clipped))).toBeLessThan(2);
    }
    await expect.poll(() => distance(page)).toBeLessThan(4);
  }

  test("leave a smooth anchor and a reload where they should land @firefox", async ({
    page,
    site,
    blog,
  }) => {
    await page.goto(slowPost(blog, site));
    const before = await page.evaluate(() => {
      // A theme's own smooth scroll: it works out where to stop, and the views load on the way.
      const stop = document.querySelector("#end").offsetTop;
      const step = () => {
        const loading = [...document.querySelectorAll("number-bomb")].some(({ shadowRoot }) =>
          shadowRoot.querySelector("[aria-busy]"),
        );
        scrollTo({ top: loading ? (scrollY % 100) + 3 : stop, behavior: "instant" });
        if (loading) requestAnimationFrame(step);
      };
      step();
      addEventListener("scroll", window.release);
      return stop;
    });
    await expectAtEnd(page);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(before + 300);

    await page.reload();
    await expect.poll(() => distance(page)).toBeLessThan(4);
    await page.evaluate(() => window.release());
    await expectAtEnd(page);
  });

  test("leave a reload where it landed inside one of them", async ({ page, site, blog }) => {
    const release = async () => {
      await page.evaluate(() => window.release());
      await expect(page.locator("[data-figure=wheel] svg").first()).toBeAttached();
    };
    const scrolled = () => page.evaluate(() => scrollY);
    await page.goto(slowPost(blog, site));
    await release();
    await page.evaluate(() => scrollTo({ top: 4500, behavior: "instant" }));
    await page.reload();
    await expect.poll(scrolled).toBe(4500);
    const fold = page.locator("[data-figure=fold]");
    await expect.poll(async () => (await fold.boundingBox()).y).toBeLessThan(400);
    await release();
    expect(await scrolled()).toBe(4500);
  });

  test("leave a link to an anchor where it landed", async ({ page, site, blog }) => {
    await page.goto(`${slowPost(blog, site)}#end`);
    // As a theme does, to place its reading bar.
    await page.evaluate(() => dispatchEvent(new Event("scroll")));
    await expect.poll(() => distance(page)).toBeLessThan(4);
    await page.evaluate(() => window.release());
    await expectAtEnd(page);
  });
});

test("what was never scrolled to is drawn too, so that it prints", async ({ page, site, blog }) => {
  await page.goto(post(blog, `${script(site)}<p style="height: 9000px"></p>${FIGURE}${ELEMENT}`));
  for (const element of await page.locator("number-bomb").all()) await expectAnswer(element);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("without a theme it follows the host's look, live @firefox", async ({ page, site, blog }) => {
  const css = `.dark body { background: #1b1b1f; color: #ddd } .slide { color: #fff }
    .card { background: #fff } .modern body { background: oklch(20% 0.02 250) }
    .scheme { color-scheme: dark } .fading body { background: #000; transition: background 0.2s }`;
  const fixed = '<number-bomb figure="risk" theme="light"></number-bomb>';
  await page.goto(post(blog, `<style>${css}</style>${script(site)}<main>${FIGURE}</main>${fixed}`));
  for (const [root, parent, theme] of [
    ["dark", "", "dark"],
    ["dark", "card", "light"],
    ["", "slide", "dark"],
    ["", "", "light"],
    ["modern", "", "dark"],
    ["", "", "light"],
    ["scheme", "", "dark"],
    ["", "", "light"],
    ["fading", "", "dark"],
  ]) {
    await page.locator("main").evaluate(
      (main, classes) => {
        [document.documentElement.className, main.className] = classes;
      },
      [root, parent],
    );
    await expect(page.locator("main .frame"), root + parent).toHaveAttribute("data-theme", theme);
  }
  // One that keeps to its own theme brings its own paper.
  await expect(page.locator("[theme] .frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("it lives on in another document, and in HTML that a router swaps in @firefox", async ({
  page,
  site,
  blog,
}) => {
  const frame = `<iframe src="${post(blog, "")}" width="800" height="700"></iframe>`;
  await page.goto(post(blog, `${script(site)}${frame}<main>${ELEMENT}</main>`));
  await expectAnswer(page);
  await page.locator("main").evaluate((main, html) => {
    frames[0].document.body.append(main.firstChild);
    main.innerHTML = html;
  }, FIGURE);
  await expectAnswer(page.locator("main"));
  const moved = page.frameLocator("iframe");
  await expectAnswer(moved);
  await expect(moved.locator(".frame")).toHaveCSS("border-top-left-radius", "14px");
  await enter(moved.getByLabel("Numbers in play"), "12");
  await expect(moved.locator(".value").first()).toContainText("/ 12");
});

test("in a browser as old as Safari 16.3 it is styled, and says why it cannot solve", async ({
  page,
  site,
  blog,
}) => {
  const old = `<script>
    for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
    CSSStyleSheet = function () { throw new TypeError("Illegal constructor"); };
    WebAssembly.instantiate = async () => { throw new WebAssembly.CompileError("invalid opcode 253"); };
    Worker = undefined;</script>`;
  const index = readFileSync(join(DIST, "index.html"), "utf8").replace("<head>", `<head>${old}`);
  for (const url of [
    post(blog, old + script(site) + ELEMENT),
    `${site.publish(index)}?view=odds`,
  ]) {
    await page.goto(url);
    await expect(page.getByRole("alert")).toContainText("too old");
    await expect(page.locator("number-bomb .frame")).toHaveCSS("border-top-left-radius", "14px");
  }
});

test("a switch that is not a yes is off in every view", async ({ page, site, blog }) => {
  await page.goto(post(blog, script(site)));
  for (const state of [{ view: "stones" }, saved.games.fresh.link]) {
    const view = await show(page, { ...state, hints: "banana" });
    await expect(view.locator("[name=hints]:not(:checked)")).toHaveCount(1);
    await view.evaluate((node) => node.setAttribute("hints", " Yes"));
    await expect(view.locator("[name=hints]:checked")).toHaveCount(1);
  }
});

test("a game that comes back after a reload fires no change", async ({ page, site, blog }) => {
  const count = "<script>changes = 0; addEventListener('change', () => changes++)</script>";
  const play = '<number-bomb view="play" lang="en" seats="person,person"></number-bomb>';
  await page.goto(post(blog, count + script(site) + play));
  await settled(page.locator("number-bomb"));
  await page.getByRole("button", { name: "Start the game" }).click();
  await expect(page.locator(".game")).toBeVisible();
  expect(await page.evaluate(() => window.changes)).toBe(1);
  await page.reload();
  await expect(page.locator(".game")).toBeVisible();
  await settled(page.locator("number-bomb"));
  expect(await page.evaluate(() => window.changes)).toBe(0);
});
