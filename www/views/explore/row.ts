/** One exact row with all its best calls, and a table of the rows around it. */

import type { Solution } from "../../api/table.js";
import type { Context } from "../../element/view.js";
import type { ExploreText } from "../../messages/explore.js";
import type { Plan } from "../../solver/operations/explore.js";
import { button, textField } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { int, signed } from "../../ui/format.js";
import { table } from "../../ui/table.js";
import { Task } from "../../ui/task.js";
import { answerDetails } from "../odds/answer.js";

const PAGE = 8n;

export function rowPart(
  context: Context<{ row: string }>,
  text: ExploreText,
  onRow: (n: number) => void,
) {
  const field = textField({
    name: "row",
    label: text.goTo,
    onChange: (row) => context.set({ row }),
  });
  let current = 1n;
  const turn = (by: bigint) => () =>
    context.set({ row: String(current + by > 1n ? current + by : 1n) }, { continuous: true });
  const pager = [button(text.earlier, turn(-PAGE)), button(text.later, turn(PAGE))];
  const output = h("div", { class: "stack" });
  const task = new Task(context, output);
  const element = h(
    "div",
    { class: "part stack exact-row", hidden: true },
    h("div", { class: "controls" }, field.element, h("span", { class: "group" }, pager)),
    task.element,
    output,
  );

  function listing(rows: Solution[]): HTMLElement {
    const seats = rows[0]?.offsets.map((_, seat) => context.text.seat(seat)) ?? [];
    const cells = ({ n, offsets, calls, callCount }: Solution) => [
      BigInt(n) === current ? h("b", {}, int(n)) : n,
      ...offsets.map((offset) => signed(offset)),
      `${int(calls[0] ?? 1)}${callCount > 2 ? " …" : ""}`,
    ];
    return h(
      "div",
      { class: "stack tight" },
      h("p", { class: "title" }, text.rowsTitle),
      table(text.rowsTitle, ["n", ...seats, text.lowestCall], rows.map(cells)),
    );
  }

  /** Shows the option `row`, or else the last row of the plan. Without a plan it hides. */
  function show(plan: Plan | undefined): void {
    element.hidden = !plan;
    task.clear();
    if (!plan) return;
    const { rules } = plan.status;
    const { row } = context.options;
    field.set(row);
    field.input.placeholder = int(plan.n);
    task.run(async (ask) => {
      const n = await ask("row", { ...rules, row: row.trim() || plan.n });
      const answer = await ask("answer", { ...rules, n });
      const last = BigInt(answer.n);
      const sizes = Array.from(
        { length: Number(PAGE) },
        (_, index) => last - PAGE + 1n + BigInt(index),
      );
      const rows = await ask("solutions", {
        ...rules,
        sizes: sizes.filter((n) => n > 0),
        maxCalls: 1,
      });
      current = last;
      if (row.trim()) onRow(Number(last));
      fill(output, answerDetails(context, answer), listing(rows));
    });
  }

  return { element, show };
}
