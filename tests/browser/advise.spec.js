import { odds } from "../../dist/api.js";
import { axeFindings, enter, expect, test } from "../support/fixtures.js";
import {
  doubleTap,
  expectOneScreen,
  field,
  inPlay,
  nights,
  PHONE,
  press,
  status,
  stopClock,
} from "../support/party.js";
import { saved } from "../support/share.js";

const advised = (view) => view.locator(".best-calls button");

async function start(open, options) {
  const view = await open({ view: "advise", ...options });
  await view.locator(".start").click();
  await expect(status(view)).toBeVisible();
  return view;
}

async function call(view, number, answer) {
  await field(view).fill(number);
  await press(view, answer).click();
}

async function announce(view, from, to) {
  await view.getByLabel("From", { exact: true }).fill(from);
  await enter(view.getByLabel("To", { exact: true }), to);
}

test("advises in the table's own numbering, as the API does, and survives a reload", async ({
  open,
  page,
}) => {
  const view = await open({ view: "advise" });
  await view.getByLabel("Players").selectOption("3");
  await view.getByLabel("You call").selectOption("2nd");
  await view.getByLabel("Your friends").selectOption("edge");
  await press(view, "1000 – 9999").click();
  await press(view, "Get advice").click();
  await expect(status(view)).toContainText("Seat 1 to call");
  await expect(advised(view)).toHaveCount(0);
  await call(view, "1,040", "It’s lower");

  const seats = ["perfect", "edge", "edge"];
  const { chances, calls, afterCall } = await odds({ n: 40, seats, everyCall: true });
  const [best, middle] = [chances[0], afterCall[19][0]].map((chance) => 100 * chance);
  for (let visit = 0; visit < 2; visit++) {
    await expect(advised(view)).toHaveText(calls.slice(0, 4).map((call) => String(999 + call)));
    await expect(view.locator(".advice")).toContainText(
      `${best.toFixed(1)}%. That is ${(middle - best).toFixed(1)} percentage points better than calling the middle (1019: ${middle.toFixed(1)}%)`,
    );
    await page.reload();
  }
});

test("bounds follow the host's way with the ends, and the turn can be put right", async ({
  open,
}) => {
  const view = await start(open);
  await view.getByLabel("Enter bounds").check();
  await announce(view, "50", "");
  await expect(inPlay(view)).toHaveText("51 – 100");
  await announce(view, "50", "88");
  await expect(inPlay(view)).toHaveText("51 – 87");
  await expect(status(view)).toContainText("37 numbers in play");
  await view.getByRole("radio", { name: "50 to 88" }).check();
  await announce(view, "60", "70");
  await expect(inPlay(view)).toHaveText("60 – 70");
  await expect(status(view)).toContainText("Your turn");
  await view.getByRole("button", { name: "Seat 3" }).click();
  await expect(status(view)).toContainText("Seat 3 to call");
  await press(view, "Undo").click();
  await expect(status(view)).toContainText("Your turn");
});

test("one entry is one Undo, after a reload too", async ({ open, page }) => {
  const view = await start(open, { seats: "random,random,random,person,random,random" });
  await call(view, "20", "It’s higher");
  await view.getByLabel("Enter bounds").check();
  await announce(view, "40", "88");
  await expect(page).toHaveURL(
    (url) => url.searchParams.get("game") === nights.bothBounds.link.game,
  );
  await page.reload();
  await press(view, "Undo").click();
  await expect(inPlay(view)).toHaveText("21 – 100");
  await announce(view, "50", "88");
  await expect(status(view)).toContainText("Your turn");
  await expect(advised(view)).toHaveText(["61", "77"]);
});

test("with bounds entry, an advised number and a hit are entered too", async ({ open }) => {
  const view = await start(open, { seats: "person,random", entry: "bounds" });
  await advised(view).first().click();
  await press(view, "It’s higher").click();
  await expect(status(view)).toContainText("You called 2");
  await expect(view.getByLabel("From", { exact: true })).toHaveAttribute("placeholder", "2");
  await press(view, "It was hit").click();
  await call(view, "40", "Hit");
  await expect(status(view)).toContainText("Seat 2 hit the bomb");
});

test("names move with their habits when the reader changes seat", async ({ open }) => {
  const view = await open({ view: "advise", seats: "person,edge,middle", names: "Me,Ann,Bo" });
  await view.getByLabel("You call").selectOption("3rd");
  await press(view, "Get advice").click();
  await expect(view.locator(".seat")).toHaveText(["1Annedge", "2Bomiddle", "3Meadvised"]);
});

test("the screen opens with the pocket rule for the table, which prints", async ({
  open,
  page,
}) => {
  const view = await open({ view: "advise" });
  const card = view.locator("[data-figure=rule] desc");
  await view.getByLabel("Players").selectOption("3");
  await expect(card).toContainText(
    "With three players, call the third number from either end; with five or fewer left, call the middle.",
  );
  await view.getByLabel("Your friends").selectOption("middle");
  await expect(card).toContainText("beats a fair share by 6.6 points. Best play gains 7.0 more.");
  await page.emulateMedia({ media: "print" });
  await expect(view.locator(".sentence").first()).toBeVisible();
  await expect(press(view, "Get advice")).toBeHidden();
});

