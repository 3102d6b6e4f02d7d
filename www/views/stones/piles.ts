/** The piles, as a group of radio buttons with their stones drawn beside them. */

import type { Exact } from "../../api/types.js";
import { stonesText } from "../../messages/stones.js";
import type { Turn } from "../../solver/operations/stones.js";
import { fill, h } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import type { StonesContext } from "./options.js";

/** A larger pile is shown as a number alone. */
const MOST_DRAWN = 40;

/** `onChoose` hears of a pile that was picked, with the amount if a stone was tapped. */
export function createPiles(
  context: StonesContext,
  onChoose: (pile: number, take?: Exact) => void,
) {
  const text = stonesText[context.lang];
  const element = h("div", { class: "piles", role: "radiogroup", "aria-label": text.piles });
  let rows: { radio: HTMLInputElement; stones: HTMLElement[] }[] = [];

  function row(turn: Turn, pile: number, hinted: boolean) {
    const size = turn.piles[pile] ?? 0;
    const takes = turn.takes[pile] ?? [];
    const drawn = size <= MOST_DRAWN ? Number(size) : 0;
    const hint = (hinted && turn.hints.find((move) => move.pile === pile)?.take) || 0;
    const last = turn.played.at(-1);
    const gone = last?.pile === pile && size <= MOST_DRAWN ? Number(last.take) : 0;
    // Stones leave from the right, so the one at `index` stands for itself and all after it.
    const stones = Array.from({ length: drawn }, (_, index) => {
      const take = takes.filter((take) => take <= drawn - index).at(-1) ?? takes[0];
      return h("span", {
        class: drawn - index <= hint ? "stone hint" : "stone",
        onclick: () => take && onChoose(pile, take),
      });
    });
    const ghosts = Array.from({ length: drawn + gone <= MOST_DRAWN ? gone : 0 }, () =>
      h("span", { class: "stone gone" }),
    );
    const radio = h("input", {
      type: "radio",
      name: "pile",
      class: "unseen",
      disabled: takes.length === 0,
      onchange: () => onChoose(pile),
    });
    const name = h("span", { class: "label" }, text.pile(pile));
    const node = h(
      "div",
      { class: size > MOST_DRAWN ? "pile large" : "pile" },
      h("label", {}, radio, name, " ", h("b", {}, int(size))),
      size <= MOST_DRAWN && h("div", { class: "heap", "aria-hidden": "true" }, stones, ghosts),
    );
    return { radio, stones, node };
  }

  return {
    element,

    show(turn: Turn, hinted: boolean): void {
      const built = turn.piles.map((_, pile) => row(turn, pile, hinted));
      rows = built;
      fill(
        element,
        built.map(({ node }) => node),
      );
    },

    /** Checks a pile, and marks the stones that would be taken from it. */
    select(chosen: number, take: number): void {
      rows.forEach(({ radio, stones }, pile) => {
        radio.checked = pile === chosen;
        stones.forEach((stone, index) => {
          stone.classList.toggle("chosen", pile === chosen && stones.length - index <= take);
        });
      });
    },
  };
}
