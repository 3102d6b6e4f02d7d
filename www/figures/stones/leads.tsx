/** Ordered Nim: the lead as a path that crosses between the two players, pile by pile. */

import { range } from "../../base/numbers.js";
import type { Text } from "../../locales/index.js";
import {
  Discs,
  Labels,
  Line,
  mark,
  On,
  padded,
  Rects,
  scalesIn,
  Within,
} from "../../plot/index.js";
import { type Position, reasonFigure, type Side } from "./position.js";
import { RULE_OPTIONS } from "./setup.js";

/** In pixels: a pile's row, and the room for the legend and the players' names. */
const [ROW, HEAD] = [38, 50];
const SIDES: Side[] = ["you", "computer"];
const COLOURS = { you: "c1", computer: "c2" } as const;

function rowsOf({ reason, piles, mover }: Position<"lead">, { stonesPlots }: Text) {
  return reason.leads.map(({ pile, opener, plan }) => {
    const side: Side = (opener === "first") === (mover === "you") ? "you" : "computer";
    return { pile, size: piles[pile] ?? 0, side, plan: stonesPlots.plans[plan] };
  });
}

export const leads = reasonFigure({
  name: "leads",
  game: "ordered-nim",
  kind: "lead",
  options: { misere: RULE_OPTIONS.misere },
  title: ({ stonesPlots }) => stonesPlots.lead,
  fact: ({ reason }, { stonesPlots }) => stonesPlots.ones(reason.ones),
  height: (_, __, data) => HEAD + ROW * (data?.piles.length ?? 6),

  describe(data, text) {
    const { stones, stonesPlots: words } = text;
    return {
      legend: [{ label: words.one, colour: "accent" }],
      table: () => ({
        columns: [stones.piles, words.size, words.opener, words.plan],
        rows: rowsOf(data, text).map(({ pile, size, side, plan }) => [
          stones.pile(pile),
          size,
          stones.sides[side],
          plan,
        ]),
      }),
    };
  },

  draw({ data, text }, box) {
    const { stones } = text;
    const last = data.piles.length - 1;
    const lane = (side: Side) => SIDES.indexOf(side);
    const path = mark(rowsOf(data, text), { x: ({ side }) => lane(side), y: ({ pile }) => pile });
    const ones = mark(path.data.slice(0, data.reason.ones), { y: path.y });
    const y = { band: [0, last], widest: ROW } as const;
    const table = padded({ ...box, width: Math.min(box.width, 310) }, { top: 24 });
    const marks = (
      <On scales={scalesIn(table, { y })}>
        <Rects {...ones} colour="accent" opacity={0.12} />
        <Rects {...ones} x={0.005} least={3} colour="accent" />
        <Labels
          data={range(0, last)}
          y={(pile) => pile}
          text={stones.pile}
          anchor="start"
          dx={10}
          colour="muted"
        />
        <Within margin={{ left: 54 }} scales={{ x: { band: [0, 1], widest: 76 }, y }}>
          <Labels
            data={SIDES}
            x={lane}
            side="above"
            dy={-3}
            text={(side) => stones.sides[side]}
            colour={(side) => COLOURS[side]}
            bold
          />
          <Line {...path} colour="muted" weight={2} />
          <Discs {...path} text={({ size }) => String(size)} colour={({ side }) => COLOURS[side]} />
          <Labels {...path} x={1} side="right" text={({ plan }) => plan} />
        </Within>
      </On>
    );
    return { marks };
  },
});
