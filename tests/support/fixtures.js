// Playwright's `test`, with our servers. Any uncaught error in the page fails the test.

import { createRequire } from "node:module";
import * as playwright from "@playwright/test";
import { serve } from "./server.js";
import * as webkit from "./webkit/index.js";

const { test: base, expect } = process.env.IN_WEBKIT ? webkit : playwright;

export { expect };

const server = [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from this pattern
  async ({}, use) => {
    const running = await serve();
    await use(running);
    running.close();
  },
  { scope: "worker" },
];

export const test = base.extend({
  /** Hosts the built files. */
  site: server,
  /** Another origin, for host pages. */
  blog: server,

  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    // Firefox counts what a host's policy blocks as errors, even when we handle it.
    expect(
      errors.filter((message) => !message.includes("violates the following directive")),
    ).toEqual([]);
  },

  /** `await open({ view: "odds", n: "11" })` shows one view alone and returns its element. */
  open: async ({ page, site }, use) => {
    await use(async (state) => {
      await page.goto(`${site.url}/?${new URLSearchParams({ embed: "1", lang: "en", ...state })}`);
      const element = page.locator("number-bomb");
      await settled(element);
      return element;
    });
  },
});

/** Waits until the element has started and has no request in hand. */
export async function settled(element) {
  await expect(element.locator(".view, .stage > svg, .notice").first()).toBeAttached();
  await expect(element.locator("[aria-busy]")).toHaveCount(0, { timeout: 60_000 });
}

/** Replaces a field's text and presses Enter. */
export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

/** What axe-core finds on the page, a line for each. */
export async function axeFindings(page) {
  const path = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
  if (await page.evaluate(() => !window.axe)) await page.addScriptTag({ path });
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
  );
}
