import { enter, expect, settled, test } from "../support/fixtures.js";

const figure = (view, name) => view.locator(`[data-figure=${name}]`);
const readout = (view, name) => figure(view, name).locator(".readout");
const plot = (view, name) => figure(view, name).locator("svg[role=slider]");
const ticks = (view) => figure(view, "chances").locator(".x-ticks").textContent();

test("finds the seven patterns, the period and the 82 exceptions", async ({ open }) => {
  const view = await open({ view: "cycle" });
  await expect(view.locator(".lead")).toContainText("n = 511 into 7 patterns that repeat every 36");
  const names = ["P0", "P1", "P2", "Q0", "Q1", "Q2", "R"];
  await expect(figure(view, "patterns").locator(".name")).toHaveText(names);
  await expect(view.locator(".usual")).toContainText(
    /82 exceptions, the last at 522.*5, 4, 2 cases/,
  );
  await expect(plot(view, "exceptions")).toHaveAttribute("aria-valuemax", "81");
  await plot(view, "wheel").press("Home");
  await expect(readout(view, "wheel")).toContainText("steps of 12: P0 → P1 → P2 → P0");
  await plot(view, "wheel").press("ArrowRight");
  await expect(readout(view, "wheel")).toContainText("Q0 → Q1 → Q2 → Q0");
  await plot(view, "wheel").press("ArrowRight");
  await expect(readout(view, "wheel")).toContainText("R → R → R → R");
});

test("choosing a size in one figure marks it in all", async ({ open }) => {
  const view = await open({ view: "cycle", n: "540", fold: "36" });
  await plot(view, "fold").press("ArrowDown");
  await expect(view).toHaveAttribute("n", "576");
  await expect(readout(view, "chances")).toContainText("n = 576");
  await plot(view, "wheel").press("ArrowRight");
  await expect(readout(view, "fold")).toContainText("n = 577: the seats are hit in 192, 193, 192");
  await expect(readout(view, "patterns")).toContainText("Q0: with n = 3m + 1");
  await plot(view, "patterns").press("End");
  await expect(readout(view, "wheel")).toContainText("= 2: pattern R");
});

test("the wheel's keys go round", async ({ open }) => {
  const view = await open({ figure: "wheel", n: "576" });
  await plot(view, "wheel").press("ArrowLeft");
  await expect(readout(view, "wheel")).toContainText("n mod 36 = 35:");
  await plot(view, "wheel").press("ArrowRight");
  await expect(readout(view, "wheel")).toContainText("n mod 36 = 0:");
});

test("an exception shows what beats 12, and keeps the focus", async ({ open }) => {
  const view = await open({ view: "cycle" });
  await plot(view, "exceptions").press("End");
  await expect(readout(view, "exceptions")).toHaveText(
    "At n = 522, calling 244 gives the seats 173, 174, 175. Calling 12 gives 174, 174, 174.",
  );
  await expect(plot(view, "exceptions")).toBeFocused();
});

test("the fold locks at the period, and nowhere near it", async ({ open }) => {
  const view = await open({ view: "cycle" });
  await view.getByRole("slider", { name: "Row width" }).press("ArrowLeft");
  await expect(view).toHaveAttribute("fold", "34");
  await view.getByRole("button", { name: "Row width: less" }).click();
  await expect(figure(view, "fold")).toContainText(/\d\d% of cells match the one above/);
  await view.getByRole("button", { name: "Lock at 36" }).click();
  await expect(figure(view, "fold")).toContainText("Locked: all rows alike from 511");
});

test("other rules give their own period, or none", async ({ open }) => {
  const view = await open({ view: "cycle" });
  await view.getByLabel("Help next").check();
  await expect(view.locator(".lead")).toContainText("every 12");
  await expect(view).toContainText("so they mark 144");
  await expect(readout(view, "fold")).toContainText("n = 144");
  await view.getByLabel("One player more").click();
  await expect(view.locator(".lead")).toContainText("no period up to 10,000");
  await expect(figure(view, "wheel")).toBeHidden();
  await view.getByLabel("Hurt next").check();
  await view.getByLabel("Wins").check();
  await enter(view.getByLabel("Players", { exact: true }), "64");
  await expect(view.locator(".lead")).toContainText("64 patterns that repeat every 64");
});

