/** The recurrence, the finite argument, and the check that completes it. */

import { defineView } from "../../element/view.js";
import { proofText } from "../../messages/proof.js";
import { Figure } from "../../plot/figure.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { formula, prose } from "../../ui/math.js";
import { DEFAULT_RULES, rulesControls } from "../../ui/rules.js";
import { Task } from "../../ui/task.js";
import { thread } from "../thread.js";
import { checkedRange } from "./checked.js";
import { claimsTable } from "./claims.js";
import styles from "./proof.css?inline";

const RECURRENCE = ["c_1(n)=1+c_k(i)+c_k(j)", "c_t(n)=c_{t−1}(i)+c_{t−1}(j)", "c_t(0)=0"];

export const proof = defineView({
  defaults: { players: "3", ...DEFAULT_RULES },
  styles,

  create(context) {
    const text = proofText[context.lang];
    const rules = rulesControls(context);
    const figure = new Figure(context, "checked-range");
    const verdict = h("p", { "aria-live": "polite" });
    const tieRule = h("p", { class: "note" });
    const result = h("div", { class: "stack" }, verdict, figure.element, tieRule);
    const task = new Task(context, result);
    const claims = h("div");
    const claimsTask = new Task(context, claims);
    const step = (title: string, ...body: Child[]) =>
      h("div", { class: "step stack tight" }, h("p", { class: "title" }, title), body);
    const paragraphs = (texts: string[]) => texts.map((paragraph) => h("p", {}, prose(paragraph)));

    fill(
      context.root,
      step(
        text.recurrenceTitle,
        paragraphs([text.recurrence]),
        h("p", { class: "card equations" }, RECURRENCE.map(formula)),
        paragraphs([text.offsets]),
      ),
      step(
        text.argumentTitle,
        h("p", { class: "card" }, prose(text.lemma)),
        paragraphs(text.argument),
      ),
      step(
        text.checkTitle,
        h("div", { class: "controls" }, rules.players, rules.goal, rules.ties),
        task.element,
        result,
      ),
      step(
        text.claimsTitle,
        h("p", { class: "note" }, text.credit(thread.author, thread.title)),
        claimsTask.element,
        claims,
      ),
    );
    claimsTask.run(async (ask) =>
      fill(claims, claimsTable(context, await ask("survey", { players: 3, ...thread.rules }))),
    );

    return {
      update() {
        rules.update();
        task.run(async (ask) => {
          const survey = await ask("survey", context.options);
          const { period, lastRowNeeded } = survey.status;
          rules.update(survey.status.rules);
          fill(
            verdict,
            prose(
              period ? text.proved(period, lastRowNeeded ?? 0) : text.unproved(survey.searched),
            ),
          );
          fill(tieRule, context.text.tieRule(survey.status.rules.ties));
          figure.show(checkedRange(context, survey));
        });
      },
    };
  },
});
