/** The batch checker: pasted positions in, answers to copy out. */

import { int } from "../../base/format.js";
import { GAMES } from "../../figures/stones/games.js";
import { rulesOf } from "../../figures/stones/setup.js";
import { FailureNotice, TaskNotice } from "../../kit/notice.js";
import { useTask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import type { Exact } from "../../solver/types.js";
import { useText } from "../../ui/text.js";
import { Answers, type Checked } from "./answers.js";
import { layoutToChoose, sampleOf, shownLayout, statesRule, UNCHOSEN } from "./examples.js";
import { LayoutChoice, layoutName, useLayoutControls } from "./layouts.js";
import { type Props, ruleNames } from "./options.js";
import { PasteBox } from "./paste.js";
import { labelsOf, RuleControls } from "./rules.js";

/** The text, and whether the reader has had it checked since it last changed. */
export const NO_PASTE = { text: "", isChecked: false };

interface BatchProps extends Props {
  paste: typeof NO_PASTE;
  setPaste(paste: typeof NO_PASTE): void;
}

export function Batch({ options, set, paste, setPaste }: BatchProps) {
  const text = useText();
  const { stones } = text;
  const { game, layout } = options;
  const isStated = statesRule(layout);
  const input = { ...rulesOf(options), layout: layout === UNCHOSEN ? undefined : layout };
  // Until there is a text to check, an empty one finds any fault in the rules or the layout.
  const task = useTask(
    (ask) => ask("stonesBatch", { ...input, text: paste.isChecked ? paste.text : "" }),
    [input, paste.isChecked],
    { needs: ruleNames(options, isStated) },
  );
  const checked = paste.isChecked && task.fresh ? task.data : undefined;
  const refusal = checked?.refusal;
  const { controls, help } = useLayoutControls({ options, set }, task);

  /** Answers that are there, or on their way, are left alone. */
  function check(): void {
    if (!paste.isChecked) setPaste({ ...paste, isChecked: true });
    else if (task.status !== "busy" && task.status !== "done") task.restart();
  }

  return (
    <>
      <RuleControls {...{ options, set, task, isStated }}>{controls}</RuleControls>
      <div class="stack tight">
        <PasteBox
          value={paste.text}
          placeholder={sampleOf(shownLayout(layout), GAMES[game])}
          onChange={(typed) => setPaste({ text: typed, isChecked: false })}
        />
        <p class="note">{help}</p>
        <div>
          <button type="button" class="primary" onClick={check}>
            {stones.check}
          </button>
        </div>
      </div>
      <TaskNotice task={task} labels={labelsOf(options, text)} />
      {refusal?.code === "ambiguousLayout" ? (
        <LayoutChoice
          layouts={[...refusal.layouts, UNCHOSEN]}
          game={game}
          onChoose={(layout) => set({ layout })}
        />
      ) : (
        checked && <Reading {...{ options, set, checked }} />
      )}
      {checked && !refusal && <Answers {...{ options, set, checked }} />}
    </>
  );
}

/** Why the text was refused, how it was read, and the likeliest other layout that it fits. */
function Reading({ options, set, checked }: Props & { checked: Checked }) {
  const text = useText();
  const [other] = checked.others;
  return (
    <div class="stack tight reading">
      {checked.refusal && <FailureNotice failure={{ message: "", ...checked.refusal }} />}
      {checked.first && <p class="note">{firstCase(checked, options, text)}</p>}
      {other && (
        <p class="notice">
          {text.stones.alsoFits(layoutName(other, text))}
          <button
            type="button"
            // The second click of a double click could find another layout's name here.
            onClick={({ detail }) => detail < 2 && set({ layout: layoutToChoose(other) })}
          >
            {text.stones.useLayout}
          </button>
        </p>
      )}
    </div>
  );
}

/** How the first case was read, so that a wrong layout shows at once. */
function firstCase({ first, answers }: Checked, options: Props["options"], text: Text): string {
  const { stones } = text;
  const quote = (numbers: Exact[] = [], length = 0) =>
    `[${[...numbers.map(String), ...(length > numbers.length ? ["…"] : [])].join(", ")}]`;
  const { parameter } = GAMES[options.game];
  const [max] = first?.parameter ?? [];
  const rule =
    parameter === "set"
      ? stones.withSet(quote(first?.parameter, first?.parameterLength))
      : max && stones.withMax(int(max));
  return stones.firstCase(quote(first?.piles, answers[0]?.pileCount), rule || "");
}
