/** Writes `policy.txt`: the Content Security Policy under which `index.html` runs, and no looser. */

import { createHash } from "node:crypto";
import { type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import type { Plugin } from "vite";

export const securityPolicy: Plugin = {
  name: "security-policy",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") return;
      const source = policyFor(String(page.source));
      this.emitFile({ type: "asset", fileName: "policy.txt", source });
    },
  },
};

function policyFor(html: string): string {
  // Without scripting, what is inside `<noscript>` is parsed too.
  const all = elements(parse(html, { scriptingEnabled: false }));
  const inside = (tag: string) =>
    all
      .filter(({ tagName }) => tagName === tag)
      .map(({ childNodes }) => childNodes.map((text) => (text as Html.TextNode).value).join(""));
  const attributes = all.flatMap(({ attrs }) => attrs.filter(({ name }) => name === "style"));
  const styles = hashes([...inside("style"), ...attributes.map(({ value }) => value)]);
  const directives = [
    ["default-src 'none'"],
    ["script-src 'wasm-unsafe-eval'", ...hashes(inside("script"))],
    // Hashes count for attributes only beside this keyword.
    ["style-src", ...(attributes.length > 0 ? ["'unsafe-hashes'"] : []), ...styles],
    // `'self'` is for the files that let it work with no network.
    ["worker-src blob: 'self'"],
    ["img-src data: 'self'"],
    ["manifest-src 'self'"],
    ["connect-src 'self'"],
  ];
  return `${directives.map((words) => words.join(" ")).join("; ")}\n`;
}

function elements({ childNodes }: Html.ParentNode): Html.Element[] {
  return childNodes.flatMap((node) => ("tagName" in node ? [node, ...elements(node)] : []));
}

function hashes(texts: string[]): string[] {
  return [...new Set(texts)].map(
    (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
  );
}
