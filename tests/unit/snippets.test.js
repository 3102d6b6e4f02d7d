import { expect, test } from "vitest";
import { parseHome } from "../../www/element/share/snippets.ts";

test.each([
  ["example.com/bomb", "https://example.com/bomb/"],
  [" https://example.com/bomb/ ", "https://example.com/bomb/"],
  ["example.com/bomb/embed.js?v=2", "https://example.com/bomb/"],
  ["HTTP://Example.com/?view=odds#top", "http://example.com/"],
  ["ｅｘａｍｐｌｅ。ｃｏｍ／bomb", "https://example.com/bomb/"],
  ["//cdn.example.com/bomb", "https://cdn.example.com/bomb/"],
  ["http://intranet:8080/bomb", "http://intranet:8080/bomb/"],
  ["https://ann:dummy@example.com/bomb", "https://example.com/bomb/"],
  ["https://:dummy@example.com/bomb", "https://example.com/bomb/"],
  ["/bomb/", "/bomb/"],
  ["/bomb", "/bomb/"],
  ["/embed.js", "/"],
  ["../bomb", "../bomb/"],
])("%j is the folder %j", (typed, folder) => {
  expect(parseHome(typed)).toEqual({ page: folder, script: `${folder}embed.js` });
});

test("the page may be named, and the script lies beside it", () => {
  expect(parseHome("/bomb/index.html")).toEqual({
    page: "/bomb/index.html",
    script: "/bomb/embed.js",
  });
});

test.each([
  "",
  "not an address",
  "bomb/",
  "index.html",
  "C:\\blog\\bomb",
  "file:///home/bomb/",
  "javascript:alert(1)",
  "me@example.com",
])("%j is not an address", (typed) => expect(parseHome(typed)).toBeUndefined());