test("n = 1, n = 10^18 and bad input leave the figures standing", async ({ open }) => {
  const view = await open({ view: "cycle", n: "1" });
  const size = view.getByLabel("Marked size");
  await expect(readout(view, "chances")).toContainText("hit in 1, 0, 0 cases");
  await enter(size, "10^18");
  await expect(readout(view, "wheel")).toContainText("= 28: pattern Q0");
  await enter(size, "1,00");
  await expect(view.getByRole("alert")).toContainText("badly grouped");
  await expect(plot(view, "fold")).toBeVisible();
  await view.getByLabel("Help next").check();
  await expect(figure(view, "wheel")).toContainText("n mod 12");
  await expect(plot(await open({ view: "cycle", n: "many" }), "fold")).toBeVisible();
});

test("the window follows the marked size, and the address says what the screen shows", async ({
  open,
  page,
}) => {
  const view = await open({ view: "cycle", zoom: "1-1094" });
  for (const _ of [1, 2]) await view.getByLabel("Zoom in").click();
  await enter(view.getByLabel("Marked size"), "100");
  await expect(view).toHaveAttribute("zoom", "13-187");
  const shown = await ticks(view);
  expect(shown).toBe("3672108144180");
  await page.reload();
  await settled(view);
  expect(await ticks(view)).toBe(shown);
  // The window's move was no step of its own.
  await page.goBack();
  await expect(view.getByLabel("Marked size")).toHaveValue("600");
  await expect(view).toHaveAttribute("zoom", /^5\d\d-6\d\d$/);
});

test("the plain wheel scrolls the page; Ctrl and the wheel zoom; a drag pans @firefox", async ({
  open,
  page,
}) => {
  const view = await open({ view: "cycle", zoom: "1-1094" });
  const whole = await ticks(view);
  await plot(view, "chances").hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await ticks(view)).toBe(whole);

  const box = await plot(view, "chances").boundingBox();
  const at = { clientX: box.x + box.width / 2, clientY: box.y + 100 };
  await plot(view, "chances").evaluate((svg, at) => {
    for (let turn = 0; turn < 6; turn++)
      svg.dispatchEvent(new WheelEvent("wheel", { ...at, ctrlKey: true, deltaY: -100 }));
  }, at);
  // Six turns in one frame add up, to an eighth of the whole.
  const [first, last] = (await view.getAttribute("zoom")).split("-");
  expect(Math.abs(last - first + 1 - 1094 / 8)).toBeLessThan(1.5);
  const zoomed = await ticks(view);
  await page.mouse.move(at.clientX, at.clientY);
  await page.mouse.down();
  await page.mouse.move(at.clientX + 300, at.clientY, { steps: 3 });
  await page.mouse.up();
  expect(await ticks(view)).not.toBe(zoomed);
  await expect(view).toHaveAttribute("n", "600");
  await view.getByRole("button", { name: "Show all" }).click();
  expect(await ticks(view)).toBe(whole);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test("a tap reads, two fingers zoom, and one scrolls the page", async ({ open, page }) => {
    const view = await open({ view: "cycle", zoom: "1-1094" });
    const whole = await ticks(view);
    await plot(view, "chances").tap({ position: { x: 60, y: 100 } });
    await expect(readout(view, "chances")).toContainText(/^n = 1\d\d: /);

    const y = (await plot(view, "chances").boundingBox()).y + 120;
    const session = await page.context().newCDPSession(page);
    const gesture = async (fingers) => {
      for (let step = 0; step <= 10; step++) {
        const type = step ? "touchMove" : "touchStart";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers(step) });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await gesture((step) =>
      [-1, 1].map((side, id) => ({ id, x: 180 + side * (20 + 10 * step), y })),
    );
    await expect.poll(() => ticks(view)).not.toBe(whole);
    const [zoomed, top] = [await view.getAttribute("zoom"), await page.evaluate(() => scrollY)];
    await gesture((step) => [{ x: 180, y: y - 10 * step }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    await expect(view).toHaveAttribute("zoom", zoomed);
  });
});
