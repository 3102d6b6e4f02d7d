import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";

const values = (view) => view.locator("[data-figure=seats] .value");
const risk = (view) => view.locator("[data-figure=risk]");
const calls = (view) => view.locator(".calls > .chips li");

test("shows exact fractions, the best seat, the best calls and the tie rule @firefox", async ({
  open,
}) => {
  const view = await open({ view: "odds", players: "3", n: "11" });
  await expect(values(view)).toHaveText(["45.45% 5 / 11", "36.36% 4 / 11", "18.18% 2 / 11"]);
  await expect(view.locator(".lead")).toContainText("Take seat 3");
  await expect(view).toContainText("worst for the next seat");
});

test("the tie rule changes the answer", async ({ open }) => {
  const view = await open({ view: "odds", players: "4", n: "100" });
  await expect(values(view)).toHaveText(["22%", "14%", "28%", "36%"]);
  await view.getByLabel("Help next").check();
  await expect(values(view)).toHaveText(["23%", "23%", "26%", "28%"]);
  await expect(view).toContainText("best for the next seat");
});

test("n = 1 has one call, which seat 1 must make", async ({ open }) => {
  const view = await open({ view: "odds", n: "1" });
  await expect(values(view)).toHaveText(["100%", "0%", "0%"]);
  await expect(calls(view)).toHaveText(["1"]);
});

test("n = 10^18 is answered exactly", async ({ open }) => {
  const view = await open({ view: "odds", n: "10^18", seat: "2" });
  await expect(view.locator("[data-figure=seats] .readout")).toContainText(
    "333,333,333,333,333,334 / 1,000,000,000,000,000,000",
  );
  await expect(calls(view).filter({ hasText: /^12$/ })).toHaveCount(1);
  await expect(risk(view).getByRole("slider")).toBeVisible();
});

test("bad input names its cause, stays in the field, and the next request works", async ({
  open,
}) => {
  const view = await open({ view: "odds", players: "4" });
  const size = view.getByLabel("Numbers in play");
  for (const [typed, cause] of [
    ["", "Enter a whole number"],
    ["0", "too small"],
    ["-5", "negative"],
    ["2.5", "not a whole number"],
    ["1,00", "badly grouped"],
    ["<b>x</b>", "“<b>x</b>” is not a number"],
    ["1e19", "The limit is 1,000,000,000,000,000,000"],
    ["1e18", "out of reach"],
  ]) {
    await enter(size, typed);
    await expect(view.getByRole("alert")).toContainText(cause);
    await expect(size).toHaveValue(typed);
    await expect(size).toHaveAttribute("aria-invalid", "true");
    await expect(values(view).first()).toBeHidden();
  }
  await enter(size, "４６２");
  await expect(calls(view)).toHaveText(["168", "295"]);
  await expect(view.getByRole("alert")).toHaveCount(0);
});

test("the plot reads by keyboard, and zooms down to single calls", async ({ open }) => {
  const view = await open({ view: "odds", players: "4", n: "462" });
  const plot = risk(view).getByRole("slider");
  await plot.press("Home");
  await expect(risk(view).locator(".readout")).toContainText("Calls 1 to 2");
  await plot.press("+");
  await settled(view);
  await plot.press("Home");
  await expect(risk(view).locator(".readout")).toContainText(/^Call \d+: \d+ \/ 462/);
});

test("zooming keeps the picked call, and is part of the state", async ({ open }) => {
  const view = await open({ view: "odds", n: "10000" });
  await risk(view).getByRole("slider").press("End");
  await risk(view).getByRole("slider").press("+");
  await expect(view).toHaveAttribute("zoom", "6001-10000");
  await expect(risk(view).locator(".readout")).toContainText("to 10,000");
  const reopened = await open({ view: "odds", n: "10000", zoom: "6001-6020" });
  await risk(reopened).getByRole("slider").press("End");
  await expect(risk(reopened).locator(".readout")).toContainText("Call 6,020:");
});

