/** The opening picture: three turns of a made-up game. */

import type { EssayText } from "../messages/essay.js";
import { label } from "../plot/marks.js";
import { svg } from "../ui/dom.js";
import { colour } from "../ui/seats.js";

const TURNS = [
  { low: 1, high: 100, call: 30 },
  { low: 31, high: 100, call: 80 },
  { low: 31, high: 79, call: 57 },
];
const ROW = 34;

export function examplePicture(text: EssayText): SVGElement {
  const x = (number: number) => 30 + 2.4 * number;
  const rows = TURNS.map(({ low, high, call }, seat) => {
    const bar = (from: number, to: number, className: string) =>
      svg("rect", {
        class: className,
        x: x(from - 1),
        y: -10,
        width: x(to) - x(from - 1),
        height: 20,
        rx: 4,
      });
    const hit = seat === TURNS.length - 1;
    const middle = x(call - 0.5);
    return svg(
      "g",
      { transform: `translate(0,${(seat + 0.5) * ROW})` },
      svg("circle", { class: colour(seat), cx: 11, r: 11 }),
      label(11, 0, seat + 1, { class: "paper bold" }),
      bar(1, 100, "gone"),
      bar(low, high, "left"),
      label(x(low - 1) + 5, 0, low, { class: "ink", "text-anchor": "start" }),
      label(x(high) - 5, 0, high, { class: "ink", "text-anchor": "end" }),
      hit && svg("path", { class: "accent", d: burst(middle) }),
      !hit &&
        svg("rect", { class: colour(seat), x: middle - 14, y: -13, width: 28, height: 26, rx: 7 }),
      label(middle, 0, call, { class: "paper bold" }),
      label(x(100) + 9, 0, text.replies[seat] ?? "", {
        class: hit ? "accent bold" : "muted",
        "text-anchor": "start",
      }),
    );
  });
  return svg(
    "svg",
    { viewBox: `0 0 330 ${TURNS.length * ROW + 4}`, role: "img", "aria-label": text.example },
    rows,
  );
}

function burst(x: number): string {
  const corners = Array.from({ length: 24 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / 12, corner % 2 ? 13 : 20];
    return [x + radius * Math.sin(angle), radius * Math.cos(angle)];
  });
  return `M${corners.join("L")}Z`;
}
