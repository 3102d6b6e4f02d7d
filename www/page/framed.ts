/** `?embed=1`: one view alone, for an iframe. */

import type { Lang } from "../messages/catalogue.js";
import { common } from "../messages/common.js";
import { fill, h } from "../ui/dom.js";

/** Replaces the essay, and returns the function that brings its text up to date. */
export function showAlone(view: string): (lang: Lang) => void {
  const element = h("number-bomb", { view });
  const heading = h("h1", { class: "unseen" });
  document.documentElement.className = "alone";
  fill(document.body, h("main", {}, heading, element));
  const report = () => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    // The height is no secret, and the host's origin is not ours to know.
    parent.postMessage({ type: "number-bomb:height", height }, "*");
  };
  new ResizeObserver(report).observe(element);
  return (lang) => fill(heading, common[lang].title);
}