test("a gain too small to matter reads “about the same”", async ({ open }) => {
  const view = await start(open, { high: "1000" });
  await expect(view.locator(".advice")).toContainText(
    "The middle, 500, is about the same for you.",
  );
});

test("an impossible entry names its cause and loses nothing", async ({ open }) => {
  const view = await start(open);
  await call(view, "50", "It’s higher");
  await expect(inPlay(view)).toHaveText("51 – 100");
  for (const [number, answer, cause] of [
    ["20", "Hit", "20 is not in play"],
    ["100", "It’s higher", "cannot be higher"],
    ["51", "It’s lower", "cannot be lower"],
  ]) {
    await call(view, number, answer);
    await expect(view.getByRole("alert")).toContainText(cause);
    await expect(field(view)).toHaveValue(number);
  }
  await view.getByLabel("Enter bounds").check();
  for (const [from, to, cause] of [
    ["10", "40", "contradict the earlier ones, which leave only 51 to 100"],
    ["80", "60", "runs backwards"],
    ["70", "71", "No number lies between 70 and 71"],
    ["50", "100", "still leave 51 to 100"],
    ["x", "60", "From: “x” is not a number"],
  ]) {
    await announce(view, from, to);
    await expect(view.getByRole("alert")).toContainText(cause);
    await expect(view.getByLabel("From", { exact: true })).toHaveValue(from);
  }
  await expect(inPlay(view)).toHaveText("51 – 100");
});

test("a table needs exactly one seat for the reader", async ({ open }) => {
  const view = await open({ view: "advise", seats: "random,edge" });
  await expect(view.getByRole("alert")).toContainText("Exactly one seat must be yours");
  await view.getByLabel("You call").selectOption("2nd");
  await press(view, "Get advice").click();
  await expect(status(view)).toContainText("Seat 1 to call");
});

test("a game is entered by keyboard alone", async ({ open, page }) => {
  const view = await open({ view: "advise" });
  await press(view, "Get advice").press("Enter");
  await expect(field(view)).toBeFocused();
  await page.keyboard.type("30\n\n");
  await expect(inPlay(view)).toHaveText("1 – 29");
  await page.keyboard.type("7\n");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(status(view)).toContainText("Seat 2 hit the bomb");
  await expect(status(view)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the advice, the entry and Undo fit one screen, and a double tap enters once", async ({
    page,
    site,
  }) => {
    await stopClock(page);
    for (const high of [100, 14]) {
      await page.goto(
        `${site.url}/?lang=en&view=advise&high=${high}&seats=person${",random".repeat(5)}`,
      );
      await doubleTap(press(page, "Get advice"));
      await expectOneScreen(page);
      await doubleTap(advised(page).first());
      await doubleTap(press(page, "It’s higher"));
      await expect(status(page)).toContainText("Seat 2 to call");
      await expect(page.getByRole("alert")).toHaveCount(0);
      await doubleTap(press(page, "Undo"));
      await doubleTap(page.getByText("Enter bounds"));
      await expect(page.getByLabel("From", { exact: true })).toBeVisible();
      await expectOneScreen(page);
    }
  });

  test("the advised call is entered in two taps, in Chinese", async ({ open, page }) => {
    const view = await open({ view: "advise", lang: "zh-Hans", seats: "person,random" });
    await press(view, "请军师").tap();
    await expect(advised(view)).toHaveText(["2", "99"]);
    await advised(view).first().tap();
    await press(view, "报小了").tap();
    await expect(status(view)).toContainText("你报 2，小了");
    await expect(inPlay(view)).toHaveText("3 – 100");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("axe-core finds nothing", async ({ open, page }) => {
  for (const theme of ["light", "dark"]) {
    const view = await open({ view: "advise", theme });
    await view.getByText("Names, each friend").click();
    expect(await axeFindings(page)).toEqual([]);
    await press(view, "Get advice").click();
    await expect(status(view)).toBeVisible();
    expect(await axeFindings(page)).toEqual([]);
    await view.getByLabel("Enter bounds").check();
    expect(await axeFindings(page)).toEqual([]);
  }
});

test("the middle is not compared with itself", async ({ open }) => {
  const view = await start(open, { seats: "person,perfect", low: "58", high: "60" });
  await expect(advised(view)).toHaveText(["59"]);
  await expect(view.locator(".advice")).not.toContainText("middle");
});

test("the pocket card has a Save of its own", async ({ open, page }) => {
  const card = (await open({ view: "advise" })).locator("[data-figure=rule]");
  await expect(press(card, "Save this card")).toBeEnabled();
  const png = await saved(page, card, "this card");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 720]);
});

test("the way back keeps a new name, and a game outlives the next one", async ({ open }) => {
  const view = await open(nights.bothBounds.link);
  await press(view, "New game").click();
  await view.getByText("Names, each friend’s habit").click();
  await enter(view.getByLabel("Name for Seat 1"), "Ann");
  await press(view, "Back to the last game").click();
  await expect(view.locator(".seat").first()).toContainText("Ann");
  await press(view, "New game").click();
  await press(view, "Get advice").click();
  await expect(inPlay(view)).toHaveText("1 – 100");
  await press(view, "New game").click();
  await view.getByText("Earlier games").click();
  await view.locator(".earlier").getByRole("button", { name: "Ann" }).click();
  await expect(inPlay(view)).toHaveText("41 – 87");
});
