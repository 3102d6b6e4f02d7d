/** MathML from a small notation: `c_1(n) = 1 + c_{s−1}(i)`. */

import { type Child, h, mathml, rich } from "./dom.js";

export function formula(source: string): MathMLElement {
  return mathml("math", {}, tokens(source));
}

/** Catalogue text with `$formulas$` and `**strong**` parts. */
export function prose(text: string): Child {
  return text.split(/(\$[^$]*\$[.,:，。：；、]?)/).map((part, index) => {
    const [, source = "", punctuation] = part.split("$");
    // A browser would otherwise start a line with the stop that follows a formula.
    return index % 2 ? h("span", { class: "unbroken" }, formula(source), punctuation) : rich(part);
  });
}

function tokens(source: string): Child {
  return [...source.matchAll(/(\d(?:,?\d)*|\S)(?:_(?:\{(.*?)\}|(.)))?/g)].map(
    ([, text = "", long, short]) => {
      const tag = /^\d/.test(text) ? "mn" : /^[a-z]/i.test(text) ? "mi" : "mo";
      const token = mathml(tag, { stretchy: /[()]/.test(text) && "false" }, text);
      const index = long ?? short;
      return index ? mathml("msub", {}, token, mathml("mrow", {}, tokens(index))) : token;
    },
  );
}
