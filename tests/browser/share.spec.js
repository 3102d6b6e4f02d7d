import { readFileSync } from "node:fs";
import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";

async function share(view, address) {
  await view.getByRole("button", { name: "Share" }).click();
  await view.getByLabel("Where will it be hosted?").fill(address);
  return (kind) => view.locator(`dialog [name=${kind}]`).inputValue();
}

/** Clicks a Save button, and returns the file that it hands to the browser. */
async function saved(page, scope, format) {
  await page.evaluate(() => {
    window.file = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve([...new Uint8Array(await (await fetch(this.href)).arrayBuffer())]);
      };
    });
  });
  await scope.getByRole("button", { name: `Save ${format}` }).click();
  return Buffer.from(await page.evaluate(() => window.file));
}

test("on localhost it asks for an address before it gives any snippet", async ({ open, page }) => {
  const view = await open({ view: "odds" });
  const snippet = await share(view, "not an address");
  await expect(view.getByRole("alert")).toContainText("not a web address");
  await expect(view.getByLabel("Link")).toBeHidden();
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

test("each snippet, pasted into a post, shows the shared state", async ({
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
  const [link, iframe, script, html, markdown] = await Promise.all(
    ["link", "iframe", "script", "html", "markdown"].map(snippet),
  );
  const picture = await saved(page, view.locator("dialog"), "PNG");
  const paste = (body) => page.goto(blog.publish(`<!doctype html><meta charset="utf-8">${body}`));

  await paste(script);
  await expect(page.locator(".value")).toHaveText(answer);
  await paste(iframe);
  await expect(page.frameLocator("iframe").locator(".value")).toHaveText(answer);
  blog.publish(picture, { "content-type": "image/png" }, "number-bomb-risk.png");
  await paste(html);
  expect(await page.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);
  await page.locator("img").click();
  await expect(page.locator("[view=odds] .value")).toHaveText(answer);
  expect(await page.evaluate(() => location.href)).toBe(link);
  expect(markdown).toBe(
    `[![Number Bomb: What each call does to seat 1](number-bomb-risk.png)](${link})`,
  );
});

for (const name of ["cycle", "proof", "explore", "play", "advise", "stones"]) {
  test(`${name} shares a script and a picture`, async ({ open, page, site, blog }) => {
    const view = await open({ view: name });
    const script = await (await share(view, site.url))("script");
    expect((await saved(page, view.locator("dialog"), "PNG")).length).toBeGreaterThan(10_000);
    await page.goto(blog.publish(`<!doctype html><meta charset="utf-8">${script}`));
    await settled(page.locator(`number-bomb[view=${name}]`));
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a reader's text cannot break out of a snippet", async ({ open, page, site, blog }) => {
  const n = '"><i>&amp;';
  const script = await (await share(await open({ view: "odds", n }), site.url))("script");
  await page.goto(blog.publish(script));
  await expect(page.locator("number-bomb")).toHaveAttribute("n", n);
});

test("data saves with exact integers", async ({ open, page }) => {
  const view = await open({ view: "odds", n: "1e18" });
  await view.getByText("Data and downloads").click();
  const lines = String(await saved(page, view, "CSV"))
    .trim()
    .split("\r\n");
  const { rows, rules } = JSON.parse(await saved(page, view, "JSON"));
  expect(lines.at(-1)).toMatch(/^\d{18},1000000000000000000,333333333333333333,/);
  expect(rows.map(String)).toEqual(lines.slice(1));
  expect(rules).toContain("3 players");
});

test("Save gives a real download @chromium", async ({ open, page }) => {
  const view = await open({ view: "odds" });
  await view.getByText("Data and downloads").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    view.getByRole("button", { name: "Save SVG" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("number-bomb-risk.svg");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^<svg /);
});

for (const [name, figureName, theme, words] of [
  ["cycle", "fold", "light", ["Fold the sizes into rows", "3 players", "Q2"]],
  ["explore", "density", "dark", ["Every seat’s offset", "ties hurt the next seat", "Seat 4"]],
]) {
  test(`the ${figureName} saves as an SVG that opens alone and looks like the plot`, async ({
    open,
    page,
    blog,
  }) => {
    const view = await open({ view: name, theme });
    const figure = view.locator(`[data-figure=${figureName}]`);
    await figure.getByText("Data and downloads").click();
    await settled(view);
    const svg = await saved(page, figure, "SVG");
    await page.mouse.move(0, 0);
    const onPage = await figure.locator(".stage").screenshot();
    const { width, height } = await figure.locator(".stage").boundingBox();

    await page.goto(blog.publish(svg, {}, `${figureName}.svg`));
    const picture = await page.evaluate(() => ({
      text: document.documentElement.textContent,
      height: document.documentElement.height.baseVal.value,
    }));
    for (const word of words) expect(picture.text).toContain(word);
    const alone = await page.screenshot({
      clip: { x: 20, y: picture.height - 20 - height, width, height },
    });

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
