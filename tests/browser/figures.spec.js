// What every figure promises when it stands alone. A new figure needs a line in FIGURES.

import { expect, settled, test } from "../support/fixtures.js";
import { HOLD_SOLVER, post, script } from "../support/host.js";
import { saved, share } from "../support/share.js";

/** Clicks the plot, at these shares of its width and height. */
const tap = (across, down) => async (figure) => {
  const { width, height } = await figure.locator(".stage").boundingBox();
  await figure.locator(".stage").click({ position: { x: across * width, y: down * height } });
};
/** Clicks a button of the handle. */
const click = (name) => (figure) => figure.getByRole("button", { name }).click();
/** Presses a key on the plot, or on the control of the given option. */
const press = (key, option) => (figure) =>
  figure.locator(option ? `[name=${option}]` : ".stage > svg").press(key);

/** Steps by pointer and by keyboard, each of which must change the plot. `options` are optional. */
const FIGURES = {
  seats: { pointer: [click("One player more"), tap(0.3, 0.4)], keys: [press("ArrowDown")] },
  risk: { pointer: [tap(0.4, 0.5), click("Zoom in")], keys: [press("+"), press("ArrowRight")] },
  chances: { pointer: [click("Zoom in"), tap(0.3, 0.5)], keys: [press("-"), press("PageUp")] },
  patterns: { pointer: [tap(0.4, 0.5)], keys: [press("ArrowRight")] },
  wheel: { pointer: [tap(0.7, 0.5)], keys: [press("ArrowRight")] },
  fold: { pointer: [tap(0.5, 0.3)], keys: [press("ArrowRight", "fold"), press("ArrowDown")] },
  exceptions: { pointer: [tap(0.2, 0.5)], keys: [press("ArrowRight")] },
  strip: { pointer: [click("more"), tap(0.3, 0.3)], keys: [press("ArrowRight")] },
  tree: {
    pointer: [tap(0.8, 0.2), tap(0.8, 0.2), tap(0.8, 0.5)],
    keys: [press("Enter"), press("ArrowUp"), press(" ")],
  },
  calls: { pointer: [click("Zoom in"), tap(0.5, 0.5)], keys: [press("ArrowRight")] },
  lopsided: { pointer: [tap(0.6, 0.5)], keys: [press("ArrowRight")] },
  lap: { pointer: [tap(0.3, 0.2)], keys: [press("ArrowDown")] },
  shift: { pointer: [tap(0.7, 0.3)], keys: [press("PageDown")] },
  density: {
    options: { n: "20000" },
    pointer: [tap(0.6, 0.5), click("Zoom in")],
    keys: [press("+"), press("ArrowRight")],
  },
  rule: { pointer: [click("One player more"), tap(0.5, 0.7)], keys: [press("ArrowDown")] },
  ties: { pointer: [click("One player more"), tap(0.7, 0.3)], keys: [press("ArrowDown")] },
  spectrum: { options: { n: "20000" }, pointer: [tap(0.1, 0.5)], keys: [press("End")] },
  wave: { options: { n: "20000" }, pointer: [click("more")], keys: [press("PageUp", "fold")] },
  atlas: { pointer: [tap(0.9, 0.4)], keys: [press("ArrowDown")] },
  rounds: { pointer: [tap(0.3, 0.25), click("more")], keys: [press("ArrowRight")] },
  leads: { pointer: [tap(0.15, 0.3)], keys: [press("ArrowRight"), press("Enter")] },
  xor: { pointer: [tap(0.3, 0.2)], keys: [press("ArrowDown"), press("Enter")] },
  mex: { pointer: [tap(0.7, 0.3), click("more")], keys: [press("ArrowLeft")] },
  grundy: { pointer: [tap(0.5, 0.5)], keys: [press("ArrowRight", "fold")] },
  wythoff: { pointer: [tap(0.4, 0.5)], keys: [press("ArrowUp")] },
  zeckendorf: { pointer: [tap(0.8, 0.2), click("more")], keys: [press("ArrowLeft")] },
  staircase: { pointer: [tap(0.2, 0.5)], keys: [press("ArrowRight"), press("Enter")] },
};
const NAMES = Object.keys(FIGURES);

