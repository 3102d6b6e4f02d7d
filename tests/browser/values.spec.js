// A writer's numbers: live values in a sentence, and `result` for their own script.

import { odds, period, solve } from "../../dist/api.js";
import { enter, expect, test } from "../support/fixtures.js";
import { HOLD_SOLVER, post, script } from "../support/host.js";

const value = (attributes, inside = "") => `<number-bomb ${attributes}>${inside}</number-bomb>`;
/** What is on screen, without the fallback that is inside the element. */
const said = (page) => page.locator("number-bomb[value] span");
const resultOf = (page, selector) =>
  page.locator(selector).evaluate(({ result }) => JSON.parse(JSON.stringify(result)));

test("a value is a word of its sentence, and says briefly what is wrong @firefox", async ({
  page,
  site,
  blog,
}) => {
  const table = { n: 11, seats: ["perfect", "random", "middle"], teams: "a,b,b" };
  const { chances, bestCalls } = await odds(table);
  const real = `n="11" seats="${table.seats}" teams="${table.teams}"`;
  const cases = [
    ['value="chance" seat="1" n="11"', "45.45%"],
    ['value="count" seat="last" n="１１"', "2"],
    ['value="count" n="11" compare="ties=help-next"', "4"],
    ['value="count" n="1e18"', "333,333,333,333,333,333"],
    ['value="call" n="100"', "4"],
    ['value="period"', "36"],
    ['value="start"', String((await period({ players: 3 })).start)],
    [`value="chance" seat="2" ${real}`, `${(100 * chances[1]).toFixed(2)}%`],
    [`value="count" seat="2" ${real}`, new RegExp(`^${Math.floor(11 * chances[1])}(\\.\\d\\d)?$`)],
    [`value="call" ${real}`, String(bestCalls[0])],
    ['value="chance" seat="4"', "[seat: There is no seat 4 among 3 players.]"],
    ['value="chance" n="many"', /^\[n: .*many/],
    ['value="odds"', /^\[value: “odds” is not one of: chance, count, call/],
    ['value="period" teams="a,b,b"', /^\[teams: This needs perfect players/],
  ];
  const sentence = cases.map(([attributes]) => value(attributes, "?")).join(", ");
  await page.goto(
    post(
      blog,
      `<meta charset="utf-8">${script(site)}<p lang="en" style="font: italic 21px serif">So ${sentence}.`,
    ),
  );
  await expect(said(page)).toHaveText(cases.map(([, text]) => text));
  await expect(page.locator("number-bomb").first()).toHaveCSS("display", "inline");
  await expect(said(page).first()).toHaveCSS("font-size", "21px");
  await expect(said(page).first()).toHaveCSS("font-style", "italic");
});

test("a sentence follows its figure, and its fallback answers only its first options", async ({
  page,
  site,
  blog,
}) => {
  const table = 'seats="perfect,edge,perfect"';
  await page.goto(
    post(
      blog,
      HOLD_SOLVER +
        script(site) +
        value('id="lone" value="count" n="11"', "five") +
        value('value="n" group="a"') +
        value('value="count" seat="last" players="3" n="11" group="a"') +
        value(`value="players" ${table} group="a"`) +
        value(`value="players" ${table} group="b"`) +
        value('id="a" figure="seats" n="11" group="a" controls="n"') +
        value(`id="b" figure="seats" ${table} group="b"`),
    ),
  );
  const lone = page.locator("#lone");
  await expect(lone.locator("slot")).toBeAttached();
  await lone.evaluate((element) => element.setAttribute("n", "1"));
  await expect(lone.locator("slot")).toHaveCount(0);
  await page.evaluate(() => release());
  await expect(said(page)).toHaveText(["1", "11", "2", "3", "3"]);

  await enter(page.locator("#a [name=n]"), "100");
  for (const more of await page.getByLabel("One player more").all()) await more.click();
  const { counts } = await solve({ players: 4, n: 100 });
  await expect(said(page)).toHaveText(["1", "100", `${counts[3]}`, "3", "4"]);
  await page.locator("#a").evaluate((element) => element.setAttribute("n", "20"));
  await expect(said(page).nth(1)).toHaveText("20");
});

test("`result` is what the API returns, and never for earlier options", async ({
  page,
  site,
  blog,
}) => {
  const listen = `<script>heard = []; addEventListener("result", (e) => e.target.id === "seats" && heard.push(e.detail?.n ?? null))</script>`;
  await page.goto(
    post(
      blog,
      listen +
        script(site) +
        value('id="seats" figure="seats" n="11"') +
        value('id="two" figure="seats" n="11" compare="players=2"') +
        value('id="real" value="chance" n="11" seats="perfect,random"') +
        value('id="period" value="period"') +
        value('id="rows" figure="chances" n="11"') +
        value('id="view" view="odds" n="12"'),
    ),
  );
  const eleven = await solve({ players: 3, n: 11 });
  for (const [id, result] of Object.entries({
    seats: eleven,
    two: { ...eleven, compared: await solve({ players: 2, n: 11 }) },
    real: await odds({ n: 11, seats: ["perfect", "random"] }),
    period: await period({ players: 3 }),
    view: await solve({ players: 3, n: 12 }),
  }))
    await expect.poll(() => resultOf(page, `#${id}`), id).toEqual(result);
  await expect
    .poll(async () => (await resultOf(page, "#rows"))?.rows.find(([n]) => n === 11))
    .toEqual([11, 5, 4, 2]);

  // The solver reads the first spelling, and until it has, the figure keeps its old size.
  for (const [n, expected] of [
    ["1e2", 100],
    ["7", 7],
    ["banana", null],
  ]) {
    const atOnce = await page.locator("#seats").evaluate((element, n) => {
      element.setAttribute("n", n);
      return element.result;
    }, n);
    expect(atOnce).toBeNull();
    await expect.poll(() => page.evaluate(() => heard.at(-1))).toBe(expected);
  }
  expect(await page.evaluate(() => heard)).toEqual([11, 100, 7, null]);
  expect(await resultOf(page, "#seats")).toBeNull();
});
