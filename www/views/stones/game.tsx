/** One game: a position to play, and why that is won or lost. */

import { GAMES } from "../../figures/stones/games.js";
import { boardOf } from "../../figures/stones/position.js";
import { TaskNotice } from "../../kit/notice.js";
import { TextField } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { Board } from "./board.js";
import { NEW_GAME, type Props } from "./options.js";
import { useGame } from "./playing.js";
import { Reason } from "./reason.js";
import { labelsOf, RuleControls } from "./rules.js";
import { Termed } from "./terms.js";
import { Values } from "./values.js";

export function Game({ options, set }: Props) {
  const text = useText();
  const { stones } = text;
  const { game, misere } = options;
  const board = boardOf(options);
  const task = useGame({ options, set });
  const position = task.failure ? undefined : task.data;

  const theory = text.stonesGames[game];
  const headings = { ...stones.headings, ...(misere && { winner: stones.normally }) };
  const parts = (["winner", "why", "misere"] as const).slice(0, misere && theory.misere ? 3 : 2);
  const labels = labelsOf(options, text);
  return (
    <>
      <RuleControls {...{ options, set, task }}>
        <TextField
          name="piles"
          label={labels.piles}
          value={board.piles === " " ? "" : board.piles}
          invalid={task.blames("piles")}
          // Emptying the field must not bring the example back under the reader's fingers.
          onChange={(piles) => set({ piles: piles || " ", ...NEW_GAME })}
        />
        {/* Moves that do not fit the position hide the board, and with it the usual way out. */}
        {task.blames("moves") && (
          <button type="button" onClick={() => set(NEW_GAME)}>
            {stones.restart}
          </button>
        )}
      </RuleControls>
      <TaskNotice task={task} labels={labels} />
      {position && (
        <div class="columns position">
          <Board {...{ options, set, position }} fresh={task.fresh} />
          <Reason position={position} hints={options.hints} />
        </div>
      )}
      {!task.blames("game") && (
        <div class="columns part">
          {parts.map((part) => (
            <div key={part}>
              <p class="title">
                <Termed message={headings[part]} />
              </p>
              <p>
                <Termed message={theory[part] ?? ""} />
              </p>
            </div>
          ))}
        </div>
      )}
      {GAMES[game].hasTable && <Values {...{ options, set }} piles={position?.piles} />}
    </>
  );
}
