/** Recomputes the thread's four-player rows, and shows each beside the published one. */

import type { Solution } from "../../api/table.js";
import type { Exact } from "../../api/types.js";
import type { Context } from "../../element/view.js";
import type { ExploreText } from "../../messages/explore.js";
import { proofText } from "../../messages/proof.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { int, signed } from "../../ui/format.js";
import { table } from "../../ui/table.js";
import { Task } from "../../ui/task.js";
import { agreement, thread } from "../thread.js";

export function threadCheck(context: Context, text: ExploreText): HTMLElement {
  const words = proofText[context.lang];
  const { rows } = thread.fourPlayers;
  const sizes = rows.map(({ n }) => n);
  const output = h("div", { class: "stack tight" });
  const task = new Task(context, output);
  const cell = ({ offsets, calls }: { offsets: number[]; calls: Exact[] }) => [
    h("div", {}, offsets.map((offset) => signed(offset)).join("\u00a0")),
    h("div", { class: "note" }, calls.map(int).join("; ")),
  ];

  const run = () =>
    task.run(async (ask) => {
      const solutions = await ask("solutions", { players: 4, ...thread.rules, sizes });
      const checked = rows.map((published, index) => {
        const ours = solutions[index] as Solution;
        // The thread mostly prints one call of a mirrored pair.
        const calls = new Set(published.calls.flatMap((call) => [call, published.n + 1 - call]));
        const sameCalls =
          calls.size === ours.callCount && ours.calls.every((call) => calls.has(Number(call)));
        return {
          published,
          ours,
          agrees: sameCalls && String(published.offsets) === String(ours.offsets),
        };
      });
      const cells = checked.map(({ published, ours, agrees }) => [
        [agreement(words, agrees), "\u00a0", int(published.n)],
        cell(published),
        cell(ours),
      ]);
      const agreeing = checked.filter(({ agrees }) => agrees).length;
      fill(
        output,
        h("p", { role: "status" }, h("b", {}, text.agreeing(agreeing, rows.length)), text.mirrors),
        table(text.checkTitle, ["n", words.published, words.recomputed], cells),
      );
    });

  return h(
    "div",
    { class: "part stack tight thread-check" },
    h("p", { class: "title" }, text.checkTitle),
    h(
      "p",
      { class: "note" },
      text.checkCaption(thread.author, thread.title, rows.length, int(sizes.at(-1) ?? 0)),
    ),
    h("div", {}, button(text.recompute(rows.length), run, { class: "primary" })),
    task.element,
    output,
  );
}
