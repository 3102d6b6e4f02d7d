// Playwright's `test` and `expect`, for the system's WebKit. Playwright drives only its own build of
// that browser, so this gives the specs of the element as much of its `page` as they use, over
// WebDriver. It cannot see a page's uncaught errors. Tag a test `@chromium` if it needs more.

import { test as base, expect as baseExpect } from "@playwright/test";
import { Locator } from "./locator.js";
import { startSession } from "./session.js";

export const test = base.extend({
  session: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from this pattern
    async ({}, use) => {
      const session = await startSession();
      await use(session);
      await session.close();
    },
    { scope: "worker" },
  ],
  page: async ({ session }, use) => {
    const page = new Locator(session);
    await use(
      Object.assign(page, {
        goto: (url) => session.send("url", { url }),
        reload: () => session.send("refresh"),
        mouse: { click: session.click },
        on() {},
      }),
    );
    await page.goto("about:blank");
  },
});

const same = (text) =>
  baseExpect[text instanceof RegExp ? "stringMatching" : "stringContaining"](text);
const whole = (text) => (text instanceof RegExp ? same(text) : text.replace(/\s+/g, " ").trim());

/** Each matcher gives what to read from every element that is found, and what that must come to. */
const MATCHERS = {
  toBeAttached: () => [() => true, [true]],
  toBeVisible: () => [(node) => node.checkVisibility(), [true]],
  toBeFocused: () => [(node) => node.getRootNode().activeElement === node, [true]],
  toHaveCount: (count) => [() => 1, Array(count).fill(1)],
  toContainText: (text) => [textOf, [same(text)]],
  toHaveText: (texts) => [textOf, [texts].flat().map(whole)],
  toHaveAttribute: (name, value) => [(node, name) => node.getAttribute(name), [whole(value)], name],
  toHaveCSS: (name, value) => [
    (node, name) => getComputedStyle(node).getPropertyValue(name),
    [value],
    name,
  ],
};

function textOf(node) {
  return node.textContent.replace(/\s+/g, " ").trim();
}

function expectLocator(locator, message) {
  const assertion =
    (matcher) =>
    (...wanted) => {
      const [read, expected, argument] = matcher(...wanted);
      const found = () => locator.evaluateEach(read, argument);
      return baseExpect.poll(found, message ?? String(locator)).toEqual(expected);
    };
  return Object.fromEntries(
    Object.entries(MATCHERS).map(([name, matcher]) => [name, assertion(matcher)]),
  );
}

export const expect = new Proxy(baseExpect, {
  apply: (_, __, [subject, message]) =>
    subject instanceof Locator ? expectLocator(subject, message) : baseExpect(subject, message),
});
