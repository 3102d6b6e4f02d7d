// Other people's pages, with the element in them. `site` hosts the script, and `blog` is another origin.

import { expect } from "@playwright/test";

export const ELEMENT = '<number-bomb view="odds" n="11" lang="en"></number-bomb>';

export const script = (site, path = "") => `<script src="${site.url}${path}/embed.js"></script>`;

export const post = (blog, body, headers) =>
  blog.publish(`<!doctype html><title>Post</title>${body}`, headers);

export const policy = (value) => ({ "content-security-policy": value });

/** The first seat's odds in `ELEMENT`. */
export const expectAnswer = (scope) =>
  expect(scope.locator(".value").first()).toContainText("5 / 11");
