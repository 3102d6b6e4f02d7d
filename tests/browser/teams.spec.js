// Teams, passes and the host's weights, in the play and advise views.

import { odds } from "../../dist/api.js";
import { axeFindings, enter, expect, settled, test } from "../support/fixtures.js";
import {
  callAll,
  expectOneScreen,
  field,
  fixDraws,
  gameIn,
  inPlay,
  nights,
  PHONE,
  press,
  status,
} from "../support/party.js";

const THREE = ["perfect", "perfect", "perfect"];
const FRIENDS = { view: "play", seats: "person,person,person", names: "Ann,Bo,Cy" };

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
const passButton = (view) => view.locator("button.pass");
const passesLeft = (view) => view.locator(".game .seat .passes");

async function openExtras(view, summary) {
  await view.getByText(summary).click();
  await view.getByText("Teams, passes and lucky numbers").click();
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("a round with teams and a pass is reloaded with no network, and finished", async ({
    page,
    context,
    site,
  }) => {
    await fixDraws(page);
    await page.goto(`${site.url}/?${new URLSearchParams({ lang: "en", ...FRIENDS })}`);
    const view = page.locator("main.tool number-bomb");
    await openExtras(view, "Players, range and rules");
    for (const name of ["Bo", "Cy"]) await view.getByLabel(`Team: ${name}`).selectOption("b");
    await view.getByLabel("Passes: Bo").selectOption("1");
    await expect(view.locator(".seat .team")).toHaveText(["Team B", "Team B"]);
    expect(await axeFindings(page)).toEqual([]);
    await press(view, "Start the game").click();

    await expect(passButton(view)).toBeDisabled();
    await expectOneScreen(view);
    await callAll(view, [50]);
    await passButton(view).click();
    await expect(status(view)).toContainText("Bo passed");

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await expect(status(view)).toContainText("Cy to call");
    await expect(inPlay(view)).toHaveText("51 – 100");
    await expect(passesLeft(view)).toHaveText(["No pass", "No pass", "No pass"]);
    await callAll(view, [70, 60, 63]);
    await expect(status(view)).toContainText("Bo hit the bomb.Team B loses this round.");

    const table = { n: 100, seats: THREE, teams: ["a", "b", "b"], passes: [0, 1, 0] };
    const { chances } = await odds(table);
    await expect(view.locator(".scoreboard tbody td:last-child")).toHaveText(
      chances.map((chance) => chance.toFixed(2)),
    );
    await view.getByText("The round in figures").click();
    await expect(view.locator(".calls li").nth(1)).toContainText("Bo passed");
    await press(view, "Next round").click();
    await expect(passesLeft(view)).toHaveText(["No pass", "1 pass", "No pass"]);
  });
});

test("a stored round keeps its teams, passes and weights, and Undo gives a pass back", async ({
  open,
}) => {
  const view = await open(nights.teamsAndPasses.link);
  await expect(view.locator(".seat .team")).toHaveText(["Team B", "Team B"]);
  await expect(passesLeft(view)).toHaveText(["No pass", "1 pass", "1 pass"]);
  await press(view, "Undo").click();
  await expect(passesLeft(view)).toHaveText(["No pass", "2 passes", "1 pass"]);
  // The draw is 8. Numbers 1 to 6 own the remainders 0 to 5, and 7 the next three.
  await callAll(view, [7]);
  await expect(status(view)).toContainText("Bo hit the bomb");
});

test("hints give a seat with an ally its team's risk", async ({ open }) => {
  const view = await open({ ...FRIENDS, teams: "red,red,blue", hints: "on" });
  await press(view, "Start the game").click();
  await expect(view.locator(".seat .chance")).toHaveText(["32.0%", "24.0%", "44.0%"]);
  await expect(view.getByText("Every call, for Ann’s team")).toBeVisible();
  await expect(view.getByText("The team’s chance of losing")).toBeVisible();
});

