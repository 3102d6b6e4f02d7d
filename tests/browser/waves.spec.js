// The tie rules and the waves, as a reader meets them in the tools.

import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";

const figure = (view, name) => view.locator(`[data-figure=${name}]`);

test("all four tie rules fit a 320 px phone, and random gives fractions", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 720 });
  const view = await open({ view: "odds" });
  await view.getByLabel("Random").check();
  await expect(view.locator(".calls > .chips li")).toHaveText(["13", "40", "61", "88"]);
  await expect(figure(view, "seats").locator(".value").first()).toHaveText("33.26%");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await enter(view.getByLabel("Numbers in play"), "1e18");
  await expect(view.getByRole("alert")).toContainText("the limit is 3,000,000");
  await view.getByRole("radio", { name: "Lowest" }).check();
  await expect(view.locator(".calls > .chips li")).toHaveCount(1);
});

test("the cycle and the proof say what each rule gives, and blame the right field", async ({
  open,
}) => {
  const proof = await open({ view: "proof", players: "4", ties: "lowest" });
  await expect(proof).toContainText("The period 12 is proved");
  await expect(proof).toContainText("The argument holds under this rule too");
  const cycle = await open({ view: "cycle", ties: "random" });
  await expect(cycle.locator(".lead")).toContainText("no period up to 10,000");
  await enter(cycle.locator("[name=players]"), "30");
  await expect(cycle.getByRole("alert")).toContainText("Players: With ties at random");
});

test("in the explorer, a peak sets the fold, and new rules clear it", async ({ open, page }) => {
  const view = await open({ view: "explore", n: "20000" });
  const [spectrum, wave] = [figure(view, "spectrum"), figure(view, "wave")];
  await expect(wave.locator(".gauge")).toHaveText(/^Upright/);
  await enter(wave.getByLabel("Or type one"), "21");
  await expect(wave.locator(".gauge")).toHaveText("Not upright yet");
  await spectrum.getByRole("slider").press("End");
  const [, length] = /^Length ([\d.]+)/.exec(await spectrum.locator(".readout").textContent());
  expect(Number(await view.getAttribute("fold"))).toBeCloseTo(Number(length), 0);
  await view.getByRole("radio", { name: "Lowest" }).check();
  await expect.poll(() => view.getAttribute("fold")).toBeFalsy();
  await expect(wave.locator(".readout")).toContainText("proved period of 12");
  await settled(view);
  expect(await axeFindings(page)).toEqual([]);
});

test("a logarithmic axis picks and zooms by ratios", async ({ open }) => {
  const view = await open({ view: "explore", players: "3", ties: "random", n: "9999" });
  const density = figure(view, "density");
  await density.getByLabel("Logarithmic n").check();
  await expect(density.locator(".x-ticks text")).toHaveText(["1", "10", "100", "1,000"]);
  await density.getByLabel("Zoom in").click();
  await expect(view).toHaveAttribute("zoom", "16-630");
  await enter(view.getByLabel("Go to n"), "100");
  await expect(density.locator(".readout")).toHaveText("n = 100: offsets −0.22 +0.56 −0.33");
  await expect(view.locator(".exact-row .chances li").first()).toContainText("898/27");
});

test("an order is built step by step, and follows the number of players", async ({ open }) => {
  const view = await open({ view: "odds", players: "5" });
  await view.getByLabel("Your order").check();
  await view.getByRole("combobox", { name: "Step 1" }).selectOption("help5");
  const sentence = view.locator(".order .note");
  await expect(sentence).toContainText("take the best for seat 5, then the best for seat 3, then");
  await view.getByLabel("One player fewer").click();
  await expect(view).toHaveAttribute("ties", "help3");
  await expect(view.locator("[data-figure=seats]")).toContainText("26%");
  await view.getByLabel("One player more").click();
  await expect(view).toHaveAttribute("ties", "help5-help3");
});

test("a cell of the atlas opens in the explorer", async ({ open, page }) => {
  const atlas = await open({ figure: "atlas", players: "3", ties: "lowest" });
  await expect(atlas.locator(".cell")).toHaveCount(28);
  await atlas.getByRole("slider").press("ArrowDown");
  await expect(atlas.locator(".readout")).toHaveText(
    "4 players, lowest: period 12, proved from n = 2 on",
  );
  await atlas.getByRole("link", { name: "Explore" }).click();
  const explorer = page.locator("number-bomb[view=explore]");
  await expect(explorer.locator(".verdict")).toContainText("Period 12, proved");
});
