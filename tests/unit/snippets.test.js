import { expect, test } from "vitest";
import { captionHtml, plainCaption } from "../../www/element/share/caption.ts";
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
  ["localhost:4000/bomb", "http://localhost:4000/bomb/"],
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

test("a caption's links become HTML, and the rest of it stays text", () => {
  const caption = "<b>*So*</b> [she](https://example.com/a_(b)) and\n[he](/b?x=1&y) say {{x}}";
  expect(plainCaption(caption)).toBe("<b>*So*</b> she and he say {{x}}");
  expect(captionHtml(caption)).toBe(
    '&#60;b&#62;&#42;So&#42;&#60;/b&#62; <a href="https://example.com/a_(b)">she</a> and <a href="/b?x=1&amp;y">he</a> say &#123;&#123;x&#125;&#125;',
  );
  expect(plainCaption("See [[1]](https://example.com) [x].")).toBe("See [1] [x].");
  for (const plain of ["no link", "a[1](2)", "[run](javascript:x)"])
    expect([plainCaption(plain), captionHtml(plain)]).toEqual([plain, undefined]);
});
