/** Where should I sit, and what should I call? */

import { defineView } from "../../element/view.js";
import { oddsText } from "../../messages/odds.js";
import { textField } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { DEFAULT_RULES, rulesControls } from "../../ui/rules.js";
import { Task } from "../../ui/task.js";
import { answerPanel } from "./answer.js";
import { RiskPlot } from "./risk.js";

export const odds = defineView({
  defaults: { players: "3", n: "100", ...DEFAULT_RULES, zoom: "" },

  create(context) {
    const rules = rulesControls(context);
    const size = textField({
      name: "n",
      label: context.text.size,
      onChange: (n) => context.set({ n, zoom: "" }),
    });
    const summary = h("div", { class: "stack", "aria-live": "polite" });
    const plot = new RiskPlot(context, oddsText[context.lang]);
    const output = h("div", { class: "stack" }, summary, plot.element);
    const task = new Task(context, output);
    const controls = h(
      "div",
      { class: "controls" },
      rules.players,
      size.element,
      rules.goal,
      rules.ties,
    );
    fill(context.root, controls, task.element, output);

    return {
      update() {
        const { options } = context;
        rules.update();
        size.set(options.n);
        task.run(async (ask) => {
          const answer = await ask("answer", options);
          await plot.load(ask, answer);
          rules.update(answer.status.rules);
          fill(summary, answerPanel(context, answer));
        });
      },
    };
  },
});
