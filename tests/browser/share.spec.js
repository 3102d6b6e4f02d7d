import { readFileSync } from "node:fs";
import { join } from "node:path";
import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";
import { ELEMENT, expectAnswer, policy, post, script, show } from "../support/host.js";
import { doubleTap, PHONE, press, stopClock } from "../support/party.js";
import { DIST } from "../support/server.js";
import { difference, saved, share } from "../support/share.js";

test("on localhost it asks for an address before it gives any snippet @chromium", async ({
  open,
  page,
}) => {
  const view = await open({ view: "odds" });
  const snippet = await share(view, "not an address");
  await expect(view.getByRole("alert")).toContainText("not a web address");
  await expect(view.locator("dialog [name=link]")).toBeHidden();
  await expect(view.getByRole("button", { name: "Save PNG" })).toBeVisible();
  // An in-app browser that drops a download can still save this from a long press.
  await expect(view.locator("img.preview")).toHaveAttribute("src", /^data:image\/png/);
  for (const typed of [
    "example.com/bomb",
    " https://example.com/bomb/ ",
    "example.com/bomb/embed.js",
  ]) {
    await view.getByLabel("Where will it be hosted?").fill(typed);
    expect(await snippet("link")).toMatch(/^https:\/\/example\.com\/bomb\/\?view=odds&/);
  }
  await view.locator("dialog .lead").hover();
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.up();
  await expect(view.locator("dialog"), "a selection was dragged out of it").toHaveAttribute("open");
  expect(await axeFindings(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(view.getByRole("button", { name: "Share" })).toBeFocused();
  await expect(view.locator("dialog")).toHaveCount(0);
  await share(view);
  await page.mouse.click(1, 1);
  await expect(view.locator("dialog")).toHaveCount(0);
});

test("each snippet, pasted into a post, shows the shared state @firefox", async ({
  open,
  page,
  site,
  blog,
}) => {
  const view = await open({ view: "odds", players: "4" });
  await enter(view.getByLabel("Numbers in play"), "1万");
  await settled(view);
  const answer = await view.locator(".value").allTextContents();
  const snippet = await share(view, `${site.url}/bomb`);
  await view.getByText("A picture with a link").click();
  const [link, iframe, element, html, markdown] = await Promise.all(
    ["link", "iframe", "script", "html", "markdown"].map(snippet),
  );
  const picture = await saved(page, view, "PNG");
  const paste = (body) => page.goto(blog.publish(`<!doctype html><meta charset="utf-8">${body}`));

  await paste(element);
  await expect(page.locator(".value")).toHaveText(answer);
  await paste(iframe);
  await expect(page.frameLocator("iframe").locator("number-bomb .value")).toHaveText(answer);
  blog.publish(picture, { "content-type": "image/png" }, "number-bomb-seats.png");
  await paste(html);
  expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);
  await page.locator("img").click();
  await expect(page.locator("[view=odds] .value")).toHaveText(answer);
  expect(await page.evaluate(() => location.href)).toBe(link);
  expect(markdown).toBe(`[![Number Bomb: Each seat’s chance](number-bomb-seats.png)](${link})`);
});

test("every view shares a picture, and a script with its options, whatever their text", async ({
  page,
  site,
  blog,
}) => {
  const caption = '"><i>&amp;{{ x }}';
  await page.goto(post(blog, script(site)));
  for (const state of [
    { view: "cycle", ties: "help-next", n: "77", fold: "30" },
    { view: "proof", players: "2", goal: "find" },
    { view: "explore", players: "5", n: "3000", row: "462" },
    { view: "play", low: "5", high: "41", goal: "find" },
    { view: "advise", low: "5", high: "41", ties: "help-next" },
    { view: "stones", game: "nim", piles: "3 6 9", misere: "on" },
    { figure: "seats", caption },
  ]) {
    const element = await show(page, state);
    const shown = await element.locator(".frame").textContent();
    const snippet = await (await share(element, site.url))("script");
    expect((await saved(page, element, "PNG")).length).toBeGreaterThan(10_000);
    await page.locator("body").evaluate((body, html) => (body.innerHTML = html), snippet);
    for (const [name, value] of Object.entries(state))
      await expect(element).toHaveAttribute(name, value);
    await expect(element.locator(".frame")).toHaveText(shown);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await expect(page.locator("figcaption .note")).toHaveText(caption);
});

test("Save gives a real download, and data with exact integers", async ({ open, page }) => {
  const view = await open({ view: "odds", n: "1e18" });
  await share(view);
  await view.getByLabel("Plot").selectOption({ label: "What each call does to the caller" });
  await expect(view.locator("img.preview")).toHaveAttribute("alt", /What each call/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    view.getByRole("button", { name: "Save SVG" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("number-bomb-risk.svg");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^<svg /);
  const lines = String(await saved(page, view, "CSV"))
    .trim()
    .split("\r\n");
  const { rows, rules } = JSON.parse(await saved(page, view, "JSON"));
  expect(lines.at(-1)).toMatch(/^\d{18},1000000000000000000,333333333333333333,/);
  expect(rows.map(String)).toEqual(lines.slice(1));
  expect(rules).toContain("3 players");
});

for (const [name, theme, words] of [
  ["fold", "light", ["Fold the sizes into rows", "3 players", "Q2"]],
  ["density", "dark", ["Every seat’s offset", "ties hurt the next seat", "Seat 4"]],
]) {
  test(`the ${name} saves as an SVG that opens alone and looks like the plot @chromium`, async ({
    open,
    page,
    blog,
  }) => {
    const view = await open({ figure: name, theme });
    const stage = view.locator(".stage");
    // The width of the plot in a saved picture.
    await stage.evaluate((node) => {
      node.style.width = "688px";
    });
    await expect(stage.locator("> svg")).toHaveAttribute("viewBox", /^0 0 688 /);
    await settled(view);
    const onPage = await stage.screenshot();
    const { width, height } = await stage.boundingBox();
    await share(view);
    const svg = await saved(page, view, "SVG");

    // Older editors know no other `href`.
    if (name === "density") expect(String(svg)).toMatch(/<image [^>]*xlink:href="data:image\/png/);
    await page.goto(blog.publish(svg, {}, `${name}.svg`));
    const { text, x, y } = await page.evaluate(() => {
      const { e: x, f: y } = document.querySelector(".plot").getCTM();
      return { text: document.documentElement.textContent, x, y };
    });
    for (const word of words) expect(text).toContain(word);
    const alone = await page.screenshot({ clip: { x, y, width, height } });

    await page.goto(blog.publish("<!doctype html>"));
    // Of 255. A shift by part of a pixel gives a few; lost styles or a lost canvas give over 20.
    expect(await difference(page, onPage, alone)).toBeLessThan(10);
  });
}

test("a folder of the blog's own site, with a chosen theme and a stand-in for feeds", async ({
  open,
  page,
  blog,
}) => {
  const figure = await open({ figure: "seats", n: "11" });
  const snippet = await share(figure, "/bomb/");
  expect(await snippet("script")).toMatch(/^<script src="\/bomb\/embed.js" defer /);
  expect(await snippet("script")).not.toContain("theme");
  await figure.getByLabel("Dark").check();
  await figure.getByLabel("Put a still picture inside").uncheck();
  const linked = await snippet("script");
  await figure.getByText("A picture with a link").click();
  const src = blog.publish(await saved(page, figure, "PNG"), { "content-type": "image/png" });
  await figure.getByLabel("Address of the uploaded picture").fill(src);
  const pictured = await snippet("script");

  await page.goto(post(blog, pictured));
  await expectAnswer(page);
  await expect(page.locator(".frame")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("img")).toBeHidden();

  const stripped = (linked + pictured).replace(/<script.*?script>/g, "");
  await page.goto(post(blog, `<meta charset="utf-8"><div style="width: 300px">${stripped}</div>`));
  const link = page.getByRole("link", { name: "Number Bomb: Each seat’s chance" });
  await expect(link).toHaveAttribute("href", /^\/bomb\/\?figure=seats&.*n=11&.*theme=dark/);
  await expect(page.locator("img")).toHaveAttribute("alt", /45.45%, 36.36%, 18.18%/);
  expect((await page.locator("img").boundingBox()).width).toBe(300);
});

test("it points at the script's folder, and asks if a host's bundle has swallowed the script @chromium", async ({
  page,
}) => {
  const host = "https://blog.example";
  // Every request is answered here. A page loads the script of its own name.
  await page.route("**", (route) => {
    const url = route.request().url();
    if (url.endsWith(".js")) return route.fulfill({ path: join(DIST, "embed.js") });
    const body = `<script src="${url.replace(".html", ".js")}"></script>${ELEMENT}`;
    return route.fulfill({ contentType: "text/html", body });
  });
  await page.goto(`${host}/bomb/embed.html`);
  expect(await (await share(page))("link")).toContain(`${host}/bomb/index.html?view=odds&`);
  await page.goto(`${host}/assets/main.html`);
  await share(page);
  await expect(page.getByLabel("Where will it be hosted?")).toBeVisible();
});

test.describe("at a public address", () => {
  const BODY = `<!doctype html><script src="bomb/embed.js"></script>${ELEMENT}`;
  // Every request is answered here.
  test.beforeEach(({ context }) =>
    context.route("**", (route) => {
      const [, folder, file] = new URL(route.request().url()).pathname.split("/");
      if (folder === "bomb") return route.fulfill({ path: join(DIST, file || "index.html") });
      return route.fulfill({ contentType: "text/html", body: BODY });
    }),
  );

  for (const [path, home] of [
    ["post", "bomb/index.html"],
    ["bomb/?view=odds&n=11&lang=en", "bomb/"],
  ])
    test(`/${path} shares snippets that work, without the reader's password`, async ({ page }) => {
      await page.goto(`http://ann:dummy@blog.test/${path}`);
      await expectAnswer(page);
      const snippet = await share(page);
      await expect(page.getByLabel("Where will it be hosted?")).toHaveCount(0);
      await page.getByText("A picture with a link").click();
      await page.getByLabel("Address of the uploaded").fill("http://ann:dummy@blog.test/a.png");
      const all = await Promise.all(["link", "script", "iframe", "html", "markdown"].map(snippet));
      for (const text of all) {
        expect(text).not.toMatch(/ann|dummy/);
        expect(text).toContain(`http://blog.test/${home}?view=odds&`);
      }
      const [link, element, iframe] = all;
      await page.route("http://other.test/", (route) =>
        route.fulfill({ contentType: "text/html", body: element + iframe }),
      );
      await page.goto("http://other.test/");
      await expectAnswer(page);
      await expectAnswer(page.frameLocator("iframe"));
      await page.goto(link);
      await expectAnswer(page);
    });
});

test("the whole script is in sight, and asks optimisers to pass it by", async ({ open }) => {
  const view = await open({ view: "odds" });
  const snippet = await share(view, "example.com/bomb");
  const box = view.locator("[name=script]");
  await expect.poll(() => box.evaluate((area) => area.scrollHeight - area.clientHeight)).toBe(0);
  expect(await snippet("script")).toContain('data-jetpack-boost="ignore"');
});

test("the iframe has no border and may fill the screen, where styles are forbidden", async ({
  open,
  page,
  site,
  blog,
}) => {
  const iframe = await (await share(await open({ view: "play" }), site.url))("iframe");
  await page.goto(post(blog, iframe, policy(`default-src 'self'; frame-src ${site.url}`)));
  const inside = page.frameLocator("iframe").locator("number-bomb");
  expect.soft(await inside.evaluate(() => document.fullscreenEnabled)).toBe(true);
  expect(await page.locator("iframe").evaluate((frame) => frame.clientTop)).toBe(0);
});

test("a raster is saved in the chosen theme, as if the screen had it", async ({ open, page }) => {
  const pictures = [];
  for (const theme of ["dark", "light"]) {
    const view = await open({ view: "explore", n: "3000", theme });
    await share(view);
    const preview = view.locator("img.preview");
    const before = await preview.getAttribute("src");
    await view.getByLabel("Dark").check();
    if (theme === "light") await expect(preview).not.toHaveAttribute("src", before);
    pictures.push(String(await saved(page, view, "SVG")));
  }
  expect(pictures[0]).toContain("<image");
  expect(pictures[1] === pictures[0]).toBe(true);
});

test("a view with a control character in its text still has a picture", async ({ open }) => {
  const view = await open({ view: "stones", mode: "batch" });
  await view.locator("[name=text]").fill("3 4 \u0001");
  await share(view);
  await expect(view.locator("img.preview")).toBeVisible();
});

test("it calls a bad option what its control is called", async ({ open }) => {
  const view = await open({ view: "explore", n: "100", row: "banana" });
  await share(view);
  await expect(view.locator("dialog")).toContainText("Correct it first. Go to n:");
});

test("a state that is in error is not shared", async ({ page, site, blog }) => {
  await page.goto(post(blog, script(site)));
  for (const state of [
    { view: "odds", players: "5", n: "1e18" },
    { figure: "fold", players: "1" },
    { view: "explore", n: "100", row: "banana" },
    { view: "play", low: "9", high: "2" },
    { view: "play", seats: "person" },
    { view: "advise", game: "damaged" },
    { view: "stones", piles: "3 x" },
  ]) {
    const element = await show(page, state);
    await share(element);
    await expect(element.locator("dialog"), JSON.stringify(state)).toContainText(
      "Correct it first",
    );
    await expect(element.locator("dialog input, dialog textarea")).toHaveCount(0);
  }
});

test("an iframe is as tall as its content, wide and on a phone", async ({ page, site, blog }) => {
  await page.goto(post(blog, script(site)));
  let iframes = "";
  for (const state of [{ figure: "fold" }, { view: "odds", players: "8" }, { view: "stones" }])
    iframes += await (await share(await show(page, state), site.url))("iframe");
  await page.goto(post(blog, `<div style="max-width: 680px; padding: 8px">${iframes}</div>`));
  for (const width of [1000, 650, 360]) {
    // All three are on screen, where they load and are laid out.
    await page.setViewportSize({ width, height: 4000 });
    for (const index of [0, 1, 2]) {
      const frame = page.locator("iframe").nth(index).contentFrame();
      await settled(frame.locator("number-bomb"));
      const spare = () => frame.locator("main").evaluate((main) => innerHeight - main.offsetHeight);
      await expect.poll(spare, `${index} at ${width} px`).toBeGreaterThanOrEqual(0);
    }
  }
});

test("a whole view's iframe leaves little blank, in any column", async ({ page, site, blog }) => {
  await page.goto(post(blog, script(site)));
  const iframe = await (await share(await show(page, { view: "cycle" }), site.url))("iframe");
  await page.goto(post(blog, `<main>${iframe}</main>`));
  const frame = page.frameLocator("iframe");
  await settled(frame.locator("number-bomb"));
  for (const width of [900, 712, 690, 560, 330]) {
    await page.locator("main").evaluate((main, px) => (main.style.width = `${px}px`), width);
    await expect.poll(() => frame.locator("main").evaluate(() => innerWidth)).toBe(width);
    const spare = () => frame.locator("main").evaluate((main) => innerHeight - main.offsetHeight);
    await expect.poll(spare, `${width} px`).toBeLessThan(200);
    await expect.poll(spare, `${width} px`).toBeGreaterThanOrEqual(0);
  }
});

test("the picture of a batch has its text and answers where the screen has them @chromium", async ({
  open,
  page,
}) => {
  const element = await open({ view: "stones", mode: "batch" });
  await element.locator("[name=text]").fill("3 4 5\n2 2\n1 2 3\n7");
  await element.getByRole("button", { name: "Check" }).click();
  await expect(element.getByRole("table")).toBeVisible();
  await page.mouse.move(0, 0);
  const onPage = await element.locator(".view").screenshot();
  await share(element);
  // Of 255. Text that is merely smoothed in another way gives about 1.
  expect(await difference(page, onPage, await saved(page, element, "PNG"))).toBeLessThan(2);
});

test("a picture that the host forbids is reported, and the other formats still save", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(post(blog, script(site) + ELEMENT, policy("img-src 'none'")));
  await expectAnswer(page);
  await share(page);
  await expect(page.getByRole("alert")).toContainText("The PNG could not be made");
  expect(String(await saved(page, page, "SVG"))).toContain("5 / 11");
  await page.evaluate(() => {
    URL.createObjectURL = undefined;
  });
  await page.getByRole("button", { name: "Save CSV" }).click();
  await expect(page.getByRole("alert")).toContainText("The CSV could not be made");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap opens it once, with Close under the second tap", async ({ page, site }) => {
    await page.goto(`${site.url}/?lang=en&figure=fold`);
    await settled(page);
    await stopClock(page);
    await doubleTap(page.getByRole("button", { name: "Share" }));
    await expect(page.getByRole("dialog")).toBeVisible();
    await doubleTap(press(page, "Close"));
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});
