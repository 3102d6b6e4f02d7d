/** Standalone pictures: they carry their own styles, title, rules and legend. */

import type { Context } from "../element/view.js";
import type { Figure } from "../plot/figure.js";
import { SWATCH } from "../plot/legend.js";
import { type Child, h, svg } from "../ui/dom.js";
import { save } from "./save.js";

const PADDING = 20;
const PNG_SCALE = 2;
const PAINT = [
  ...[
    "fill",
    "fill-opacity",
    "opacity",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "stroke-dasharray",
  ],
  ...[
    "stroke-linecap",
    "stroke-linejoin",
    "paint-order",
    "font-size",
    "font-weight",
    "text-anchor",
  ],
];

export function figurePicture(figure: Figure): SVGSVGElement {
  const { width, height } = figure.svg.viewBox.baseVal;
  const style = getComputedStyle(figure.element);
  const measure = h("canvas").getContext("2d");
  const parts: Child[] = [];
  let [x, y] = [0, 0];

  /** Puts a piece on the current line, or on the next if it would not fit. */
  const place = (text: string, size: number, weight: number, indent = 0) => {
    if (measure) measure.font = `${weight} ${size}px ${style.fontFamily}`;
    const length = indent + (measure?.measureText(text).width ?? 0);
    if (x > 0 && x + length > width) [x, y] = [0, y + 1.5 * size];
    x += length;
    return x - length;
  };
  const paragraph = (text: string, size: number, weight: number) => {
    const lines = new Map<number, string>();
    // English breaks after spaces, and Chinese after any character.
    for (const word of text.match(/[!-~]+ *|./gu) ?? []) {
      place(word, size, weight);
      lines.set(y, (lines.get(y) ?? "") + word);
    }
    for (const [top, line] of lines) {
      parts.push(svg("text", { y: top + size, "font-size": size, "font-weight": weight }, line));
    }
    [x, y] = [0, y + 1.6 * size];
  };

  paragraph(figure.spec?.title ?? "", 17, 700);
  paragraph([figure.context.text.title, figure.spec?.rules].filter(Boolean).join(" · "), 13, 400);
  for (const entry of figure.element.querySelectorAll(".legend li")) {
    const left = place(entry.textContent, 13, 400, SWATCH + 20);
    const name = svg("text", { x: SWATCH + 5, y: 12, "font-size": 13 }, entry.textContent);
    parts.push(
      svg(
        "g",
        { transform: `translate(${left},${y + 4})` },
        painted(entry.firstElementChild),
        name,
      ),
    );
  }
  y += x > 0 ? 30 : 8;

  const { canvas, box } = figure.backdrop ?? {};
  const image = box && { x: box.left, y: box.top, width: box.width, height: box.height };
  const pixels =
    image && svg("image", { ...image, href: canvas?.toDataURL(), preserveAspectRatio: "none" });
  parts.push(svg("g", { transform: `translate(0,${y})` }, pixels, painted(figure.svg)));
  return sheet(figure.element, width, y + height, svg("title", {}, figure.spec?.title), parts);
}

/** A picture of a view that has no plot: its boxes, drawings and text, where they stand on screen. */
export function snapshot({ root }: Context): SVGSVGElement {
  const origin = root.getBoundingClientRect();
  const at = (box: DOMRect) => ({ x: box.left - origin.left, y: box.top - origin.top });
  const parts: Child[] = [];
  const write = (box: DOMRect, text: string, style: CSSStyleDeclaration, indent = 0) => {
    const { x, y } = at(box);
    const font = {
      fill: style.color,
      "font-size": style.fontSize,
      "font-weight": style.fontWeight,
    };
    parts.push(svg("text", { x: x + indent, y: y + box.height / 2, dy: "0.35em", ...font }, text));
  };

  const visit = (element: Element) => {
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (
      element.matches("[hidden], .unseen, [type=radio], details:not([open])") ||
      style.display === "none"
    )
      return;
    const area = { ...at(box), width: box.width, height: box.height };
    if (element instanceof SVGSVGElement) {
      parts.push(
        svg(
          "svg",
          { ...area, viewBox: element.getAttribute("viewBox") ?? false },
          painted(element),
        ),
      );
      return;
    }
    const radius =
      Number.parseFloat(style.borderTopLeftRadius) *
      (style.borderRadius.includes("%") ? box.height : 1);
    const stroke = Number.parseFloat(style.borderTopWidth) > 0 ? style.borderTopColor : "none";
    parts.push(
      svg("rect", {
        ...area,
        rx: Math.min(radius, box.height / 2),
        fill: style.backgroundColor,
        stroke,
      }),
    );
    if (element instanceof HTMLSelectElement)
      return write(box, element.selectedOptions[0]?.text ?? "", style, 10);
    if (element.matches("[type=text], textarea"))
      return write(box, (element as HTMLInputElement).value, style, 10);
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child);
      else if (child instanceof Text)
        for (const line of textLines(child)) write(line.box, line.text, style);
    }
  };
  visit(root);
  return sheet(root, origin.width, origin.height, parts);
}

/** A text node, cut where the browser wrapped it. */
function textLines(node: Text): { box: DOMRect; text: string }[] {
  const lines: { box: DOMRect; text: string }[] = [];
  const range = new Range();
  for (const { 0: character, index } of node.data.matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + character.length);
    const box = range.getBoundingClientRect();
    const last = lines.at(-1);
    if (last && box.top < last.box.top + last.box.height / 2) last.text += character;
    else if (box.width > 0 && character.trim()) lines.push({ box, text: character });
  }
  return lines;
}

export async function savePng(picture: SVGSVGElement, name: string): Promise<void> {
  const source = new XMLSerializer().serializeToString(picture);
  const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const canvas = h("canvas", { width: PNG_SCALE * image.width, height: PNG_SCALE * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && save(blob, name, "image/png"));
}

/** Padded paper in the colours and font that `like` has on screen. */
function sheet(
  like: Element,
  innerWidth: number,
  innerHeight: number,
  ...content: Child[]
): SVGSVGElement {
  const style = getComputedStyle(like.closest(".frame") ?? like);
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.ceil(side) + 2 * PADDING);
  const viewBox = `${-PADDING} ${-PADDING} ${width} ${height}`;
  const paper = svg("rect", {
    x: -PADDING,
    y: -PADDING,
    width,
    height,
    fill: style.backgroundColor,
  });
  return svg(
    "svg",
    { width, height, viewBox, fill: style.color, "font-family": style.fontFamily },
    paper,
    content,
  );
}

/** Copies of the children of `parent`, with the paint that CSS gave them written as attributes. */
function painted(parent: Element | null): Node[] {
  return [...(parent?.childNodes ?? [])].map((node) => {
    const copy = node.cloneNode();
    if (!(node instanceof Element && copy instanceof Element)) return copy;
    const style = getComputedStyle(node);
    for (const name of PAINT) {
      copy.setAttribute(name, style.getPropertyValue(name).replace(/currentcolor/i, style.color));
    }
    for (const name of ["class", "style", "font-family"]) copy.removeAttribute(name);
    copy.append(...painted(node));
    return copy;
  });
}
