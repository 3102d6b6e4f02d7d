/** Each size that the proof compares with the one a period later. */

import type { Context } from "../../element/view.js";
import { proofText } from "../../messages/proof.js";
import { drawAxes } from "../../plot/axes.js";
import type { FigureSpec } from "../../plot/figure.js";
import { CROSS, dots, label } from "../../plot/marks.js";
import type { Survey } from "../../solver/operations/survey.js";
import { svg } from "../../ui/dom.js";
import { int, signed } from "../../ui/format.js";

export function checkedRange(
  context: Context,
  { status, cycle, counts }: Survey,
): FigureSpec | undefined {
  if (!status.period || !cycle) return undefined;
  const text = proofText[context.lang];
  const { start, period } = status.period;
  const last = 2 * start + period;
  const sizes = Array.from({ length: last + 1 }, (_, n) => n);
  const mismatches = new Set(cycle.mismatches);
  const offsets = (n: number) =>
    `(${counts[n]?.map((count) => signed(status.rules.players * count - n)).join(", ")})`;

  return {
    title: text.rangeTitle(period),
    rules: context.text.rules(status.rules),
    legend: [
      { label: text.equal, colour: "good", mark: 0 },
      { label: text.different, colour: "accent", mark: CROSS },
    ],
    height: 160,
    draw(surface) {
      const axes = drawAxes(surface, {
        x: { label: context.text.size, domain: [-0.5, last + 0.5] },
        y: {
          label: text.rangeAxis(period),
          domain: [-0.5, 2],
          ticks: [0, 1],
          format: (row) => (row ? "=" : "≠"),
        },
      });
      const { top, height, left, width } = axes.box;
      const x = axes.x(start - 0.5);
      const row = (equal: boolean) =>
        sizes
          .filter((n) => mismatches.has(n) !== equal)
          .map((n) => [axes.x(n), axes.y(Number(equal))] as const);
      const area = last > 100 ? 16 : 50;
      surface.add(
        svg("rect", { class: "tint good", x, y: top, width: left + width - x, height }),
        label((x + left + width) / 2, top + 13, `${int(start)} ≤ n ≤ ${int(last)}`, {
          class: "bold",
        }),
        dots(0, "good", row(true), area),
        dots(CROSS, "accent", row(false), area),
      );
      return {
        min: 0,
        max: last,
        at: (x) => axes.x.invert(x),
        mark: (n) => axes.vertical(n),
        describe: (n) => `a(${n}) = ${offsets(n)}, a(${n + period}) = ${offsets(n + period)}`,
      };
    },
    data: () => ({
      columns: ["n", "a(n)", `a(n + ${period})`, text.equal],
      rows: sizes.map((n) => [n, offsets(n), offsets(n + period), Number(!mismatches.has(n))]),
    }),
  };
}
