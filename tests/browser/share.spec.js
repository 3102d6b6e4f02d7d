import { readFileSync } from "node:fs";
import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";
import { saved, share } from "../support/share.js";

test("on localhost it asks for an address before it gives any snippet", async ({ open, page }) => {
  const view = await open({ view: "odds" });
  const snippet = await share(view, "not an address");
  await expect(view.getByRole("alert")).toContainText("not a web address");
  await expect(view.locator("dialog [name=link]")).toBeHidden();
  for (const typed of [
    "example.com/bomb",
    " https://example.com/bomb/ ",
    "example.com/bomb/embed.js",
  ]) {
    await view.getByLabel("Where will it be hosted?").fill(typed);
    expect(await snippet("link")).toMatch(/^https:\/\/example\.com\/bomb\/\?view=odds&/);
  }
  expect(await axeFindings(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(view.getByRole("button", { name: "Share" })).toBeFocused();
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
  const [link, iframe, script, html, markdown] = await Promise.all(
    ["link", "iframe", "script", "html", "markdown"].map(snippet),
  );
  const picture = await saved(page, view, "PNG");
  const paste = (body) => page.goto(blog.publish(`<!doctype html><meta charset="utf-8">${body}`));

  await paste(script);
  await expect(page.locator(".value")).toHaveText(answer);
  await paste(iframe);
  await expect(page.frameLocator("iframe").locator(".value")).toHaveText(answer);
  blog.publish(picture, { "content-type": "image/png" }, "number-bomb-seats.png");
  await paste(html);
  expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);
  await page.locator("img").click();
  await expect(page.locator("[view=odds] .value")).toHaveText(answer);
  expect(await page.evaluate(() => location.href)).toBe(link);
  expect(markdown).toBe(`[![Number Bomb: Each seat’s chance](number-bomb-seats.png)](${link})`);
});

for (const state of [
  { view: "cycle", ties: "help-next", n: "77", fold: "30" },
  { view: "proof", players: "2", goal: "find" },
  { view: "explore", players: "5", n: "3000", row: "462" },
  { view: "play", low: "5", high: "41", goal: "find" },
  { view: "advise", low: "5", high: "41", ties: "help-next" },
  { view: "stones", game: "nim", piles: "3 6 9", misere: "on" },
]) {
  test(`${state.view} shares a picture, and a script with its options`, async ({
    open,
    page,
    site,
    blog,
  }) => {
    const view = await open(state);
    const shown = await view.locator(".view").textContent();
    const script = await (await share(view, site.url))("script");
    expect((await saved(page, view, "PNG")).length).toBeGreaterThan(10_000);
    await page.goto(blog.publish(`<!doctype html><meta charset="utf-8">${script}`));
    const pasted = page.locator("number-bomb");
    for (const [name, value] of Object.entries(state))
      await expect(pasted).toHaveAttribute(name, value);
    await expect(pasted.locator(".view")).toHaveText(shown);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a writer's text cannot break out of a snippet", async ({ open, page, site, blog }) => {
  const caption = '"><i>&amp;{{ x }}';
  const script = await (await share(await open({ figure: "seats", caption }), site.url))("script");
  await page.goto(blog.publish(script));
  await expect(page.locator("number-bomb")).toHaveAttribute("caption", caption);
  await expect(page.locator("figcaption .note")).toHaveText(caption);
});

test("data saves with exact integers", async ({ open, page }) => {
  const view = await open({ view: "odds", n: "1e18" });
  await share(view);
  await view.getByLabel("Plot").selectOption({ label: "What each call does to the caller" });
  await expect(view.locator("img.preview")).toHaveAttribute("alt", /What each call/);
  const lines = String(await saved(page, view, "CSV"))
    .trim()
    .split("\r\n");
  const { rows, rules } = JSON.parse(await saved(page, view, "JSON"));
  expect(lines.at(-1)).toMatch(/^\d{18},1000000000000000000,333333333333333333,/);
  expect(rows.map(String)).toEqual(lines.slice(1));
  expect(rules).toContain("3 players");
});

test("Save gives a real download", async ({ open, page }) => {
  const view = await open({ figure: "risk" });
  await share(view);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    view.getByRole("button", { name: "Save SVG" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("number-bomb-risk.svg");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^<svg /);
});

for (const [name, theme, words] of [
  ["fold", "light", ["Fold the sizes into rows", "3 players", "Q2"]],
  ["density", "dark", ["Every seat’s offset", "ties hurt the next seat", "Seat 4"]],
]) {
  test(`the ${name} saves as an SVG that opens alone and looks like the plot`, async ({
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

    await page.goto(blog.publish(svg, {}, `${name}.svg`));
    const { text, x, y } = await page.evaluate(() => {
      const { e: x, f: y } = document.querySelector(".plot").getCTM();
      return { text: document.documentElement.textContent, x, y };
    });
    for (const word of words) expect(text).toContain(word);
    const alone = await page.screenshot({ clip: { x, y, width, height } });

    await page.goto(blog.publish("<!doctype html>"));
    const difference = await page.evaluate(
      async (shots) => {
        const [a, b] = await Promise.all(
          shots.map(async (shot) => {
            const image = await createImageBitmap(
              await (await fetch(`data:image/png;base64,${shot}`)).blob(),
            );
            const pen = new OffscreenCanvas(120, 60).getContext("2d");
            pen.imageSmoothingQuality = "high";
            pen.drawImage(image, 0, 0, 120, 60);
            return pen.getImageData(0, 0, 120, 60).data;
          }),
        );
        return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
      },
      [onPage, alone].map((shot) => shot.toString("base64")),
    );
    // Of 255. A shift by part of a pixel gives a few; lost styles or a lost canvas give over 20.
    expect(difference).toBeLessThan(10);
  });
}
