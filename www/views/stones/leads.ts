/** Ordered Nim: the lead as a path that crosses between the two players, pile by pile. */

import type { Exact } from "../../api/types.js";
import { stonesText } from "../../messages/stones.js";
import { reasonText } from "../../messages/stones-reasons.js";
import type { FigureSpec } from "../../plot/figure.js";
import { label } from "../../plot/marks.js";
import type { Leads } from "../../solver/operations/stones.js";
import { svg } from "../../ui/dom.js";
import type { Side, StonesContext } from "./options.js";

const ROW = 38;
const HEAD = 24;
const LANES = { you: 92, computer: 168 };
const COLOURS = { you: "c1", computer: "c2" };

export function leadsFigure(
  context: StonesContext,
  { ones, leads }: Leads,
  piles: Exact[],
  mover: Side,
): FigureSpec | undefined {
  if (leads.length === 0) return undefined;
  const text = reasonText[context.lang];
  const names = stonesText[context.lang];
  const rows = leads.map(({ pile, opener, plan }, row) => {
    const side: Side = (opener === "first") === (mover === "you") ? "you" : "computer";
    const [x, y] = [LANES[side], HEAD + (row + 0.5) * ROW];
    return { name: names.pile(pile), size: piles[pile] ?? 0, side, plan: text.plans[plan], x, y };
  });

  return {
    title: text.lead,
    caption: text.ones(ones),
    legend: ones > 0 ? [{ label: text.one, colour: "accent" }] : [],
    height: HEAD + ROW * rows.length,

    draw({ width, add }) {
      const band = { y: HEAD, height: ones * ROW };
      add(
        svg("rect", { ...band, width: Math.min(width, 310), class: "tint accent" }),
        svg("rect", { ...band, width: 3, class: "solid accent" }),
        svg("polyline", { points: rows.map(({ x, y }) => [x, y]).join(" "), class: "trace muted" }),
      );
      for (const side of ["you", "computer"] as const) {
        add(label(LANES[side], 10, names.sides[side], { class: `bold ${COLOURS[side]}` }));
      }
      for (const { name, size, side, plan, x, y } of rows) {
        add(
          label(10, y, name, { "text-anchor": "start", class: "muted" }),
          svg("circle", { cx: x, cy: y, r: 14, class: `solid ${COLOURS[side]}` }),
          label(x, y, size < 1000 ? String(size) : "…", { class: "paper bold" }),
          label(212, y, plan, { "text-anchor": "start" }),
        );
      }
      return undefined;
    },

    data: () => ({
      columns: [names.piles, text.size, text.opener, text.plan],
      rows: rows.map(({ name, size, side, plan }) => [name, size, names.sides[side], plan]),
    }),
  };
}
