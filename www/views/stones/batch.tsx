/** The batch checker: pasted positions in, answers to copy out. */

import { int } from "../../base/format.js";
import { GAMES } from "../../figures/stones/games.js";
import { rulesOf } from "../../figures/stones/setup.js";
import { useField } from "../../kit/controls.js";
import { FailureNotice, TaskNotice } from "../../kit/notice.js";
import { useTask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import type { Exact } from "../../solver/types.js";
import { Select } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Answers, type Checked } from "./answers.js";
import { layoutsOf, type Props, ruleNames } from "./options.js";
import { PasteBox } from "./paste.js";
import { labelsOf, RuleControls } from "./rules.js";

/** Each is a text that the layout accepts, if the game takes two piles. */
const SAMPLES = {
  lines: "3 5\n2 2",
  contest: "2\n2\n3 5\n2\n2 2",
  single: "2\n3 5",
  pairs: "2\n12 5\n7 7",
  sets: "2 3 4\n2\n1 7\n2 3 6\n0",
};
const ONE_PILE_SAMPLES = { ...SAMPLES, lines: "13\n20", contest: "2\n1 13\n1 20", single: "1\n13" };

/** The text, and whether the reader has had it checked since it last changed. */
export const NO_PASTE = { text: "", isChecked: false };

interface BatchProps extends Props {
  paste: typeof NO_PASTE;
  setPaste(paste: typeof NO_PASTE): void;
}

export function Batch({ options, set, paste, setPaste }: BatchProps) {
  const text = useText();
  const { stones } = text;
  const descriptor = GAMES[options.game];
  const layout = useField("layout").invalid ? undefined : options.layout;
  const isStated = options.layout === descriptor.layout;
  const input = { ...rulesOf(options), layout: options.layout };
  const task = useTask(
    paste.isChecked && ((ask) => ask("stonesBatch", { ...input, text: paste.text })),
    input,
    { needs: [...ruleNames(options, isStated), "layout"] },
  );
  const checked = task.fresh ? task.data : undefined;
  const other = checked?.other;
  const samples = descriptor.hasOnePile ? ONE_PILE_SAMPLES : SAMPLES;
  const offered = new Set([...layoutsOf(descriptor), ...(layout ? [layout] : [])]);

  /** Answers that are there, or on their way, are left alone. */
  function check(): void {
    if (!paste.isChecked) setPaste({ ...paste, isChecked: true });
    else if (task.status !== "busy" && task.status !== "done") task.restart();
  }

  return (
    <>
      <RuleControls {...{ options, set, task, isStated }}>
        <Select
          name="layout"
          label={stones.layout}
          choices={Object.fromEntries(Array.from(offered, (name) => [name, stones.layouts[name]]))}
          value={layout}
          onChange={(layout) => set({ layout })}
        />
      </RuleControls>
      <div class="stack tight">
        <PasteBox
          value={paste.text}
          placeholder={layout && samples[layout]}
          onChange={(typed) => setPaste({ text: typed, isChecked: false })}
        />
        {layout && <p class="note">{stones.layoutHelp[layout]}</p>}
        <div>
          <button type="button" class="primary" onClick={check}>
            {stones.check}
          </button>
        </div>
      </div>
      <TaskNotice task={task} labels={labelsOf(options, text)} />
      {checked && (
        <div class="stack tight reading">
          {checked.refusal && <FailureNotice failure={{ message: "", ...checked.refusal }} />}
          {checked.first && <p class="note">{firstCase(checked, options, text)}</p>}
          {other && (
            <p class="notice">
              {stones.alsoFits(stones.layouts[other])}
              {/* The second click of a double click could find another layout's name here. */}
              <button type="button" onClick={({ detail }) => detail < 2 && set({ layout: other })}>
                {stones.useLayout}
              </button>
            </p>
          )}
        </div>
      )}
      {checked && !checked.refusal && <Answers {...{ options, set, checked }} />}
    </>
  );
}

/** How the first case was read, so that a wrong layout shows at once. */
function firstCase({ first, answers }: Checked, options: Props["options"], text: Text): string {
  const { stones } = text;
  const quote = (numbers: Exact[] = [], length = 0) =>
    `[${[...numbers.map(String), ...(length > numbers.length ? ["…"] : [])].join(", ")}]`;
  const { parameter } = GAMES[options.game];
  const rule =
    (parameter === "max" && stones.withMax(int(first?.parameter[0] ?? 0))) ||
    (parameter === "set" && stones.withSet(quote(first?.parameter, first?.parameterLength)));
  return stones.firstCase(quote(first?.piles, answers[0]?.pileCount), rule || "");
}
