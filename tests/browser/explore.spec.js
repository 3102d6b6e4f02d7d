import { enter, expect, settled, test } from "../support/fixtures.js";

const density = (view) => view.locator("[data-figure=density]");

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

test("draws the table, with its verdict, spread and most used calls", async ({ open }) => {
  const view = await open({ view: "explore" });
  await expect(view.locator(".verdict")).toHaveText("No period up to 100,000.");
  await expect.poll(() => filled(view)).toBeGreaterThan(0.99);
  await expect(view.locator(".used-calls tbody tr").first()).toHaveText(
    /^463.*%462\+6 \+26 \+14 −46$/,
  );
  await view.locator("[data-figure=spread]").getByRole("slider").press("Home");
  await expect(view.locator("[data-figure=spread] .readout")).toHaveText(/^Seat 1: −\d+\.\d\d ± /);
});

test("zooms to single rows, and goes to any of them", async ({ open }) => {
  const view = await open({ view: "explore" });
  await enter(view.getByLabel("Go to n"), "99,914");
  await expect(view.locator(".calls > .chips li")).toHaveText([
    "6,705",
    "7,559",
    "92,356",
    "93,210",
  ]);
  for (let step = 0; step < 10; step++) await density(view).getByLabel("Zoom in").click();
  await expect(density(view).locator(".readout")).toHaveText(
    "n = 99,914: offsets −22, −14, +10, +26",
  );
  await density(view).getByRole("slider").press("ArrowRight");
  await expect(view.locator(".exact-row tbody tr").last()).toHaveText(/^99,915−19−11\+17\+13463/);
});

test("n = 1, n = 10^18 and bad input", async ({ open }) => {
  const view = await open({ view: "explore", players: "3", n: "1" });
  const size = view.getByLabel("Sizes up to");
  await expect(view.locator(".exact-row .value").first()).toContainText("1 / 1");
  await enter(size, "1e18");
  await expect(view.locator(".verdict")).toContainText("Period 36, proved from n = 511");
  await expect(view.locator(".exact-row .below").first()).toContainText("333,333,333,333,333,333");
  await enter(view.getByLabel("Go to n"), "-1");
  await expect(view.getByRole("alert")).toHaveText("Go to n: “-1” is negative.");
  await view.getByLabel("One player more").click();
  await expect(view.getByRole("alert")).toContainText("out of reach");
  await view.getByRole("button", { name: "Waves of six" }).click();
  await expect(view.locator(".verdict")).toHaveText("No period up to 300,000.");
});

test("a long table waits to be asked, fills as it goes, and keeps its rows when stopped", async ({
  open,
}) => {
  const view = await open({ view: "explore", players: "5", n: "1e7" });
  const rows = async () =>
    Number((await view.locator(".verdict").textContent()).split(" ")[0].replaceAll(",", ""));
  const unasked = await rows();
  await view.getByRole("button", { name: "Compute", exact: true }).click();
  await expect(view.locator(".progress")).toContainText(/About .* left/);
  await view.getByRole("button", { name: "Stop" }).click();
  await settled(view);
  const stopped = await rows();
  expect(stopped).toBeGreaterThan(unasked);
  expect(await filled(view)).toBeGreaterThan(0);
  expect(await filled(view)).toBeLessThan(1);
  await expect(view.locator(".exact-row tbody tr").last()).toContainText(
    stopped.toLocaleString("en"),
  );
  await view.getByRole("button", { name: "Continue" }).click();
  await expect(view.locator(".verdict")).toContainText("rows computed");
  expect(await rows()).toBeGreaterThanOrEqual(stopped);
});

test("all 109 published rows come out", async ({ open }) => {
  const view = await open({ view: "explore", n: "1000" });
  await view.getByRole("button", { name: "Recompute all 109" }).click();
  await expect(view.getByRole("status")).toContainText("109 of 109 rows agree", {
    timeout: 100_000,
  });
  await expect(view.locator(".thread-check tbody tr").last()).toContainText(
    "10,655,572; 29,344,428",
  );
});