/** The plot and its readout once they are at rest, at one width whatever the page around them. */
async function plotOf(figure) {
  await figure.page().mouse.move(0, 0);
  await figure.evaluate((node) => {
    node.style.width = "600px";
  });
  await expect(figure.locator(".stage > svg")).toHaveAttribute("viewBox", /^0 0 600 /);
  await settled(figure);
  return figure.locator("figure").evaluate((node) => ({
    // A redraw may add an attribute, which then comes last. Their order means nothing.
    marks: node.querySelector(".stage > svg").innerHTML.replace(/( [\w:-]+="[^"]*")+/g, (all) =>
      all
        .match(/ [\w:-]+="[^"]*"/g)
        .sort()
        .join(""),
    ),
    pixels: node.querySelector("canvas")?.toDataURL(),
    readout: node.querySelector(".readout").textContent,
  }));
}

test("every registered figure has a line here", async ({ open }) => {
  const refusal = await (await open({ figure: "?" })).getByRole("alert").textContent();
  const registered = refusal
    .split(":")
    .at(-1)
    .match(/[\w-]+/g);
  expect(registered.toSorted()).toEqual(NAMES.toSorted());
});

for (const [name, { options, pointer, keys }] of Object.entries(FIGURES)) {
  test(`${name} is changed by pointer and keyboard, saved, and found again by its link`, async ({
    open,
    page,
    site,
  }) => {
    const figure = await open({ figure: name, ...options });
    let plot = await plotOf(figure);
    expect(Math.min(pointer.length, keys.length)).toBeGreaterThan(0);
    for (const [index, step] of [...pointer, ...keys].entries()) {
      const before = plot;
      await step(figure);
      plot = await plotOf(figure);
      expect(plot, `step ${index + 1}`).not.toEqual(before);
    }

    const link = await (await share(figure, site.url))("link");
    const [svg, png] = [await saved(page, figure, "SVG"), await saved(page, figure, "PNG")];
    const parsed = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      return {
        error: root.querySelector("parsererror")?.textContent,
        title: root.querySelector("title").textContent,
        size: [root.width.baseVal.value, root.height.baseVal.value],
        painted: root.querySelectorAll(".plot :is(path, image)").length > 0,
      };
    }, String(svg));
    expect(parsed).toEqual({
      title: await figure.locator("figcaption .title").textContent(),
      size: [png.readUInt32BE(16) / 2, png.readUInt32BE(20) / 2],
      painted: true,
    });
    // A blank picture of this size packs into less.
    expect(png.length).toBeGreaterThan(25_000);

    await page.goto(link);
    await expect.poll(() => plotOf(page.locator("number-bomb"))).toEqual(plot);
  });
}

test("each is at most 640 px tall, and as tall before its data as after", async ({
  page,
  site,
  blog,
}) => {
  const elements = NAMES.map((name) => `<number-bomb figure="${name}"></number-bomb>`);
  await page.goto(post(blog, `${HOLD_SOLVER}${script(site)}<main>${elements.join("")}</main>`));
  const measure = () =>
    page.locator("main").evaluate(async (main) => {
      const found = {};
      // The narrowest, and the narrowest with the taller plot, where the text wraps the most.
      for (const lang of ["en", "zh-Hans", "zh-Hant"])
        for (const width of [320, 520, 900]) {
          Object.assign(main, { lang, style: `width: ${width}px` });
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
          if (main.scrollWidth > width)
            throw new Error(`a figure overflows ${width} px in ${lang}`);
          for (const element of main.children)
            found[`${element.getAttribute("figure")} ${lang} ${width}`] = element.offsetHeight;
        }
      return found;
    });

  const before = await measure();
  await expect(page.locator(".stage > svg")).toHaveCount(0);
  expect(Object.entries(before).filter(([, height]) => height > 640)).toEqual([]);
  await page.evaluate(() => window.release());
  await expect(page.locator(".stage > svg")).toHaveCount(NAMES.length);
  await expect(page.locator("[aria-busy], .panel, .lead, .foot")).toHaveCount(0);
  expect(await measure()).toEqual(before);
});

