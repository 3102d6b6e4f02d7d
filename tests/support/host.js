// Other people's pages, with the element in them. `site` hosts the script, and `blog` is another origin.

import { expect } from "./fixtures.js";

export const ELEMENT = '<number-bomb view="odds" n="11" lang="en"></number-bomb>';

export const script = (site, path = "") => `<script src="${site.url}${path}/embed.js"></script>`;

export const post = (blog, body, headers) =>
  blog.publish(`<!doctype html><title>Post</title>${body}`, headers);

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
