/** The recurrence, the finite argument, and the check that completes it. */

import type { ComponentChildren } from "preact";
import { published } from "../../base/published.js";
import { loadSurvey } from "../../figures/scene.js";
import { GoalControl, PlayersControl } from "../../kit/controls.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import { pick, type Values } from "../../kit/options.js";
import { RULE_NAMES, rulesOf, rules as rulesOptions } from "../../kit/rules.js";
import { useTask } from "../../kit/task.js";
import { TiesControl } from "../../kit/ties.js";
import { defineView } from "../../kit/view.js";
import { Formula, rich, useText } from "../../ui/text.js";
import { checkedRange } from "./checked.js";
import { Checker, isChecked } from "./checker.js";
import { Claims } from "./claims.js";
import { Formal } from "./formal.js";
import styles from "./proof.css?inline";

const OPTIONS = { ...rulesOptions(3), row: pick() };

const RECURRENCE = ["c_1(n)=1+c_k(i)+c_k(j)", "c_t(n)=c_{t−1}(i)+c_{t−1}(j)", "c_t(0)=0"];

function Step({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="step stack tight">
      <p class="title">{title}</p>
      {children}
    </div>
  );
}

function Proof({ options, set }: Bound<Values<typeof OPTIONS>>) {
  const { proof: words, common } = useText();
  const task = useTask((ask) => loadSurvey(ask, options), rulesOf(options), { needs: RULE_NAMES });
  const claims = useTask((ask) => loadSurvey(ask, { players: 3, ...published.rules }), []);
  const survey = task.data;
  const { period, lastRowNeeded, rules } = survey?.status ?? {};
  const controls = { options, set, task };
  return (
    <>
      <Step title={words.recurrenceTitle}>
        <p>{rich(words.recurrence)}</p>
        <p class="card equations">
          {RECURRENCE.map((source) => (
            <Formula source={source} />
          ))}
        </p>
        <p>{rich(words.offsets)}</p>
      </Step>
      <Step title={words.argumentTitle}>
        <p class="card">{rich(words.lemma)}</p>
        {words.argument.map((paragraph) => (
          <p>{rich(paragraph)}</p>
        ))}
      </Step>
      <Step title={words.checkTitle}>
        <div class="controls">
          <PlayersControl {...controls} />
          <GoalControl {...controls} />
          <TiesControl {...controls} />
        </div>
        <TaskNotice task={task} />
        {rules && <p class="note">{common.tieRule(rules.ties)}</p>}
        {rules && period && rules.ties in words.underRule && (
          <p>{rich(words.underRule[rules.ties as keyof typeof words.underRule])}</p>
        )}
        <p aria-live="polite">
          {survey &&
            rich(
              period ? words.proved(period, lastRowNeeded ?? 0) : words.unproved(survey.searched),
            )}
        </p>
        {period && <PlotFrame plot={checkedRange} data={survey} options={options} set={set} />}
        {period && rules && isChecked(rules) && <Checker period={period} />}
      </Step>
      {survey && period && isChecked(survey.status.rules) && (
        <Step title={words.formal.title}>
          <Formal period={period} usual={survey.usual} />
        </Step>
      )}
      {task.status !== "failed" && <TaskNotice task={claims} />}
      {claims.data && <Claims survey={claims.data} />}
    </>
  );
}

export const proof = defineView({ options: OPTIONS, styles, Body: Proof });
