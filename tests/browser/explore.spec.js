import { enter, expect, settled, test } from "../support/fixtures.js";

const density = (view) => view.locator("[data-figure=density]");

const plot = (view) => density(view).getByRole("slider");
const readout = (view) => density(view).locator(".readout");
const whole = (text) => Number(text.replaceAll(",", ""));

/** How many rows the explorer says it has computed. */
const rows = async (view) => whole((await view.locator(".verdict").textContent()).split(" ")[0]);

/** The window in the element's state, after checking that the axis on screen is of that window. */
async function zoomOf(view) {
  await settled(view);
  const [first, last] = (await view.getAttribute("zoom")).split("-").map(Number);
  const ticks = (await density(view).locator(".x-ticks text").allTextContents()).map(whole);
  expect(ticks.length).toBeGreaterThan(1);
  expect(ticks.filter((tick) => tick < first || tick > last)).toEqual([]);
  return [first, last];
}

/** Runs four players towards 4e7, and presses Stop on the first frame that has `count` rows. */
async function stopAfter(view, count) {
  await view.evaluate(({ shadowRoot }, count) => {
    const look = () => {
      const done = shadowRoot.querySelector(".verdict").textContent.split(" ")[0];
      const stop = shadowRoot.querySelector(".progress button");
      if (stop && Number(done.replaceAll(",", "")) >= count) stop.click();
      else requestAnimationFrame(look);
    };
    look();
  }, count);
  await view.getByRole("button", { name: "The published record" }).click();
  await expect(view.getByRole("status")).toHaveText("Stopped.", { timeout: 60_000 });
  await settled(view);
}

/** The share of the plot's columns that have any ink. */
const filled = (view) =>
  density(view)
    .locator("canvas")
    .evaluate((canvas) => {
      const { data, width } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      const inked = new Set();
      for (let pixel = 0; pixel < data.length / 4; pixel++)
        if (data[4 * pixel + 3]) inked.add(pixel % width);
      return inked.size / width;
    });

test("draws the table, with its verdict, spread and most used calls @firefox", async ({ open }) => {
  const view = await open({ view: "explore" });
  await expect(view.locator(".verdict")).toHaveText("No period up to 100,000.");
  await expect.poll(() => filled(view)).toBeGreaterThan(0.99);
  await expect(view.locator(".used-calls tbody tr").first()).toHaveText(
    /^463.*%462\+6 \+26 \+14 −46$/,
  );
  await view.locator("[data-figure=spread]").getByRole("slider").press("Home");
  await expect(view.locator("[data-figure=spread] .readout")).toHaveText(/^Seat 1: −\d+\.\d\d ± /);
});

test("reads out a pick exactly, zooms to single rows, and goes to any of them", async ({
  open,
}) => {
  const view = await open({ view: "explore" });
  await plot(view).click();
  await expect(view).toHaveAttribute("row", /\d/);
  await settled(view);
  const [n, ...offsets] = await view.locator(".exact-row tr:last-child td").allTextContents();
  await expect(readout(view)).toHaveText(`n = ${n}: offsets ${offsets.slice(0, 4).join(" ")}`);

  await enter(view.getByLabel("Go to n"), "99,914");
  await expect(view.locator(".calls > .chips li")).toHaveText([
    "6,705",
    "7,559",
    "92,356",
    "93,210",
  ]);
  for (let step = 0; step < 10; step++) await density(view).getByLabel("Zoom in").click();
  await expect(readout(view)).toHaveText("n = 99,914: offsets −22 −14 +10 +26");
  await expect(density(view).locator(".points")).toHaveCount(4);
  await plot(view).press("ArrowRight");
  await expect(view.locator(".exact-row tbody tr").last()).toHaveText(/^99,915−19−11\+17\+13463/);
});

test("n = 1, n = 10^18 and bad input", async ({ open }) => {
  const view = await open({ view: "explore", players: "3", n: "1" });
  const size = view.getByLabel("Sizes up to");
  await expect(view.locator(".exact-row .chances li").first()).toContainText("1 / 1");
  await expect(view).not.toContainText(/\b1 (sizes|rows)/);
  await enter(size, "1e18");
  await expect(view.locator(".verdict")).toContainText("Period 36, proved from n = 511");
  await expect(view.locator(".exact-row .chances li").first()).toContainText(
    "333,333,333,333,333,333",
  );
  await enter(view.getByLabel("Go to n"), "-1");
  await expect(view.getByRole("alert")).toHaveText("Go to n: “-1” is negative.");
  await view.getByLabel("One player more").click();
  await expect(view.getByRole("alert")).toContainText(["is negative", "out of reach"]);
  await view.getByRole("button", { name: "Waves of six" }).click();
  await expect(view.locator(".verdict")).toHaveText("No period up to 300,000.");
});

test("a long table waits to be asked, fills as it goes, and keeps its rows when stopped", async ({
  open,
}) => {
  const view = await open({ view: "explore", players: "5", n: "1e7", row: "9000000" });
  // A row that was picked beyond the pause does not undo it.
  await expect(view.getByRole("button", { name: "Compute", exact: true })).toHaveCount(1);
  await expect(readout(view)).toHaveText("n = 9,000,000: not computed yet");
  const unasked = await rows(view);
  await view.getByRole("button", { name: "Compute", exact: true }).click();
  await expect(view.locator(".progress")).toContainText(/About .* left/);
  await view.getByRole("button", { name: "Stop" }).click();
  await settled(view);
  const stopped = await rows(view);
  expect(stopped).toBeGreaterThan(unasked);
  expect(await filled(view)).toBeGreaterThan(0);
  expect(await filled(view)).toBeLessThan(1);
  await expect(view.locator(".exact-row tbody tr").last()).toContainText(
    stopped.toLocaleString("en"),
  );
  await density(view).getByLabel("Zoom in").click();
  await settled(view);
  await expect(view.getByRole("status")).toHaveText("Stopped.");
  expect(await rows(view)).toBe(stopped);
  await view.getByRole("button", { name: "Continue" }).click();
  await expect(view.locator(".verdict")).toContainText("rows computed");
  expect(await rows(view)).toBeGreaterThanOrEqual(stopped);
});

