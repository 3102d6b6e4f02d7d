/** The stone games: choose one, then play it or check a contest's input. */

import { useRef, useState } from "preact/hooks";
import type { State } from "../../base/state.js";
import { GAMES, type GameName } from "../../figures/stones/games.js";
import { ChoiceControl, useField } from "../../kit/controls.js";
import { useHost } from "../../kit/host.js";
import { LessonLink } from "../../kit/lesson.js";
import { keyword } from "../../kit/options.js";
import { defineView } from "../../kit/view.js";
import { Segmented } from "../../ui/choices.js";
import { rich, useText } from "../../ui/text.js";
import { Batch, NO_PASTE } from "./batch.js";
import { Game } from "./game.js";
import { keptOf, OPTIONS, type Props, startOf } from "./options.js";
import styles from "./stones.css?inline";

function Stones({ options, set }: Props) {
  const { stones, stonesGames } = useText();
  // Too long for a link, so it is no option. It lives here to outlast a look at the board.
  const [paste, setPaste] = useState(NO_PASTE);
  const { form } = useHost();
  const game = useField("game").invalid ? undefined : options.game;
  /** Each game as the reader left it, whether by a tab or by Back. */
  const left = useRef(new Map<string, State>()).current;
  left.set(keyword(form.typed.game ?? ""), keptOf(options, form));
  const choose = (next: GameName) => set({ ...startOf(next, options, form), ...left.get(next) });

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
        {game && (
          <p class="rule">
            {rich(stonesGames[game].rule)}{" "}
            <LessonLink anchor={GAMES[game].chapter}>{stones.learn}</LessonLink>
          </p>
        )}
        <ChoiceControl
          {...{ options, set }}
          name="mode"
          label={stones.mode}
          hideLabel
          labels={stones.modes}
        />
      </div>
      {options.mode === "batch" ? (
        <Batch {...{ options, set, paste, setPaste }} />
      ) : (
        // With a key, nothing of one game stands in while another's position is on its way.
        <Game key={game} options={options} set={set} />
      )}
    </>
  );
}

export const stones = defineView({ options: OPTIONS, styles, Body: Stones });
