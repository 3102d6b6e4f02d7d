/** The stone games: a tab for each, and one that checks a batch. */

import { defineView } from "../../element/view.js";
import { stonesText } from "../../messages/stones.js";
import { segmented } from "../../ui/controls.js";
import { fill } from "../../ui/dom.js";
import { batchTab } from "./batch.js";
import { gameTab } from "./game.js";
import { DEFAULTS, gameOf, NEW_GAME, word } from "./options.js";
import styles from "./stones.css?inline";

export const stones = defineView({
  defaults: DEFAULTS,
  styles,

  create(context) {
    const text = stonesText[context.lang];
    /** The piles that each game had when the reader left it. */
    const left = new Map<string | undefined, string>();
    const choose = (game: string, mode: string) => {
      const current = gameOf(context);
      left.set(current, context.options.piles);
      context.set({ mode, game, piles: left.get(game) ?? "", ...(game !== current && NEW_GAME) });
    };
    const tabs = segmented<string>({
      name: "tab",
      label: text.game,
      hideLabel: true,
      choices: { ...text.games, batch: text.batch },
      onChange: (tab) => (tab === "batch" ? context.set({ mode: tab }) : choose(tab, "play")),
    });
    tabs.element.classList.add("tabs");
    const game = gameTab(context);
    const batch = batchTab(context, (name) => choose(name, "batch"));
    let shown: typeof game | undefined;

    return {
      update() {
        const isBatch = word(context.options.mode) === "batch";
        const tab = isBatch ? batch : game;
        if (tab !== shown) {
          shown?.leave();
          if (shown) shown.element.replaceWith(tab.element);
          else fill(context.root, tabs.element, tab.element);
          shown = tab;
        }
        tabs.set(isBatch ? "batch" : (gameOf(context) ?? ""));
        tab.update();
      },
    };
  },
});
