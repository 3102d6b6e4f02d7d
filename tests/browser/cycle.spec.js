import { enter, expect, settled, test } from "../support/fixtures.js";

const figure = (view, name) => view.locator(`[data-figure=${name}]`);
const readout = (view, name) => figure(view, name).locator(".readout");
const plot = (view, name) => figure(view, name).locator("svg[role=slider]");
const ticks = (view) => figure(view, "odds-by-size").locator(".axis:not(.grid)").textContent();

test("finds the seven patterns, the period and the 82 exceptions", async ({ open }) => {
  const view = await open({ view: "cycle" });
  await expect(view.locator(".lead")).toContainText("n = 511 into 7 patterns that repeat every 36");
  await expect(view.locator(".patterns .token")).toHaveText([
    "P0",
    "P1",
    "P2",
    "Q0",
    "Q1",
    "Q2",
    "R",
  ]);
  await expect(view.locator(".seat-bars .value")).toHaveText(["5 / 11", "4 / 11", "2 / 11"]);
  await expect(view.locator(".orbit")).toHaveText(["P0→P1→P2→P0", "Q0→Q1→Q2→Q0", "R→R"]);
  await expect(view.locator(".exceptions button")).toHaveCount(82);
});

test("choosing a size in one picture marks it in all", async ({ open }) => {
  const view = await open({ view: "cycle", n: "540", fold: "36" });
  await plot(view, "fold").press("ArrowDown");
  await expect(view).toHaveAttribute("n", "576");
  await expect(readout(view, "odds-by-size")).toContainText("n = 576");
  await plot(view, "wheel").press("ArrowRight");
  await expect(readout(view, "fold")).toContainText("n = 577: chances 192/577, 193/577, 192/577");
  await expect(view.locator(".patterns [aria-current]")).toContainText("Q0");
  await view.locator(".patterns button").last().click();
  await expect(readout(view, "wheel")).toContainText("= 2: pattern R");
});

test("an exception opens to show what beats 12, and keeps the focus", async ({ open }) => {
  const view = await open({ view: "cycle" });
  const last = view.locator(".exceptions button").last();
  await last.press("Enter");
  await expect(view.locator(".comparison")).toContainText(/At n = 522.*Calling 12 gives/);
  await expect(last).toBeFocused();
});

test("nothing covers the exceptions as they scroll into view", async ({ open }) => {
  const view = await open({ view: "cycle" });
  const first = view.locator(".exceptions button").first();
  await first.evaluate((button) => button.scrollIntoView({ block: "end" }));
  const [card, last] = [view.locator(".comparison"), view.locator(".exceptions button").last()];
  expect((await card.boundingBox()).y).toBeGreaterThan((await last.boundingBox()).y);
});

test("no pattern has a seat's colour", async ({ open }) => {
  const view = await open({ view: "cycle" });
  const colours = () =>
    view
      .locator(".patterns .token, .seat-bars .badge")
      .evaluateAll((badges) => new Set(badges.map((badge) => getComputedStyle(badge).color)).size);
  await expect.poll(colours).toBe(7 + 3);
  await view.getByLabel("Help next").check();
  await expect.poll(colours).toBe(10 + 3);
});

test("the fold locks at the period", async ({ open }) => {
  const view = await open({ view: "cycle" });
  await view.getByLabel("Row width").press("ArrowLeft");
  await expect(figure(view, "fold")).toContainText("n mod 34");
  await view.getByRole("button", { name: "Lock at 36" }).click();
  await expect(figure(view, "fold")).toContainText("n mod 36");
});

test("other rules give their own period, or none", async ({ open }) => {
  const view = await open({ view: "cycle" });
  await view.getByLabel("Help next").check();
  await expect(view.locator(".lead")).toContainText("every 12");
  await expect(view).toContainText("so they mark 144");
  await expect(readout(view, "fold")).toContainText("n = 144");
  await expect(view).not.toContainText("All the exceptions");
  await view.getByLabel("One player more").click();
  await expect(view.locator(".lead")).toContainText("no period up to 10,000");
  await expect(figure(view, "wheel")).toBeHidden();
  await expect(view.locator(".orbit")).toHaveCount(0);
  await view.getByLabel("Hurt next").check();
  await view.getByLabel("Wins").check();
  await enter(view.getByLabel("Players", { exact: true }), "64");
  await expect(view.locator(".lead")).toContainText("64 patterns that repeat every 64");
});

test("n = 1, n = 10^18 and bad input leave the pictures standing", async ({ open }) => {
  const view = await open({ view: "cycle", n: "1" });
  const size = view.getByLabel("Marked size");
  await expect(readout(view, "odds-by-size")).toContainText("1/1, 0/1, 0/1");
  await enter(size, "10^18");
  await expect(readout(view, "wheel")).toContainText("= 28: pattern Q0");
  await enter(size, "1,00");
  await expect(view.getByRole("alert")).toContainText("badly grouped");
  await expect(plot(view, "fold")).toBeVisible();
  await view.getByLabel("Help next").check();
  await expect(figure(view, "wheel")).toContainText("The wheel of 12");
  await expect(plot(await open({ view: "cycle", n: "many" }), "fold")).toBeVisible();
});

test("the plain wheel scrolls the page; Ctrl and the wheel zoom; a drag pans", async ({
  open,
  page,
}) => {
  const view = await open({ view: "cycle" });
  const whole = await ticks(view);
  await plot(view, "odds-by-size").hover();
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await ticks(view)).toBe(whole);

  const box = await plot(view, "odds-by-size").boundingBox();
  const at = { clientX: box.x + box.width / 2, clientY: box.y + 100 };
  await plot(view, "odds-by-size").evaluate((svg, at) => {
    for (let turn = 0; turn < 6; turn++)
      svg.dispatchEvent(new WheelEvent("wheel", { ...at, ctrlKey: true, deltaY: -100 }));
  }, at);
  const zoomed = await ticks(view);
  expect(zoomed).not.toBe(whole);
  await page.mouse.move(at.clientX, at.clientY);
  await page.mouse.down();
  await page.mouse.move(at.clientX + 300, at.clientY, { steps: 3 });
  await page.mouse.up();
  await settled(view);
  expect(await ticks(view)).not.toBe(zoomed);
  await expect(view).not.toHaveAttribute("n");
  await view.getByRole("button", { name: "Show all" }).click();
  expect(await ticks(view)).toBe(whole);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test("a tap reads, two fingers zoom, and one scrolls the page @chromium", async ({
    open,
    page,
  }) => {
    const view = await open({ view: "cycle" });
    const whole = await ticks(view);
    await plot(view, "odds-by-size").tap({ position: { x: 60, y: 100 } });
    await expect(readout(view, "odds-by-size")).toContainText(/^n = \d{2,3}: /);

    const y = (await plot(view, "odds-by-size").boundingBox()).y + 120;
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
    const zoomed = await ticks(view);
    expect(zoomed).not.toBe(whole);
    await gesture((step) => [{ x: 180, y: y - 10 * step }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await ticks(view)).toBe(zoomed);
  });
});
