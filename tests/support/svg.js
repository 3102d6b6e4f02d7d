// Reads the words of a saved picture.

import { SaxesParser } from "saxes";
import { textWidth } from "../../www/base/typeset.ts";

/** Each `<text>` with its box in the picture. It throws unless the file is well-formed XML. */
export function texts(svg) {
  const parser = new SaxesParser({ xmlns: true });
  const found = [];
  const open = [{ dx: 0, dy: 0, size: 16, classes: [] }];
  parser.on("opentag", ({ name, attributes }) => {
    const read = (key) => attributes[key]?.value;
    const outer = open.at(-1);
    const [, dx = 0, dy = 0] =
      /translate\(([-\d.]+)[, ]([-\d.]+)/.exec(read("transform") ?? "") ?? [];
    const inner = {
      dx: outer.dx + Number(dx),
      dy: outer.dy + Number(dy),
      size: Number(read("font-size") ?? outer.size),
      // A clip cuts off what leaves it, and turned text has another box.
      free: outer.free || Boolean(read("clip-path")) || /rotate/.test(read("transform")),
      classes: [...outer.classes, ...(read("class")?.split(" ") ?? [])],
      text: outer.text,
    };
    if (name === "text") {
      const [x, y] = [inner.dx + Number(read("x")), inner.dy + Number(read("y"))];
      inner.text = { ...inner, x, y, anchor: read("text-anchor"), words: "" };
      if (read("class") !== "halo") found.push(inner.text);
    }
    open.push(inner);
  });
  parser.on("text", (words) => {
    if (open.at(-1).text) open.at(-1).text.words += words;
  });
  parser.on("closetag", () => open.pop());
  parser.write(svg).close();
  return found.map(({ x, y, size, anchor, words, free, classes }) => {
    const width = textWidth(words, size);
    const left = x - width * ({ middle: 0.5, end: 1 }[anchor] ?? 0);
    return { words, free, classes, left, right: left + width, top: y - size, bottom: y + size / 4 };
  });
}

/** The picture's words, without the spaces that wrapping moves. */
export const written = ({ svg }) =>
  squeezed(texts(svg).reduce((all, { words }) => all + words, ""));
export const squeezed = (text) => text.replaceAll(" ", "");
