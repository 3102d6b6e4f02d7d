// A writer's own post: Share as an editor, the still picture in its snippet, and the second example.

import { readFileSync } from "node:fs";
import { solve } from "../../dist/api.js";
import { axeFindings, expect, settled, test } from "../support/fixtures.js";
import { HOLD_SOLVER, post, script, show } from "../support/host.js";
import { share } from "../support/share.js";

const TITLE = 'Kind <b>"ties"</b> & {{ more }}';

test("a title, two sets of rules, a note and a live number go from Share to a blank file", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(`${site.url}/?lang=en&figure=chances&n=30`);
  await settled(page);
  await share(page, site.url);
  const dialog = page.getByRole("dialog");
  const field = (name) => dialog.locator(`[name=${name}]`);
  await dialog.getByLabel("Make it your own").check();
  await field("heading").fill(TITLE);
  await field("caption").fill("As [she says](https://example.com/a_(b)).");
  await dialog.getByLabel("Compare with a second").check();
  await dialog.locator(".second").getByLabel("One player more").click();
  await dialog.getByText("Notes on the plot").click();
  await dialog.getByRole("button", { name: "Add a note" }).click();
  await field("at").fill("soon");
  await expect(dialog.getByRole("alert").last()).toContainText("Notes on the plot: “soon”");
  await expect(field("script")).toHaveCount(0);
  await field("at").fill("11");
  await field("words").fill("here; now");
  await dialog.getByText("Name or highlight").click();
  await field("name-2").pressSequentially("Bo, Jr");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator("figcaption .title"), "the page keeps its own").not.toHaveText(TITLE);

  await page.reload();
  await settled(page);
  const snippet = await share(page);
  await expect(field("address")).toHaveValue(site.url);
  await expect(field("name-2")).toHaveValue("Bo, Jr");
  await expect(dialog.locator("figcaption .title")).toHaveText(TITLE);
  await dialog.getByText("A live number").click();
  await field("value-value").selectOption("count");
  await expect(dialog.locator("output")).toHaveText(/^\d+$/);
  expect(await axeFindings(page)).toEqual([]);
  const [figure, value, count] = [
    await snippet("script"),
    await snippet("value"),
    await dialog.locator("output").textContent(),
  ];
  expect(value).toContain(`>${count}<`);
  expect(value).toContain(figure.match(/group="[^"]+"/)[0]);

  await page.goto(post(blog, `<meta charset="utf-8">${figure}<p>It is ${value}.`));
  const element = page.locator("[figure]");
  await settled(element);
  await expect(element).toHaveAttribute("compare", "ties=help-next&players=4");
  await expect(element.locator("figcaption .title")).toHaveText(TITLE);
  await expect(element.getByRole("link", { name: "she says" })).toHaveAttribute(
    "href",
    "https://example.com/a_(b)",
  );
  await expect(element.locator(".stage > svg")).toContainText("here; now");
  await expect(element.locator(".stage > svg")).toContainText("Bo, Jr");
  await expect(page.locator("p > [value] span")).toHaveText(count);
});

test("a bad note is marked alone, and Copy stays put when the still picture goes", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/?lang=en&figure=chances&n=30&notes=11:kept;22`);
  await settled(page);
  const snippet = await share(page, site.url);
  const dialog = page.getByRole("dialog");
  await expect.poll(() => snippet("script")).toContain("data:image");
  const copy = dialog.locator(".snippet:has([name=script]) button");
  const inDialog = () => copy.evaluate(({ offsetTop }) => offsetTop);
  const place = await inDialog();
  await dialog.getByLabel("Put a still picture").uncheck();
  expect(await snippet("script")).not.toContain("data:image");
  expect(await inDialog()).toBe(place);

  await dialog.getByLabel("Make it your own").check();
  await dialog.locator("[name=at]").last().fill("soon");
  await expect(dialog.locator("[name=at][aria-invalid]")).toHaveValue("soon");
  await expect(dialog.locator("details [role=alert]")).toContainText("“soon”");
  await expect(dialog.locator(".stage > svg")).toContainText("kept");
});

test("Share says when a figure is too large for a still picture", async ({ page, site }) => {
  await page.goto(`${site.url}/?lang=en&figure=fold`);
  await share(page, site.url);
  await expect(page.getByRole("dialog")).toContainText("too large for a still picture");
});

test("a still picture shows first, and nothing moves when its figure comes alive", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(post(blog, script(site)));
  let snippets = "";
  for (const state of [
    { figure: "seats", controls: "n ties" },
    { figure: "wheel" },
    { figure: "tree", caption: "off" },
  ]) {
    const snippet = await share(await show(page, state), site.url);
    await expect.poll(() => snippet("script"), state.figure).toContain("data:image/svg+xml");
    // Markdown puts a paragraph around it.
    snippets += `<p>${(await snippet("script")).split("\n")[1]}</p>`;
  }
  const address = post(blog, `<meta charset="utf-8">${HOLD_SOLVER}<main>${snippets}</main>`);
  const places = async () => {
    const all = [];
    for (const width of [328, 520, 700]) {
      await page.locator("main").evaluate((main, px) => (main.style.width = `${px}px`), width);
      for (const element of await page.locator("number-bomb").all())
        all.push(await element.boundingBox());
    }
    return all;
  };
  await page.goto(address);
  const still = await places();
  expect(await page.locator("main").textContent()).not.toMatch(/drag|pick|tap/i);
  await page.addScriptTag({ url: `${site.url}/embed.js` });
  await expect(page.locator(".stage")).toHaveCount(3);
  await expect(page.locator("img").first(), "until the data is there").toBeVisible();
  await page
    .locator("[figure=tree]")
    .evaluate((element) => element.setAttribute("ties", "help-next"));
  await expect(page.locator("[figure=tree] img"), "of other options").toBeHidden();
  await page.evaluate(() => release());
  await settled(page.locator("main"));
  await expect(page.locator("img").first()).toBeHidden();
  expect(await places()).toEqual(still);
});

test("the second example works from another origin, and what it says is true", async ({
  page,
  site,
  blog,
}) => {
  const html = readFileSync("examples/kindness.html", "utf8");
  expect(html.match(/<script/g)).toHaveLength(1);
  await page.setViewportSize({ width: 360, height: 6000 });
  await page.goto(blog.publish(html.replaceAll("../dist/", `${site.url}/`)));
  await expect(page.locator(".stage > svg")).toHaveCount(4);
  await expect(page.locator("[figure] img")).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const written = await page
    .locator("number-bomb[value]")
    .evaluateAll((all) => all.map(({ textContent }) => textContent));
  const said = page.locator("number-bomb[value] span:not([aria-busy])");
  await expect(said).toHaveText(written);
  await page.getByLabel("One player more").click();
  const { counts } = await solve({ players: 5, n: 100, ties: "help-next" });
  await expect(said.nth(5)).toHaveText(`${counts[4]}%`);

  const sizes = { narrower: [], same: [], wider: [] };
  for (let n = 1; n <= 100; n++) {
    const both = await Promise.all(
      ["hurt-next", "help-next"].map((ties) => solve({ players: 4, n, ties })),
    );
    const [spite, kindness] = both.map(({ counts }) => Math.max(...counts) - Math.min(...counts));
    Object.values(sizes)[Math.sign(kindness - spite) + 1].push(n);
  }
  await expect(page.locator("main")).toContainText(
    `in ${sizes.narrower.length} of the ranges from 1 to 100, and leaves it alone in ${sizes.same.length}. Only at ${sizes.wider} numbers`,
  );
});
