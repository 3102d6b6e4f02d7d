/** The cycle, in linked pictures: choosing a size in one marks it in all. */

import { defineView } from "../../element/view.js";
import { cycleText } from "../../messages/cycle.js";
import type { Survey } from "../../solver/operations/survey.js";
import type { Answer } from "../../solver/operations/table.js";
import { textField } from "../../ui/controls.js";
import { afterPaint, fill, h, rich } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import { DEFAULT_RULES, rulesControls } from "../../ui/rules.js";
import { Task } from "../../ui/task.js";
import { patternNames } from "../thread.js";
import styles from "./cycle.css?inline";
import { foldPart } from "./fold.js";
import { oddsPart } from "./odds.js";
import { patternsPart } from "./patterns.js";
import { chosenSize, patternColours } from "./scene.js";
import { usualPart } from "./usual.js";

export const cycle = defineView({
  defaults: { players: "3", n: "600", ...DEFAULT_RULES, scale: "distance", fold: "35", zoom: "" },
  styles,

  create(context) {
    const text = cycleText[context.lang];
    const rules = rulesControls(context);
    const size = textField({
      name: "n",
      label: text.markedSize,
      onChange: (n) => context.set({ n }),
    });
    const task = new Task(context);
    const verdict = h("p", { class: "lead", "aria-live": "polite" });
    const parts = [oddsPart(context), patternsPart(context), foldPart(context), usualPart()];
    const hint = h("p", { class: "note" });
    const controls = h(
      "div",
      { class: "card stack tight" },
      h("div", { class: "controls" }, size.element, rules.players, rules.goal, rules.ties),
      task.element,
      hint,
    );
    const tieRule = h("p", { class: "note" });
    const [first, ...rest] = parts.map((part) => part.element);
    fill(context.root, verdict, first, controls, rest, tieRule);

    let latest: object | undefined;
    let known: { key: string; survey: Survey; drawn?: true } | undefined;

    function show(survey: Survey, chosen: Answer | undefined, shown = parts): void {
      const choose = (n: number, continuous = false) =>
        context.set({ n: String(n) }, { continuous });
      const marked = chosenSize({ survey, chosen });
      const beyond =
        chosen &&
        chosen.n !== marked &&
        text.beyond(int(chosen.n), marked ? int(marked) : undefined);
      const { rules, period } = survey.status;
      const tiesMatter = rules.players > 2 && period !== null;
      fill(hint, beyond || text.linked, tiesMatter && text.tryRules);
      const [names, colours] = [patternNames(survey), patternColours(survey)];
      const scene = { context, text, survey, chosen, choose, names, colours };
      for (const part of shown) part.show(scene);
    }

    function announce(survey: Survey): void {
      const { status, cycle, searched } = survey;
      const found = status.period && cycle && { ...status.period, patterns: cycle.patterns.length };
      const { players, ties } = status.rules;
      fill(verdict, rich(found ? text.settles(players, found) : text.unsettled(players, searched)));
      fill(tieRule, context.text.tieRule(ties));
      rules.update(status.rules);
    }

    return {
      update() {
        const { options } = context;
        const { players, goal, ties, n } = options;
        latest = options;
        const key = JSON.stringify([players, goal, ties]);
        rules.update(known?.key === key ? known.survey.status.rules : undefined);
        size.set(n);
        task.run(async (ask) => {
          if (known?.key !== key) {
            known = { key, survey: await ask("survey", { players, goal, ties }) };
            announce(known.survey);
          }
          const { survey } = known;
          const answer = ask("answer", { players, goal, ties, n, call: survey.usual.call });
          if (!known.drawn) {
            const early = answer.catch(() => undefined);
            // The pictures further down take longer to draw than the whole page took to load.
            show(survey, undefined, parts.slice(0, 1));
            await afterPaint();
            const isMarked = await Promise.race([early, afterPaint()]);
            if (options !== latest) return;
            known.drawn = true;
            // The pictures do not wait for a size that is bad or slow.
            if (!isMarked) show(survey, undefined, parts.slice(1));
          }
          show(survey, await answer);
        });
      },
    };
  },
});
