// Sound at the party.

import { enter, expect, test } from "../support/fixtures.js";

/** Runs in a page, and lists what is played and when, and each vibration. */
function listen() {
  window.heard = [];
  for (const Source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = Source.prototype;
    Source.prototype.start = function (...timing) {
      window.heard.push(this instanceof OscillatorNode ? "tick" : "bang");
      start.apply(this, timing);
    };
  }
  navigator.vibrate = () => window.heard.push("buzz");
  const { setInterval } = window;
  window.setInterval = (run, ms) => {
    if (ms !== 1000) window.pause = ms;
    return setInterval(run, ms);
  };
}

test("it is off until asked for, is remembered, quickens, and bangs once", async ({
  open,
  page,
}) => {
  await page.addInitScript(listen);
  const heard = () => page.evaluate(() => window.heard);
  const view = await open({ view: "advise", seats: "person,middle" });
  await view.locator(".start").click();
  const sound = view.getByLabel("Sound");
  await expect(sound).not.toBeChecked();
  await sound.check();
  await expect.poll(heard).toContain("tick");
  const slow = await page.evaluate(() => window.pause);

  await page.reload();
  await expect(sound).toBeChecked();
  const answer = async (call, name) => {
    await expect(view.locator(".room.settling")).toHaveCount(0);
    await enter(view.locator(".entry").getByRole("textbox"), call);
    await view.locator(".answers button").nth(["lower", "hit"].indexOf(name)).click();
  };
  await answer("5", "lower");
  await expect.poll(() => page.evaluate(() => window.pause)).toBeLessThan(slow / 3);
  await answer("2", "hit");
  await expect.poll(async () => (await heard()).slice(-2)).toEqual(["buzz", "bang"]);
  await expect(page).not.toHaveURL(/sound/);
});