test("a group shares the rules and the size that the reader picks, and nothing else", async ({
  page,
  site,
  blog,
}) => {
  await page.goto(
    post(
      blog,
      `${script(site)}<main lang="en">
      <number-bomb id="fold" figure="fold" group="a" controls="ties"></number-bomb>
      <number-bomb id="seats" figure="seats" group="a" n="11"></number-bomb>
      <number-bomb id="density" figure="density" group="a" n="2000"></number-bomb>
      <number-bomb id="other" figure="seats" group="b" n="11"></number-bomb>
      <number-bomb id="lone" figure="seats" n="11"></number-bomb></main>
      <script>changed = []; addEventListener("change", ({ target }) => changed.push(target.id))</script>`,
    ),
  );
  const [fold, seats, density] = ["#fold", "#seats", "#density"].map((id) => page.locator(id));
  await press("ArrowRight")(fold);
  await press("ArrowRight", "fold")(fold);
  await fold.getByLabel("Help next").check();
  await expect(seats.locator(".value").first()).toContainText("/ 601");
  await expect(seats).toHaveAttribute("ties", "help-next");
  await expect(seats).not.toHaveAttribute("fold");
  await expect(density).toHaveAttribute("row", "601");
  await expect(density).toHaveAttribute("n", "2000");
  await click("One player more")(seats);
  await expect(fold).toHaveAttribute("players", "4");
  for (const id of ["#other", "#lone"])
    await expect(page.locator(`${id} .value`)).toHaveText([/5 \/ 11/, /4 \/ 11/, /2 \/ 11/]);
  expect(await page.evaluate(() => window.changed)).toEqual(["fold", "fold", "fold", "seats"]);
});

test("a caption is the writer's own, or off, and controls come only when asked for", async ({
  open,
}) => {
  const figure = await open({ figure: "risk" });
  const set = (name, value) =>
    figure.evaluate((node, pair) => node.setAttribute(...pair), [name, value]);
  await expect(figure.locator("figcaption .note")).toContainText("mirror");
  await set("caption", "**Mine** <b>");
  await expect(figure.locator("figcaption .note")).toHaveText("**Mine** <b>");
  await set("caption", " Off");
  await expect(figure.locator("figcaption")).toHaveCount(0);
  await expect(figure.getByRole("slider")).toHaveAccessibleName(/What each call/);

  await expect(figure.locator("input")).toHaveCount(0);
  await set("controls", "N, ties fold");
  await expect(figure.locator(".controls > *")).toHaveText([/Numbers in play/, /equal calls/]);
  await figure.getByLabel("Numbers in play").fill("11");
  await expect(figure.getByRole("slider")).toHaveAttribute("aria-valuemax", "11");
});

test("a picture can leave out the cursor, and be as wide as a phone", async ({ open, page }) => {
  const figure = await open({ figure: "risk", n: "11", call: "8" });
  await share(figure);
  const svg = async () => String(await saved(page, figure, "SVG"));
  expect(await svg()).toMatch(/^<svg [^>]*width="720".*class="picked".*Call 8:/);
  await figure.getByLabel("Show the cursor").uncheck();
  await figure.getByLabel("Phone width").check();
  await expect.poll(svg).toMatch(/^<svg [^>]*width="360"/);
  expect(await svg()).not.toMatch(/class="picked"|Call 8:/);
});

test("a pick is read in any spelling, and a bad option is named while the rest is drawn", async ({
  open,
}) => {
  const figure = await open({ figure: "risk", n: "3万", call: "1万", zoom: "9,990-10,010" });
  await expect(figure.locator(".readout")).toContainText("Call 10,000:");
  await figure.evaluate((element) => element.setAttribute("call", "4,00"));
  await expect(figure.getByRole("alert")).toHaveText(/^call: “4,00” is badly grouped/);
  await expect(figure.locator(".picked > *")).toHaveCount(0);
  await figure.locator(".stage > svg").press("Home");
  await expect(figure.getByRole("alert")).toHaveCount(0);

  const view = await open({ view: "play", hints: "maybe" });
  await expect(view.getByRole("alert")).toHaveText("hints: “maybe” is not one of: off, on.");
});
