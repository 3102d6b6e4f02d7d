/** The forum thread's published figures, used only to compare with and to name patterns. */

import { fourPlayers, source, threePlayers } from "../../crates/solver/data/published.json";
import type { Survey } from "../solver/operations/survey.js";
import { h } from "../ui/dom.js";

export const thread = {
  author: source.author,
  title: source.thread,
  rules: source.rules,
  threePlayers,
  fourPlayers,
};

/** The thread's names if it has one for every pattern, and letters otherwise. */
export function patternNames({ cycle }: Survey): string[] {
  const published = Object.entries(threePlayers.patterns);
  const names = (cycle?.patterns ?? []).map(
    ({ extra }) => published.find(([, counts]) => String(counts) === String(extra))?.[0],
  );
  if (names.every((name) => name !== undefined)) return names;
  return names.map(
    (_, index) => String.fromCharCode(65 + (index % 26)) + (Math.floor(index / 26) || ""),
  );
}

/** A tick or a cross, with words for a screen reader. */
export function agreement(text: { agrees: string; differs: string }, agrees: boolean): HTMLElement {
  const attributes = {
    class: agrees ? "good" : "accent",
    role: "img",
    "aria-label": agrees ? text.agrees : text.differs,
  };
  return h("b", attributes, agrees ? "✓" : "✗");
}
