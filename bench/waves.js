// The tie rule `random`, the search for a wave, the fold as it is dragged, and the atlas.

import assert from "node:assert/strict";
import { median, report } from "./support.js";

const FOLD_STEPS = 15;

/** Calls one function of the API after another, and gives the last one's result and time. */
async function timeLast(api, calls) {
  let last;
  for (const [name, options] of calls) {
    const start = performance.now();
    last = { result: await api[name](options), ms: performance.now() - start };
  }
  return last;
}

/** Moves the slider by a step, and times the frame that shows the new fold. */
function timeStep({ shadowRoot }) {
  const marks = () => shadowRoot.querySelector(".shades").innerHTML;
  const [before, start] = [marks(), performance.now()];
  const slider = shadowRoot.querySelector("[name=fold]");
  slider.stepUp();
  slider.dispatchEvent(new Event("input"));
  return new Promise((resolve) => {
    const look = () => {
      if (marks() === before) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - start));
    };
    look();
  });
}

async function randomTies({ withApi }) {
  for (const [players, n, target] of [
    [3, 100_000, 5],
    [12, 10_000, undefined],
  ]) {
    const { result, ms } = await withApi(timeLast, [["solve", { players, n, ties: "random" }]]);
    const [top, bottom] = result.fractions
      .map((fraction) => `${fraction}/1`.split("/").map(BigInt))
      .reduce(([a, b], [c, d]) => [a * d + c * b, b * d]);
    assert.equal(top, BigInt(n) * bottom);
    report(`${players} players at random to ${n.toLocaleString("en")}`, ms / 1000, "s", target);
  }
}

async function search({ withApi }) {
  const table = { players: 4, n: 4e7 };
  const { result, ms } = await withApi(timeLast, [
    ["solve", table],
    ["wave", table],
  ]);
  assert.equal(result.length.toFixed(5), "20.80008");
  report("The wave of 4 players to 4e7, beyond the table", ms / 1000, "s", 1);
}

async function fold({ browser, site }) {
  const page = await browser.newPage();
  await page.goto(`${site.url}/?figure=wave&n=1,000,000&embed=1&lang=en`);
  await page.locator(".shades").waitFor();
  const times = [];
  for (let step = 0; step < FOLD_STEPS; step++)
    times.push(await page.locator("number-bomb").evaluate(timeStep));
  assert.match(await page.locator(".gauge").textContent(), /^Upright/);
  await page.close();
  report("The fold of a million rows, from a drag to its frame", median(times), "ms", 50);
}

async function atlas({ browser, site }) {
  const page = await browser.newPage();
  const start = performance.now();
  await page.goto(`${site.url}/?figure=atlas&embed=1&lang=en`);
  const complete = (periods) =>
    page
      .locator(`.stage > svg`)
      .filter({ has: page.locator(".cell").nth(27), hasText: `periods: ${periods}.` })
      .waitFor();
  await complete(12);
  await page.getByLabel("Find it").check();
  await complete(17);
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  report("The atlas under both goals, from navigation", seconds, "s", 10);
}

export default async function (bench) {
  for (const part of [randomTies, search, fold, atlas]) await part(bench);
}
