/** The batch checker: pasted positions in, answers to copy out. */

import { TaskNotice } from "../../kit/notice.js";
import { readChoice } from "../../kit/options.js";
import { useTask } from "../../kit/task.js";
import { Segmented, Select } from "../../ui/choices.js";
import { rich, useText } from "../../ui/text.js";
import { Answers } from "./answers.js";
import { gameOf, labelsOf, type Props, rulesOf } from "./options.js";
import { PasteBox } from "./paste.js";
import { RuleControls } from "./rules.js";

const LISTED = 100;
const SAMPLES = { lines: "3 4 5\n2 2", contest: "2\n3\n3 4 5\n2\n2 2" };

/** The text, and how often the reader has had it checked. An edit puts that back to 0. */
export const NO_PASTE = { text: "", checks: 0 };

interface BatchProps extends Props {
  paste: typeof NO_PASTE;
  setPaste(paste: typeof NO_PASTE): void;
  onGame(game: string): void;
}

export function Batch({ options, set, paste, setPaste, onGame }: BatchProps) {
  const text = useText();
  const { stones } = text;
  const input = { ...rulesOf(options), layout: options.layout, listed: LISTED };
  const task = useTask(
    paste.checks > 0 && ((ask) => ask("stonesBatch", { ...input, text: paste.text })),
    [input, paste.checks],
  );
  const layout = readChoice(options.layout, SAMPLES);
  return (
    <>
      <p class="rule">{rich(stones.batchLead)}</p>
      <div class="controls">
        <Select
          name="game"
          label={stones.game}
          choices={stones.games}
          value={gameOf(options)}
          onChange={onGame}
        />
        <RuleControls {...{ options, set, task }} />
        <Segmented
          name="layout"
          label={stones.layout}
          choices={stones.layouts}
          value={layout}
          onChange={(layout) => set({ layout })}
        />
      </div>
      <div class="stack tight">
        <PasteBox
          value={paste.text}
          placeholder={layout && SAMPLES[layout]}
          onChange={(typed) => setPaste({ text: typed, checks: 0 })}
        />
        {layout && <p class="note">{stones.layoutHelp[layout]}</p>}
      </div>
      <div>
        <button
          type="button"
          class="primary"
          onClick={() => setPaste({ ...paste, checks: paste.checks + 1 })}
        >
          {stones.check}
        </button>
      </div>
      <TaskNotice task={task} labels={labelsOf(text)} />
      {task.fresh && task.data && <Answers {...{ options, set }} checked={task.data} />}
    </>
  );
}
