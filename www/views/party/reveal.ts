/** The end of a game: the hidden number on a burst, and who called it. */

import type { Goal } from "../../api/types.js";
import type { PartyText } from "../../messages/party.js";
import { type Child, h, svg } from "../../ui/dom.js";

export function reveal(text: PartyText, goal: Goal, call: number, name: string): Child {
  // A blast is jagged, and a prize is a rosette.
  const [corners, depth] = goal === "avoid" ? [24, 15] : [40, 5];
  const points = Array.from({ length: corners }, (_, corner) => {
    const radius = corner % 2 ? 48 - depth : 50 - (corner % 3) * (depth / 5);
    const angle = (2 * Math.PI * corner) / corners;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  const size = Math.min(32, 96 / String(call).length);
  return [
    h(
      "div",
      { class: `burst ${goal === "avoid" ? "accent" : "good"}` },
      svg(
        "svg",
        { viewBox: "-50 -50 100 100", "aria-hidden": "true" },
        svg("polygon", { class: "solid", points: points.join(" ") }),
      ),
      h("b", { class: "paper", style: { "font-size": `${1.5 * size}px` } }, call),
    ),
    h("p", { class: "outcome" }, text.outcome(name, goal)),
  ];
}