test("a bot spends its pass on the last number", async ({ open }) => {
  const view = await open({ view: "play", seats: "edge,person", high: "1", passes: "1,0" });
  await press(view, "Start the game").click();
  await expect(status(view)).toContainText("Inch passed");
  await expect(passButton(view)).toBeDisabled();
});

test("a host cannot hide a number that weighs nothing", async ({ open }) => {
  const view = await open({ ...FRIENDS, hider: "host", weights: "1-9:0,20:5" });
  await press(view, "Start the game").click();
  await enter(view.locator(".secret"), "5");
  await expect(view.getByRole("alert")).toContainText("weighs 0");
  await enter(view.locator(".secret"), "21");
  await expect(inPlay(view)).toHaveText("1 – 100");
  await callAll(view, [21]);
  await expect(status(view)).toContainText("Ann hit the bomb");
});

test("whoever leaves takes their team and passes along", async ({ open }) => {
  const view = await open({ ...FRIENDS, teams: "a,b,a", passes: "0,2,1" });
  await view.getByText("Players, range and rules").click();
  await press(view, "Remove Ann").click();
  await expect(view.locator(".seat .tags")).toHaveText(["Team B2 passes", "Team A1 pass"]);
});

test("a list of the wrong length is named, and starts no game", async ({ open, page }) => {
  const view = await open({ ...FRIENDS, passes: "1,1" });
  await expect(view.getByRole("alert")).toContainText("Passes: This list needs 3 items");
  await press(view, "Start the game").click();
  await settled(view);
  expect(gameIn(page)).toBeNull();
});

test("advice goes by the host's weights", async ({ open }) => {
  const view = await open({ view: "advise", seats: "person,middle,middle" });
  await openExtras(view, "Names, each friend’s habit, and rules");
  await view.getByRole("radio", { name: "With a 7" }).check();
  await expect(view.getByText("This rule is for a table with no teams")).toBeVisible();
  await press(view, "Get advice").click();
  const weights = Array.from({ length: 100 }, (_, at) => (`${at + 1}`.includes("7") ? 3 : 1));
  const { chances, calls } = await odds({
    n: 100,
    seats: ["perfect", "middle", "middle"],
    weights,
  });
  await expect(view.locator(".best-calls button")).toHaveText(calls.map(String));
  await expect(view.locator(".advice")).toContainText(percent(chances[0]));
});

test("advice takes a friend's pass, and says when only a pass is best", async ({ open, page }) => {
  const view = await open({ view: "advise", seats: "random,person", high: "2", passes: "2,1" });
  await press(view, "Get advice").click();
  await press(view, "Seat 1 passes").click();
  await expect(passesLeft(view)).toHaveText(["1 pass", "1 pass"]);
  await page.reload();
  await expect(status(view)).toContainText("Seat 1 passed");
  await field(view).fill("1");
  await press(view, "It’s higher").click();
  await press(view, "Seat 1 passes").click();
  await expect(view.locator(".advised")).toHaveText("Best movePass");
  await expect(passButton(view)).toHaveText("Pass ★ (then 0.0% to lose)");
});

test("a stored advised game opens after its pass", async ({ open }) => {
  const view = await open(nights.advisedPass.link);
  await expect(inPlay(view)).toHaveText("21 – 99");
  await expect(passesLeft(view)).toHaveText(["No pass", "1 pass", "No pass"]);
  await expect(passButton(view)).toBeDisabled();
});

test("a table that is slow to solve shows its progress in sight", async ({ open, page }) => {
  await page.setViewportSize(PHONE.viewport);
  const seats = "person,perfect,random,edge,middle,perfect";
  const view = await open({
    view: "play",
    seats,
    passes: "1,1,1,1,1,2",
    weights: "7:5",
    high: "130",
  });
  await openExtras(view, "Players, range and rules");
  await view.locator("[name=weights]").scrollIntoViewIfNeeded();
  await press(view, "Start the game").click();
  await expect(press(view, "Stop")).toBeInViewport();
});