test("an old answer does not stand under a new question, and Share cannot save it", async ({
  open,
}) => {
  const view = await open({ view: "odds", players: "5", n: "100" });
  await expect(view.locator(".lead")).toContainText("should call 4,");
  await enter(view.getByLabel("Numbers in play"), "4e7");
  await expect(view.getByRole("button", { name: "Stop" })).toBeVisible();
  await expect(view.locator(".lead")).toHaveText("");
  await expect(view.locator(".stage > svg, .calls")).toHaveCount(0);
  await view.getByRole("button", { name: "Share" }).click();
  await expect(view.getByRole("button", { name: "Save CSV" })).toHaveCount(0);
});

test("a table is built by tapping its seats, and follows the number of players", async ({
  open,
}) => {
  const view = await open({ view: "odds" });
  await view.getByText("Change the table").click();
  await view.locator(".tools").getByRole("button", { name: "Seat 3" }).click();
  await expect(values(view)).toHaveText(["45%", "33%", "22%"]);
  await expect(view).toContainText("Seats 2 and 3 are a team.");
  await view.getByLabel("One player more").click();
  await expect(view).toHaveAttribute("teams", "a,b,b,4");
  await enter(view.getByLabel("Players", { exact: true }), "1e1");
  await expect(view).toHaveAttribute("teams", "a,b,b,4,5,6,7,8,9,10");
  await enter(view.getByLabel("Players", { exact: true }), "4");
  await view.getByRole("button", { name: "Back to the plain game" }).click();
  await expect(values(view)).toHaveText(["22%", "14%", "28%", "36%"]);
  await enter(view.getByLabel("Players", { exact: true }), "6");
  await view.locator("[name=habit]").getByLabel("Random").check();
  await expect(view.locator(".lead")).toContainText("loses 24.47% of the time");
  await view.locator(".places button").first().click();
  await view.locator("[name=held]").getByLabel("1", { exact: true }).check();
  await expect(risk(view).locator(".legend")).toContainText("Pass:");
  expect(await axeFindings(view.page())).toEqual([]);
});

test("weights are picked, painted and keyed in", async ({ open, page }) => {
  const view = await open({ view: "odds", n: "20", weights: "20:2" });
  const painter = view.locator(".painter svg");
  await view.getByLabel("With a 7").check();
  await expect(view).toHaveAttribute("weights", "7:3,17:3");
  await painter.focus();
  for (const key of ["Home", "ArrowUp", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await expect(view).toHaveAttribute("weights", "1-2:2,7:3,17:3");
  const { x, y, width } = await painter.boundingBox();
  await page.mouse.move(x + width - 12, y + 24);
  await page.mouse.down();
  await page.mouse.move(x + 2, y + 24, { steps: 3 });
  await page.mouse.up();
  await expect(view).toHaveAttribute("weights", "1-20:5");
  await expect(painter).toHaveCSS("touch-action", "pan-y");
  await expect(risk(view).locator(".weights")).toBeVisible();
});

test("what cannot show an option of a table says so, and goes on without it", async ({ open }) => {
  const view = await open({ view: "cycle", teams: "a,b,b" });
  await expect(view.getByRole("alert")).toContainText("teams: This needs perfect players");
  const figure = await open({ figure: "chances", weights: "7:3" });
  await expect(figure.getByRole("alert")).toHaveText(/^weights: This cannot show/);
  await expect(figure.locator("desc")).toContainText("repeat every 36");
});

test("a real table offers only the tie rules that it is solved under", async ({ open }) => {
  const view = await open({ view: "odds", players: "3", n: "11", ties: "lowest" });
  await view.getByText("Change the table").click();
  await view.getByRole("radio", { name: "Middle" }).check();
  await expect(view.locator(".lead")).toContainText("Seat 1 goes first");
  await expect(view.getByLabel("Hurt next")).toBeChecked();
  await expect(view.locator("[name=ties] input")).toHaveCount(2);
});

test("a single habit is asked to become a list, in sight on a phone", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const view = await open({ view: "odds", seats: "random" });
  await expect(view.getByRole("alert")).toContainText("Give a habit for each seat");
  await expect(view.getByRole("alert")).toBeInViewport();
});
