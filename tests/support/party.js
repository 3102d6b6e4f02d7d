// What the tests of the play and advise views share.

import { readFileSync } from "node:fs";
import { enter, expect } from "./fixtures.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));

export const saved = fixture("saved-games");
export const nights = fixture("saved-nights");
/** Two people on 1 to 100, with 63 hidden. */
export const FRESH = saved.games.fresh.link;
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

export const status = (view) => view.locator(".game .status");
export const inPlay = (view) => status(view).locator(".range");
export const field = (view) => view.getByRole("textbox", { name: "Number called" });
export const press = (view, name) => view.getByRole("button", { name, exact: true });
export const gameIn = (page) => new URL(page.url()).searchParams.get("game");

/** Stops the page's clock, so that a busy machine cannot stretch a double tap. */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Lets `ms` pass on a stopped clock, with the solver idle before and after. */
export async function pass(page, ms) {
  const busy = page.locator("[aria-busy]");
  await expect(busy).toHaveCount(0);
  await page.clock.runFor(ms);
  await expect(busy).toHaveCount(0);
}

/** Two taps on one spot of the screen, which nothing scrolls to, whatever is there by the second. */
export async function doubleTap(target, apart = 250) {
  const page = target.page();
  await expect(target).toBeInViewport({ ratio: 0.99 });
  const { x, y, width, height } = await target.boundingBox();
  for (const wait of [apart, 1000]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await pass(page, wait);
  }
}

/** The state, the entry and Undo are all on screen at once. */
export async function expectOneScreen(view) {
  await expect(view.locator(".scene")).toBeInViewport({ ratio: 0.99 });
  await expect(view.locator(".scene").getByRole("button", { name: "Undo" })).toBeVisible();
}

export async function callAll(view, calls) {
  for (const call of calls) {
    await enter(field(view), String(call));
    const lastCall = status(view).locator(".news, .burst");
    await expect(lastCall).toHaveText(new RegExp(`called ${call}:|^${call}$`));
  }
}

/** On 1 to 100 this hides 63, and on 1 to 11 it hides 8. */
export const DRAW = 62;

/** Makes every draw of the page `DRAW`. */
export function fixDraws(page) {
  return page.addInitScript((draw) => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof BigUint64Array ? array.fill(BigInt(draw) << 12n) : random(array);
  }, DRAW);
}
