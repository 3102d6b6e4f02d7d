// An evening with friends on one phone.

import { odds } from "../../dist/api.js";
import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";
import {
  callAll,
  DRAW,
  doubleTap,
  expectOneScreen,
  FRESH,
  field,
  fixDraws,
  gameIn,
  inPlay,
  nights,
  PHONE,
  pass,
  press,
  status,
  stopClock,
} from "../support/party.js";

const FRIENDS = ["Ann", "Bo", "Chidi", "李明", "Eve", "Farouk"];

const scores = (view) => view.locator(".scoreboard tbody tr");

test.describe("on a phone", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => stopClock(page));

  test("six friends play three rounds, tapping everything twice", async ({ page, site }) => {
    await fixDraws(page);
    await page.goto(`${site.url}/?lang=en&view=odds`);
    await page.locator("header a[href*='view=play']").first().dispatchEvent("click");
    await pass(page, 1000);
    const view = page.locator("main.tool number-bomb");
    await settled(view);
    await doubleTap(press(view, "Friends on one phone"));
    await press(view, "6").scrollIntoViewIfNeeded();
    await doubleTap(press(view, "6"));
    for (const [seat, name] of FRIENDS.entries())
      await view.getByLabel(`Name for Seat ${seat + 1}`).fill(name);
    await doubleTap(press(view, "Start the game"));

    const { chances } = await odds({ n: 100, seats: Array(6).fill("perfect") });
    const expected = FRIENDS.map(() => ({ lost: 0, predicted: 0 }));
    const interruptions = [
      () => page.reload(),
      async () => {
        await page.goBack();
        await expect(view).toHaveAttribute("view", "odds");
        await page.goForward();
      },
    ];
    let mover = 0;
    for (let round = 1; round <= 3; round++) {
      await expect(status(view)).toContainText(`Round ${round}`);
      for (const [place, chance] of chances.entries())
        expected[(mover + place) % 6].predicted += chance;
      const hidden = 1 + (DRAW % 100);
      const top = await page.evaluate(() => scrollY);
      for (let [low, high, turn] = [1, 100, 0]; ; turn++, mover = (mover + 1) % 6) {
        await expect(status(view)).toContainText(`${FRIENDS[mover]} to call`);
        await expectOneScreen(view);
        let call = low;
        if (low < high) {
          const middle = String((low + high) >> 1);
          await doubleTap(high - low < 21 ? press(view, middle) : view.getByRole("slider"));
          call = Number(await field(view).inputValue());
        }
        // Anyone who picks the hidden number steps off it, so that each round runs to the last number.
        if (call === hidden && low < high) {
          await press(view, "One higher").tap();
          call++;
        }
        await doubleTap(press(view, "Call"), turn % 2 ? 120 : 250);
        await expect(view.getByRole("alert")).toHaveCount(0);
        if (turn === 0 && interruptions[round - 1]) {
          await interruptions[round - 1]();
          await pass(page, 1000);
          await settled(view);
        }
        expect(await page.evaluate(() => scrollY)).toBe(top);
        if (call === hidden) break;
        [low, high] = call < hidden ? [call + 1, high] : [low, call - 1];
      }
      expected[mover].lost++;
      await expect(status(view)).toContainText(`Boom! ${FRIENDS[mover]} hit the bomb.`);
      await expect(scores(view)).toHaveText(
        expected.map(
          ({ lost, predicted }, seat) =>
            `${seat + 1}${FRIENDS[seat]}${lost}${predicted.toFixed(2)}`,
        ),
      );
      if (round < 3) await doubleTap(press(view, "Next round"));
    }
    await doubleTap(press(view, "Undo"));
    await expect(status(view)).toContainText(`Boom! ${FRIENDS[mover]} hit the bomb.`);
    await expect(view.locator(".scoreboard th").first()).toHaveText("After 3 rounds");
    await doubleTap(press(view, "Next round"));
    await doubleTap(press(view, "Table mode"));
    await doubleTap(press(view, "Leave table mode"));
    await doubleTap(press(view, "New game"));
    await doubleTap(press(view, "Back to the last game"));
    await expect(status(view)).toContainText(`${FRIENDS[mover]} to call`);
  });

  test("a second tap or Enter does not call the last number for the next person", async ({
    open,
    page,
  }) => {
    for (const twice of [
      (view) => doubleTap(press(view, "Call")),
      async (view) => {
        for (const wait of [200, 1000])
          await field(view)
            .press("Enter")
            .then(() => pass(page, wait));
      },
    ]) {
      const view = await open(FRESH);
      await callAll(view, [62]);
      await pass(page, 1000);
      await field(view).fill("64");
      await twice(view);
      await expect(status(view)).toContainText("Only one number is leftSeat 1 to call");
    }
  });

  test("twelve seats and three rows of tiles fit one screen of the page", async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}/?lang=en&view=play&high=21&seats=${Array(12).fill("person")}`);
    await settled(page.locator("number-bomb"));
    await press(page, "Start the game").tap();
    await expect(page.locator(".game .tiles button")).toHaveCount(21);
    await expectOneScreen(page);
  });

  test("a bad range is explained beside Start, wherever the set-up is scrolled", async ({
    open,
    page,
  }) => {
    const view = await open({ view: "play", seats: Array(12).fill("person").join() });
    await view.getByText("Players, range and rules").tap();
    await pass(page, 1000);
    await enter(view.getByLabel("Highest number"), "0");
    await expect(view.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(view.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expect(press(view, "Start the game")).toBeInViewport({ ratio: 1 });
  });
});

test("a name makes a seat a person, who can be made a named bot again", async ({ open }) => {
  const view = await open({ view: "play" });
  await view.getByText("Players, range and rules").click();
  await enter(view.getByLabel("Name for Seat 2"), "Bo");
  await expect(view.locator("[name=seat2]")).toHaveValue("person");
  await view.locator("[name=seat2]").selectOption("edge");
  await enter(view.getByLabel("Name for Seat 2"), "Robo");
  await expect(view.locator(".seat").nth(1)).toHaveText("2Roboedge");
});

test("a host hides a number unseen, and the start can rotate", async ({ open, page }) => {
  const view = await open({
    view: "play",
    seats: "person,person,person",
    hider: "host",
    opener: "rotate",
  });
  const secret = view.getByLabel("Hidden number, 1 – 100");
  await press(view, "Start the game").click();
  await expect(secret).toHaveCSS("-webkit-text-security", "disc");
  await expect(view.getByText("every number is as likely")).toBeVisible();
  await enter(secret, "101");
  await expect(view.getByRole("alert")).toContainText("Hidden number: “101” is too large");
  await enter(secret, "７７");
  await expect(status(view)).toContainText("Seat 1 to call");
  await expect.poll(() => gameIn(page)?.split(".")[4].length).toBeGreaterThan(6);
  await callAll(view, [10, 90, 77]);
  await expect(status(view)).toContainText("Seat 3 hit the bomb");

  await press(view, "Next round").click();
  await expect(secret).toHaveValue("");
  await press(view, "Cancel").click();
  await expect(status(view)).toContainText("Seat 3 hit the bomb");
  await press(view, "Next round").click();
  await enter(secret, "1");
  await expect(status(view)).toContainText(/Round 2.*Seat 2 to call/);
});

test("a bot that lost starts the next round, and Undo keeps its start", async ({ open, page }) => {
  await page.clock.install();
  const view = await open({ view: "play", seats: "person,edge", high: "4", hider: "host" });
  const skip = () => page.clock.fastForward(2000).then(() => status(view).textContent());
  await press(view, "Start the game").click();
  await enter(view.getByLabel("Hidden number"), "2");
  await callAll(view, [1]);
  await expect.poll(skip).toContain("Inch hit the bomb");
  await press(view, "Next round").click();
  await enter(view.getByLabel("Hidden number"), "2");
  await expect.poll(skip).toContain("Inch called 1");
  await page.clock.pauseAt(Date.now() + 600_000);
  await callAll(view, [4]);
  await pass(page, 500);
  await press(view, "Undo").click();
  await expect(status(view)).toContainText(/Inch called 1.*Your turn/);
});

test("table mode fills the screen, and keeps it awake until it is left", async ({ open, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const state = () => page.evaluate(() => [window.locks, document.fullscreenElement !== null]);
  const view = await open(FRESH);
  await press(view, "Table mode").click();
  await expect.poll(state).toEqual([1, true]);
  await callAll(view, [50]);
  expect((await view.locator(".range").boundingBox()).height).toBeGreaterThan(90);
  await expectOneScreen(view);
  expect(await axeFindings(page)).toEqual([]);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(state).toEqual([0, false]);
  await expect(view.getByRole("dialog")).toHaveCount(0);
  await expect(inPlay(view)).toHaveText("51 – 100");
});

test("the review opens as three sentences, with no figure too small to matter", async ({
  open,
}) => {
  const view = await open(FRESH);
  await callAll(view, [65, 61, 64, 63]);
  await expect(view.locator(".review .summary")).toHaveText(
    /^Seat 2’s chance of losing began at 50\.0%, where a fair share is 50\.0%\. .* lowered it by [\d.]+ percentage points, and luck did the rest\. The worst call was Seat 1’s 64, which gave up 33\.3 points against a call of 63\.$/,
  );
  await expect(view.locator(".review table")).toHaveCount(0);

  await open({ view: "play", seats: "person,person", high: "9999", hider: "host" });
  await press(view, "Start the game").click();
  await enter(view.getByLabel("Hidden number"), "1");
  await callAll(view, [1]);
  await expect(view.locator(".review .summary")).toContainText("left it about the same");
  await view.getByText("The round in figures").click();
  await expect(view.locator(".measures")).toContainText("About the same");
  await expect(view.locator(".review")).toContainText("Each figure is rounded");
});

test("Back after a setting, or a new visit to the screen, loses no call", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/?lang=en&view=odds`);
  await page.goto(`${site.url}/?lang=en&view=play&names=Ann,Bo&game=${FRESH.game}`);
  await callAll(page, [20]);
  await page.getByRole("button", { name: /theme|dark/i }).click();
  await callAll(page, [90]);
  await page.goBack();
  await expect(page).toHaveURL(/view=odds/);
  await page.goForward();
  await expect(inPlay(page)).toHaveText("21 – 89");

  await page.goto(`${site.url}/?lang=en&view=play`);
  await press(page, "Back to the last game").click();
  await expect(status(page)).toContainText(/21 – 89.*Ann to call/);

  const address = `${site.url}/?view=odds&players=4&n=50`;
  await page.goto(address);
  await settled(page.locator("number-bomb"));
  expect(page.url()).toBe(address);
});

