/** `?embed=1`: one view alone, for an iframe. */

import { fill, h } from "../ui/dom.js";

export function showAlone(view: string): void {
  const element = h("number-bomb", { view });
  document.body.className = "alone";
  fill(
    document.body,
    h("main", {}, h("h1", { class: "unseen", "data-text": "title" }, document.title), element),
  );
  const report = () => {
    const height = Math.ceil(element.getBoundingClientRect().height);
    // The height is no secret, and the host's origin is not ours to know.
    parent.postMessage({ type: "number-bomb:height", height }, "*");
  };
  new ResizeObserver(report).observe(element);
}
