/** Millions of rows for any rules, drawn as they arrive. */

import { defineView } from "../../element/view.js";
import { exploreText } from "../../messages/explore.js";
import type { Plan } from "../../solver/operations/explore.js";
import type { Status } from "../../solver/operations/table.js";
import { button, textField } from "../../ui/controls.js";
import { fill, h, rich } from "../../ui/dom.js";
import { int, megabytes } from "../../ui/format.js";
import { DEFAULT_RULES, rulesControls } from "../../ui/rules.js";
import { Task } from "../../ui/task.js";
import { thread } from "../thread.js";
import { usedCalls } from "./calls.js";
import { DensityPlot } from "./density.js";
import styles from "./explore.css?inline";
import { threadCheck } from "./published.js";
import { rowPart } from "./row.js";

const PRESETS = {
  four: { players: "4", n: int(thread.fourPlayers.rows.at(-1)?.n ?? 1) },
  five: { players: "5", n: "200,000" },
  six: { players: "6", n: "300,000" },
  eight: { players: "8", n: "100,000" },
};

export const explore = defineView({
  defaults: { players: "4", n: "100,000", ...DEFAULT_RULES, seat: "", row: "", zoom: "" },
  styles,

  create(context) {
    const text = exploreText[context.lang];
    const rules = rulesControls(context);
    const size = textField({
      name: "n",
      label: text.upTo,
      live: false,
      onChange: (n) => context.set({ n, row: "", zoom: "" }),
    });
    const presets = Object.entries(PRESETS).map(([name, preset]) =>
      button(text.presets[name as keyof typeof PRESETS], () =>
        context.set({ ...preset, ...DEFAULT_RULES, seat: "", row: "", zoom: "" }),
      ),
    );
    const verdict = h("p", { class: "verdict" });
    const plot = new DensityPlot(context, text);
    const calls = h("div", { class: "stack tight" });
    const row = rowPart(context, text, (n) => plot.mark(n));
    const task = new Task(context);
    fill(
      context.root,
      h("div", { class: "tools" }, presets),
      h("div", { class: "controls" }, rules.players, size.element, rules.goal, rules.ties),
      h("div", { class: "stack tight" }, verdict, task.element),
      plot.element,
      h("div", { class: "columns" }, plot.spread.element, calls),
      row.element,
      threadCheck(context, text),
    );

    /** The options of the table on screen, and its plan, cut to the rows it has once work ends. */
    let shown: string | undefined;
    let reached: Plan | undefined;
    let attempts = 0;

    function announce({ period, reach }: Status, plan: Plan): void {
      const searched = Math.min(reach, Number(plan.n));
      fill(verdict, rich(period ? text.proved(period, plan.last) : text.unproved(searched)));
    }

    function compute(): void {
      const { players, goal, ties, n } = context.options;
      task.run(async (ask) => {
        const attempt = ++attempts;
        reached = undefined;
        fill(verdict);
        fill(calls);
        plot.clear();
        row.show(undefined);
        const plan = await ask("plan", { players, goal, ties, n });
        const input = { ...plan.status.rules, n: plan.n };
        let rows = Math.min(plan.status.reach, plan.last);
        const report = () =>
          fill(verdict, text.computed(int(rows), int(plan.n), megabytes(plan.bytes)));
        rules.update(plan.status.rules);
        report();
        plot.start(plan);
        try {
          const status = await ask("extend", input, (progress) => {
            rows = Math.min(progress.rows, plan.last);
            report();
            plot.refresh();
          });
          reached = plan;
          announce(status, plan);
        } finally {
          // A table that was stopped, or ran out of memory, still has rows to look at.
          if (attempt === attempts) {
            reached ??= { ...plan, n: rows };
            plot.refresh();
            row.show(reached);
          }
        }
        fill(calls, usedCalls(text, await ask("usedCalls", input), plan.n));
      });
    }

    return {
      update() {
        const { players, goal, ties, n } = context.options;
        const key = JSON.stringify([players, goal, ties, n]);
        size.set(n);
        if (key === shown) {
          plot.show();
          row.show(reached);
          return;
        }
        shown = key;
        rules.update();
        compute();
      },
    };
  },
});
