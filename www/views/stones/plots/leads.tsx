/** Ordered Nim: the lead as a path that crosses between the two players, pile by pile. */

import type { Text } from "../../../locales/index.js";
import { Dots, Label, Line, On, Rects } from "../../../plot/marks.js";
import { linear, pixels } from "../../../plot/scales.js";
import type { Side } from "../options.js";
import type { Position } from "../position.js";
import type { Diagram, ReasonOf } from "./diagram.js";

const ROW = 38;
/** Room for the legend and the players' names. */
const HEAD = 50;
const LANES = { you: 92, computer: 168 };
const COLOURS = { you: "c1", computer: "c2" } as const;

export function leads(
  { ones, leads }: ReasonOf<"lead">,
  { piles, mover }: Position,
  text: Text,
): Diagram {
  const { stones, stonesPlots: words } = text;
  const rows = leads.map(({ pile, opener, plan }) => {
    const side: Side = (opener === "first") === (mover === "you") ? "you" : "computer";
    return { pile, size: piles[pile] ?? 0, side, plan: words.plans[plan] };
  });
  type Row = (typeof rows)[number];
  const at = {
    x: ({ side }: Row) => LANES[side],
    y: ({ pile }: Row) => pile,
  };
  return {
    title: words.lead,
    caption: words.ones(ones),
    legend: [{ label: words.one, colour: "accent" }],
    height: HEAD + ROW * piles.length,
    draw: (box) => (
      <On scales={{ ...pixels(box), y: linear([-0.5, 0.5], [box.top + 24, box.top + 24 + ROW]) }}>
        {[3, Math.min(box.width, 310)].map((width) => (
          <Rects
            data={rows.slice(0, ones)}
            x={() => [0, width]}
            y={({ pile }) => [pile - 0.5, pile + 0.5]}
            colour="accent"
            opacity={width > 3 ? 0.12 : 1}
          />
        ))}
        <Line data={rows} {...at} colour="muted" weight={2} />
        {(["you", "computer"] as const).map((side) => (
          <>
            <Label x={LANES[side]} y={-0.85} bold colour={COLOURS[side]}>
              {stones.sides[side]}
            </Label>
            <Dots
              data={rows.filter((row) => row.side === side)}
              {...at}
              area={620}
              colour={COLOURS[side]}
            />
          </>
        ))}
        {piles.map((_, pile) => (
          <Label x={10} y={pile} anchor="start" colour="muted">
            {stones.pile(pile)}
          </Label>
        ))}
        {rows.map(({ pile, size, side, plan }) => (
          <>
            <Label x={LANES[side]} y={pile} bold colour="paper">
              {size < 1000 ? String(size) : "…"}
            </Label>
            <Label x={212} y={pile} anchor="start">
              {plan}
            </Label>
          </>
        ))}
      </On>
    ),
    table: () => ({
      columns: [stones.piles, words.size, words.opener, words.plan],
      rows: rows.map(({ pile, size, side, plan }) => [
        stones.pile(pile),
        size,
        stones.sides[side],
        plan,
      ]),
    }),
  };
}