test("a saved night opens with its scores, and never shows the set-up", async ({ open, page }) => {
  await page.addInitScript(() => {
    const look = () => {
      const start = document.querySelector("number-bomb")?.shadowRoot?.querySelector(".start");
      window.sawStart ||= Boolean(start?.checkVisibility({ visibilityProperty: true }));
      requestAnimationFrame(look);
    };
    look();
  });
  const { link, scores: rows } = nights.thirdRound;
  await expect(scores(await open(link))).toHaveText(rows);
  expect(await page.evaluate("sawStart")).toBe(false);
});

test.describe("a night goes on", () => {
  const start = (view) => press(view, "Start the game").click();
  async function openSetup(view) {
    await press(view, "New game").click();
    await view.getByText("Players, range and rules").click();
  }
  test.beforeEach(({ page }) => fixDraws(page));

  test("through New game, a mended name, another range, a host and a latecomer", async ({
    open,
    page,
  }) => {
    const view = await open(nights.thirdRound.link);
    await press(view, "New game").click();
    await start(view);
    await expect(status(view)).toContainText(/Round 3.*Bo to call/);
    await expect(scores(view)).toHaveText(nights.thirdRound.scores);

    await openSetup(view);
    await enter(view.getByLabel("Name for Seat 2"), "Beau");
    await press(view, "1 – 100").click();
    await press(view, "Add a person").click();
    await enter(view.getByLabel("Name for Seat 4"), "Dee");
    await view.getByLabel("A host").check();
    await start(view);
    await enter(view.getByLabel("Hidden number, 1 – 100"), "5");
    await expect(scores(view)).toHaveText(["1Ann00.82", "2Beau10.55", "3Cy10.64", "4Dee00.00"]);
    await callAll(view, [9, 8, 5]);
    await page.reload();

    const three = await odds({ n: 11, seats: Array(3).fill("perfect") });
    const four = await odds({ n: 100, seats: Array(4).fill("perfect") });
    const predicted = (seat) =>
      (seat < 3 ? three.chances[seat] + three.chances[(seat + 1) % 3] : 0) +
      four.chances[(seat + 3) % 4];
    await expect(scores(view)).toHaveText(
      ["1Ann0", "2Beau1", "3Cy1", "4Dee1"].map((row, seat) => row + predicted(seat).toFixed(2)),
    );
    await expect(view.locator(".scoreboard th").first()).toHaveText("After 3 rounds");
  });

  test("when changes are taken back to the round in hand", async ({ open, page }) => {
    const view = await open({ ...nights.thirdRound.link, seats: "person,person,person" });
    await openSetup(view);
    await enter(view.getByLabel("Name for Seat 3"), "Cyd");
    await press(view, "0 – 99").click();
    await press(view, "Back to the last game").click();
    await page.reload();
    await expect(status(view)).toContainText(/2 – 11.*Cyd to call/);
    await expect(view.getByText("begin with the next round")).toBeVisible();
    await callAll(view, [1 + (Number.parseInt("uxlnqoffnm", 36) % 11)]);
    await press(view, "Next round").click();
    await expect(status(view)).toContainText(/Round 4.*0 – 99.*Cyd to call/);
    await expect(scores(view).last()).toContainText("3Cyd2");
  });

  test("when someone leaves, another comes, and the first is back", async ({ open }) => {
    const view = await open(nights.thirdRound.link);
    await openSetup(view);
    await press(view, "Remove Bo").click();
    await press(view, "Add a person").click();
    await enter(view.getByLabel("Name for Seat 3"), "Dee");
    await start(view);
    await expect(status(view)).toContainText("Cy to call");
    await expect(scores(view)).toHaveText(["1Ann00.82", "2Cy10.64", "3Dee00.00", "Bo (left)10.55"]);
    await openSetup(view);
    await press(view, "Bring back Bo").click();
    await start(view);
    await expect(scores(view)).toHaveText(["1Ann00.82", "2Cy10.64", "3Dee00.00", "4Bo10.55"]);
  });

  test("in another tab, after a new night has begun", async ({ open, page, site }) => {
    const view = await open(nights.thirdRound.link);
    await press(view, "New game").click();
    await view.getByText("Players, range and rules").click();
    await view.getByLabel("Wins").check();
    await start(view);
    await expect(status(view)).toContainText("Round 1");
    await press(view, "New game").click();
    await start(view);

    const tab = await page.context().newPage();
    await tab.goto(`${site.url}/?lang=en&view=play`);
    await expect(tab.getByText("Earlier nights")).toBeVisible();
    await tab.getByText("Earlier nights").click();
    await expect(tab.locator(".earlier li")).toHaveText([/Ann, Bo, Cy.*Round 3/]);
    expect(await axeFindings(tab)).toEqual([]);
    await tab.getByRole("button", { name: "Ann, Bo, Cy" }).click();
    await expect(scores(tab)).toHaveText(nights.thirdRound.scores);

    await press(tab, "New game").click();
    await press(tab, "Start a new night").click();
    await expect(scores(tab)).toHaveCount(0);
    await press(tab, "New game").click();
    await tab.getByText("Earlier nights").click();
    await tab.getByLabel("Forget").click();
    await press(tab, "Forget").click();
    await expect(tab.getByText("Earlier nights")).toHaveCount(0);
  });
});

test("at 320 px long names are whole, and the scoreboard has all its columns", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const names = "Alexandra,Alexander,Wolfeschlegelsteinhausen";
  const view = await open({ ...nights.thirdRound.link, names });
  await expect(scores(view)).toHaveCount(3);
  const cut = (nodes) =>
    nodes.filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.textContent);
  expect(await view.locator(".seat, .name, .who bdi, .scroll").evaluateAll(cut)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("in forced colours the range bar, the ruler and the seats can be seen", async ({
  open,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  const view = await open(FRESH);
  const styles = (selector, name) =>
    view
      .locator(selector)
      .evaluateAll((nodes, name) => nodes.map((node) => getComputedStyle(node)[name]), name);
  expect.soft(new Set(await styles(".track, .live", "backgroundColor")).size).toBe(2);
  expect.soft(String(await styles(".numbers input", "backgroundImage"))).toContain("gradient");
  expect.soft(new Set(await styles(".seat .badge", "backgroundColor")).size).toBe(2);
  expect.soft(await styles(".seat", "outlineStyle")).toEqual(["solid", "none"]);
});
