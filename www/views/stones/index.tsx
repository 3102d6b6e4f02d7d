/** The stone games: choose one, then play it or check a contest's input. */

import { useRef, useState } from "preact/hooks";
import { type Option, text } from "../../kit/options.js";
import { defineView } from "../../kit/view.js";
import { Segmented } from "../../ui/choices.js";
import { rich, useText } from "../../ui/text.js";
import { Batch, NO_PASTE } from "./batch.js";
import { Game } from "./game.js";
import type { GameName } from "./games.js";
import { defaults, gameOf, keptOf, type Options, type Props, startOf } from "./options.js";
import { readWord } from "./read.js";
import styles from "./stones.css?inline";

function Stones({ options, set }: Props) {
  const { stones, stonesGames } = useText();
  // Too long for a link, so it is no option. It lives here to outlast a look at the board.
  const [paste, setPaste] = useState(NO_PASTE);
  const game = gameOf(options);
  /** Each game as the reader left it, whether by a tab or by Back. */
  const left = useRef(new Map<string | undefined, Partial<Options>>()).current;
  left.set(game, keptOf(options));
  const mode = readWord(options.mode) === "batch" ? "batch" : "play";
  const choose = (next: GameName) => set({ ...startOf(next, options), ...left.get(next) });

  return (
    <>
      <div class="stack tight">
        <Segmented
          name="game"
          label={stones.game}
          hideLabel
          choices={stones.games}
          value={game}
          onChange={choose}
        />
        {game && <p class="rule">{rich(stonesGames[game].rule)}</p>}
        <Segmented
          name="mode"
          label={stones.mode}
          hideLabel
          choices={stones.modes}
          value={mode}
          onChange={(mode) => set({ mode })}
        />
      </div>
      {mode === "batch" ? (
        <Batch {...{ options, set, paste, setPaste }} />
      ) : (
        // With a key, nothing of one game stands in while another's position is on its way.
        <Game key={game} options={options} set={set} />
      )}
    </>
  );
}

export const stones = defineView({
  options: Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, text(value)]),
  ) as Record<keyof Options, Option<string>>,
  styles,
  Body: Stones,
});