test("a stopped table has one total, and a pick beyond it goes on to a verdict", async ({
  open,
}) => {
  const view = await open({ view: "explore", n: "1000" });
  await stopAfter(view, 1e6);
  const stopped = await rows(view);
  const totals = (await view.locator(".view").innerText()).matchAll(
    /([\d,]+) of 39,999,999 rows|first ([\d,]+)|at n = ([\d,]+)/g,
  );
  expect(Array.from(totals, (found) => whole(found.slice(1).join("")))).toEqual([stopped, stopped]);

  await plot(view).press("End");
  await expect(view.getByRole("status")).toHaveCount(0);
  await expect(view.locator(".verdict")).toHaveText("No period up to 39,999,999.", {
    timeout: 60_000,
  });
  await expect(readout(view)).toContainText("n = 39,999,999: offsets");
  expect(await filled(view)).toBeCloseTo(1, 2);
});

test("the window follows the keyboard's cursor, and Go to n in any spelling", async ({ open }) => {
  const view = await open({ view: "explore" });
  for (let step = 0; step < 10; step++) await plot(view).press("+");
  const [first, last] = await zoomOf(view);
  expect(last - first).toBe(11);
  await plot(view).press("ArrowRight");
  await expect(view).toHaveAttribute("row", String(first));
  await plot(view).press("ArrowLeft");
  expect(await zoomOf(view)).toEqual([first - 1, last - 1]);

  for (const [typed, n] of [
    ["20,000", 20_000],
    ["9万", 90_000],
  ]) {
    await enter(view.getByLabel("Go to n"), typed);
    await expect(plot(view)).toHaveAttribute("aria-valuenow", String(n));
    const [from, to] = await zoomOf(view);
    expect([to - from, Math.abs(from + to - 2 * n)]).toEqual([11, 1]);
  }
});

test("one picture is asked for at a time, the latest wins, and the overview fills in", async ({
  open,
  page,
}) => {
  const view = await open({ view: "explore" });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message.input.last);
      window.release = () => post.call(this, message);
    };
  });
  for (const zoom of ["1-500", "1-600", "1-700"]) {
    await view.evaluate((element, zoom) => element.setAttribute("zoom", zoom), zoom);
  }
  expect(await page.evaluate(() => window.asked)).toEqual([500]);
  await page.evaluate(() => window.release());
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual([500, 700]);
  await page.evaluate(() => window.release());
  await settled(view);

  await density(view).getByRole("button", { name: "Show all" }).click();
  await expect(density(view).locator(".stage")).toHaveAttribute("aria-busy");
  expect(await filled(view)).toBeGreaterThan(0.99);
});

test("on a phone the labels stay apart, and everything is said once", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const view = await open({ view: "explore", players: "6", n: "300,000" });
  const gaps = await density(view)
    .locator(".x-ticks text")
    .evaluateAll((labels) => {
      const boxes = labels.map((label) => label.getBoundingClientRect());
      return boxes.slice(1).map((box, index) => box.left - boxes[index].right);
    });
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThan(8);
  await expect(view.getByText("Tie rule:")).toHaveCount(1);
  await expect(view.locator("[name=players]")).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the figure alone keeps its height, and follows the seat and the theme", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 720 });
  await page.addInitScript(() => {
    window.heights = new Set();
    const look = () => {
      const element = document.querySelector("number-bomb");
      if (element?.shadowRoot?.firstChild) window.heights.add(element.offsetHeight);
      requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(
    `${site.url}/?figure=density&players=8&n=5000&controls=seat&embed=1&lang=en&theme=light`,
  );
  const figure = page.locator("number-bomb");
  await expect.poll(() => filled(figure)).toBeGreaterThan(0.99);
  const [height, ...others] = await page.evaluate(() => [...window.heights]);
  expect(height).toBeLessThanOrEqual(640);
  expect(others).toEqual([]);

  const strongest = () =>
    figure.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const alpha = data.findIndex((value, index) => index % 4 === 3 && value === 255);
      return [...data.slice(alpha - 3, alpha)];
    });
  await figure.getByLabel("Seats shown").selectOption("Seat 2");
  await expect(figure).toHaveAttribute("seat", "2");
  await expect.poll(strongest).toEqual([0xb9, 0x5a, 0x00]);
  await figure.evaluate((element) => element.setAttribute("theme", "dark"));
  await expect.poll(strongest).toEqual([0xf5, 0xa7, 0x42]);
});

test("all 109 published rows come out", async ({ open }) => {
  const view = await open({ view: "explore", n: "1000" });
  await view.getByText("Check the 109 published rows").click();
  await view.getByRole("button", { name: "Recompute all 109" }).click();
  await expect(view.getByRole("status")).toContainText("109 of 109 rows agree", {
    timeout: 100_000,
  });
  await expect(view.locator(".published-check tbody tr").last()).toContainText(
    "10,655,572; 29,344,428",
  );
});

test("the table of rows shows its last column on a wide screen", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto(`${site.url}/?view=explore&players=5&n=200000&lang=en`);
  const call = page.locator(".exact-row tbody td").last();
  await page.locator(".exact-row .chances").scrollIntoViewIfNeeded();
  await call.evaluate((cell) => scrollBy(0, cell.getBoundingClientRect().top - 400));
  await expect(call).toBeInViewport({ ratio: 0.99 });
});
