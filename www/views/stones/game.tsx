/** One game: a position to play, and why that is won or lost. */

import { useLayoutEffect } from "preact/hooks";
import { TaskNotice } from "../../kit/notice.js";
import { shownData, useTask } from "../../kit/task.js";
import { TextField } from "../../ui/fields.js";
import { rich, useText } from "../../ui/text.js";
import { Board } from "./board.js";
import { descriptorOf, gameOf, NEW_GAME, type Props } from "./options.js";
import { boardOf, loadPosition, withMove } from "./position.js";
import { readFlag } from "./read.js";
import { Reason } from "./reason.js";
import { RuleControls } from "./rules.js";
import { Values } from "./values.js";
import { labelsOf } from "./words.js";

/** Long enough to see what one's own move did. */
const REPLY_MS = 700;

export function Game({ options, set }: Props) {
  const text = useText();
  const { stones } = text;
  const game = gameOf(options);
  const board = boardOf(options);
  const task = useTask((ask) => loadPosition(ask, options), [board, options.first]);
  const position = shownData(task);

  const best = task.fresh && position?.mover === "computer" && position.best;
  const reply = best && withMove(options.moves, best.written);
  useLayoutEffect(() => {
    if (!reply) return;
    const timer = setTimeout(() => set({ moves: reply }, { continuous: true }), REPLY_MS);
    return () => clearTimeout(timer);
  }, [reply]);

  const theory = game && text.stonesGames[game];
  const misere = readFlag(options.misere);
  const headings = { ...stones.headings, ...(misere && { winner: stones.normally }) };
  const parts = (["winner", "why", "misere"] as const).slice(0, misere && theory?.misere ? 3 : 2);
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
        <div class="columns">
          <Board {...{ options, set, position }} fresh={task.fresh} />
          <Reason position={position} />
        </div>
      )}
      {theory && (
        <div class="columns part">
          {parts.map((part) => (
            <div key={part}>
              <p class="title">{headings[part]}</p>
              <p>{rich(theory[part] ?? "")}</p>
            </div>
          ))}
        </div>
      )}
      {descriptorOf(options).hasTable && <Values {...{ options, set }} piles={position?.piles} />}
    </>
  );
}
