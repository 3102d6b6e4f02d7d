// Other people's pages, with the element in them. `site` hosts the script, and `blog` is another origin.

import { expect, settled } from "./fixtures.js";

export const ELEMENT = '<number-bomb view="odds" n="11" lang="en"></number-bomb>';

export const script = (site, path = "") => `<script src="${site.url}${path}/embed.js"></script>`;

export const post = (blog, body, headers) =>
  blog.publish(`<!doctype html><title>Post</title>${body}`, headers);

/** Puts one element in place of a post's content, which is much quicker than loading a page. */
export async function show(page, state) {
  await page.evaluate(
    (attributes) => {
      const element = document.createElement("number-bomb");
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      document.body.replaceChildren(element);
    },
    { lang: "en", ...state },
  );
  const element = page.locator("number-bomb");
  await settled(element);
  return element;
}

export const policy = (value) => ({ "content-security-policy": value });

/** Runs in a page, and lists in `blocked` what its policy refuses. */
export function watchPolicy() {
  window.blocked = [];
  addEventListener("securitypolicyviolation", (event) =>
    window.blocked.push(event.violatedDirective),
  );
}

/** The first seat's odds in `ELEMENT`. */
export const expectAnswer = (scope) =>
  expect(scope.locator(".value").first()).toContainText("5 / 11");

/** Keeps the solver from answering until the page calls `release()`. */
export function holdSolver() {
  const released = new Promise((resolve) => {
    window.release = resolve;
  });
  window.Worker = class extends Worker {
    postMessage(message) {
      released.then(() => super.postMessage(message));
    }
  };
}

export const HOLD_SOLVER = `<script>(${holdSolver})()</script>`;
