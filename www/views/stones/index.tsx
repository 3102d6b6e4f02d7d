/** The stone games: a tab for each, and one that checks a batch. */

import { useRef, useState } from "preact/hooks";
import { readWord } from "../../kit/options.js";
import { defineView } from "../../kit/view.js";
import { Segmented } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Batch, NO_PASTE } from "./batch.js";
import { Game } from "./game.js";
import { defaults, gameOf, NEW_GAME, type Options, type Props } from "./options.js";
import styles from "./stones.css?inline";

function Stones({ options, set }: Props) {
  const { stones } = useText();
  // Too long for a link, so it is no option. It lives here to outlast a look at another tab.
  const [paste, setPaste] = useState(NO_PASTE);
  /** Each game as the reader left it. */
  const left = useRef(new Map<string | undefined, Partial<Options>>()).current;
  const isBatch = readWord(options.mode) === "batch";

  function choose(game: string, mode: string): void {
    const { piles, moves, first, misere, size, fold } = options;
    left.set(gameOf(options), { piles, moves, first, misere, size, fold });
    set({ mode, game, ...(left.get(game) ?? { piles: "", size: "", fold: "", ...NEW_GAME }) });
  }

  return (
    <>
      <Segmented
        name="tab"
        label={stones.game}
        hideLabel
        choices={{ ...stones.games, batch: stones.batch }}
        value={isBatch ? "batch" : gameOf(options)}
        onChange={(tab) => (tab === "batch" ? set({ mode: tab }) : choose(tab, "play"))}
      />
      {isBatch ? (
        <Batch {...{ options, set, paste, setPaste }} onGame={(game) => choose(game, "batch")} />
      ) : (
        <Game options={options} set={set} />
      )}
    </>
  );
}

export const stones = defineView({ defaults, styles, Body: Stones });
