/** Ordered Nim: who takes which stones, and the lead as a path between the two players. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { seatColour } from "../../base/palette.js";
import { cut } from "../../base/typeset.js";
import { pick } from "../../kit/options.js";
import type { Text } from "../../locales/index.js";
import {
  beside,
  Dots,
  follow,
  Labels,
  Line,
  mark,
  On,
  padded,
  Rects,
  scalesIn,
  stacked,
} from "../../plot/index.js";
import type { Position } from "./position.js";
import { reasonFigure, resized } from "./reason.js";

/** The most stones that are drawn of a pile, and the size that a tap gives a pile of 1. */
const [TALLEST, GROWN] = [6, 3];
/** The pixels for the players' names. */
const NAMES = 58;
const LANES = [0, 1];

/** The lane of the player to move, or of the other. In a game, the reader keeps the upper one. */
function laneOf(player: Position["winner"], { mover }: Position): number {
  return Number((player === "first") !== (mover === "you"));
}

function namesOf({ course }: Position, { stones }: Text, given: string[] = []): string[] {
  const { sides, winners } = stones;
  const usual = course.first ? [sides.you, sides.computer] : [winners.first, winners.second];
  return usual.map((name, lane) => given[lane] || name);
}

function rowsOf(data: Position<"lead">) {
  return data.reason.leads.map(({ pile, opener, plan }) => ({
    pile,
    plan,
    size: data.piles[pile] ?? 0,
    lane: laneOf(opener, data),
  }));
}

export const leads = reasonFigure({
  name: "leads",
  game: "ordered-nim",
  kinds: ["lead"],
  options: { pile: pick() },
  takes: ["names"],
  heights: { narrow: 286, wide: 286 },
  fact: ({ reason, course }, { stonesPlots }) => stonesPlots.ones(reason.ones, !course.misere),

  describe({ data, options, text }) {
    const { stones, stonesPlots: words } = text;
    const names = namesOf(data, text, options.names);
    return {
      legend: [{ label: words.one, colour: "accent", opacity: 0.25 }],
      table: () => ({
        columns: [stones.piles, words.size, words.opener, words.plan],
        rows: rowsOf(data).map(({ pile, size, lane, plan }) => [
          stones.pile(pile),
          size,
          names[lane] ?? "",
          words.plans[plan],
        ]),
      }),
    };
  },

  draw({ data, options, text }, box) {
    const { stones, stonesPlots: words } = text;
    const names = namesOf(data, text, options.names);
    const rows = rowsOf(data);
    const end = data.piles.length;
    const { margin, all } = beside(box, { margin: NAMES, all: "rest", edge: 6 });
    const areas = stacked(all, { heads: 20, heaps: "rest", plans: 24, title: 22, lanes: 72 });
    const x = { band: [0, end], widest: 84 } as const;
    const whole = scalesIn(all, { x });
    const piles = mark(range(0, end - 1), { x: (pile) => pile });
    const opened = mark(rows, { x: ({ pile }) => pile });

    const height = (pile: number) => Math.min(TALLEST, Number(data.piles[pile]));
    const heaps = rows.flatMap(({ pile, lane, plan }) =>
      range(0, height(pile) - 1).map((level) => {
        const isLeft = plan === "leaveOne" && level === 0;
        return { pile, level, taker: isLeft ? 1 - lane : lane };
      }),
    );
    const last = { pile: end, lane: laneOf(data.winner, data) };
    const path = mark([...rows, last], { x: ({ pile }) => pile, y: ({ lane }) => lane });
    const y = { band: [0, 1] } as const;
    const marks = (
      <>
        <On scales={whole}>
          <Rects
            data={rows.slice(0, data.reason.ones)}
            x={opened.x}
            colour="accent"
            opacity={0.12}
          />
        </On>
        <On scales={scalesIn(areas.heads, { x })}>
          <Labels
            {...piles}
            text={stones.pile}
            inset={[5, 0]}
            shorter={(pile) => [pile + 1]}
            fit="all"
            colour="muted"
          />
        </On>
        <On
          scales={scalesIn(padded(areas.heaps, { top: 20 }), {
            x,
            y: { domain: [-0.5, TALLEST - 0.5] },
          })}
        >
          <Dots
            data={heaps}
            x={({ pile }) => pile}
            y={({ level }) => level}
            colour={({ taker }) => seatColour(taker)}
            area={[60, 170]}
          />
          <Labels
            {...piles}
            y={(pile) => height(pile) - 0.5}
            side="above"
            text={(pile) => int(data.piles[pile] ?? 0)}
            shorter={() => ["…"]}
            size={14}
            smallest={10}
            bold
          />
        </On>
        <On scales={scalesIn(areas.plans, { x })}>
          <Labels
            {...opened}
            inset={[2, 0]}
            text={({ plan }) => words.plans[plan]}
            shorter={({ plan }) => [words.shortPlans[plan], ""]}
            smallest={9}
            fit="all"
            colour={({ lane }) => seatColour(lane)}
          />
        </On>
        <On scales={scalesIn({ ...areas.title, left: box.left })}>
          <Labels text={words.holdsLead} anchor="start" colour="muted" />
        </On>
        <On scales={scalesIn({ ...areas.lanes, left: margin.left, width: NAMES }, { y })}>
          <Labels
            data={LANES}
            y={(lane) => lane}
            text={(lane) => cut(names[lane] ?? "", NAMES)}
            anchor="start"
            colour={seatColour}
            bold
          />
        </On>
        <On scales={{ ...scalesIn(areas.lanes, { x, y }), outer: box }}>
          {LANES.map((lane) => (
            <Line data={[-0.4, end]} x={(at) => at} y={lane} colour="line" />
          ))}
          <Line {...path} colour="muted" weight={2} />
          <Dots {...path} data={rows} colour={({ lane }) => seatColour(lane)} area={[50, 130]} />
          <Dots {...path} data={[last]} shape="star" colour={seatColour(last.lane)} area={170} />
          <Labels
            {...path}
            data={[last]}
            dy={-19}
            text={words.wins}
            colour={seatColour(last.lane)}
            bold
          />
        </On>
      </>
    );
    const cursor = follow(whole, piles, {
      option: "pile",
      key: (pile) => pile + 1,
      press: (pile) => ({
        ...resized(data, pile, data.piles[pile] === 1 ? GROWN : 1),
        pile: pile + 1,
      }),
      describe(pile) {
        const row = rows.find((row) => row.pile === pile);
        const what = row ? words.opens[row.plan](names[row.lane] ?? "") : words.emptyPile;
        return text.common.labelled(stones.pile(pile), what);
      },
      highlight: "band",
    });
    return { marks, cursor, note: words.takers };
  },
});
