/** Why the period is the players times the usual call: once round the table is fair to everyone. */

import { clamp, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import { pick } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import {
  explanation,
  Facets,
  follow,
  Label,
  Labels,
  mark,
  On,
  padded,
  Rects,
  scalesIn,
  stacked,
  Within,
} from "../plot/index.js";
import type { Rules } from "../solver/types.js";
import { Cells, tally } from "./cells.js";
import { loadSurvey } from "./scene.js";

const OPTIONS = { ...rules(3), step: pick() };

export interface Lap {
  rules: Rules;
  call: number;
  /** What each seat's call takes out of play. There are none unless one call is proved to last. */
  blocks: number[][];
}

/** With more, the rows and their totals do not fit a phone. */
const MOST_PLAYERS = 5;
/** The shares of the width for a row's cells, and for the seats' columns. */
const SHARES = { cells: [0, 0.68], columns: [0.7, 1] } as const;

export const lap: Figure<typeof OPTIONS, Lap> = {
  name: "lap",
  options: OPTIONS,
  inputs: RULE_NAMES,
  async load(ask, options) {
    const { status, usual } = await loadSurvey(ask, options);
    const { rules } = status;
    const drawn = usual.orbits && rules.players <= MOST_PLAYERS;
    const strips = drawn && (await ask("strips", { ...rules, n: usual.call })).strips;
    return { rules, call: usual.call, blocks: strips ? strips.lap : [] };
  },
  title: ({ figures }) => figures.lap.title,
  caption: ({ figures }) => figures.lap.caption,
  height: () => 280,

  describe({ data: { rules, call, blocks }, text }) {
    const { lap: words, seatAxis, casesOf } = text.figures;
    const seats = range(0, rules.players - 1);
    return {
      rules: text.common.rules(rules),
      alt: blocks.length > 0 ? words.alt(rules.players, call) : words.none(MOST_PLAYERS),
      table: () => ({
        columns: [seatAxis, ...seats.map(casesOf)],
        rows: blocks.map((hits, seat) => [seat + 1, ...tally(hits, rules.players)]),
      }),
    };
  },

  draw({ data: { rules, call, blocks }, options, text }, box) {
    const words = text.figures.lap;
    if (blocks.length === 0) return explanation(box, words.none(MOST_PLAYERS));
    const { players } = rules;
    const step = clamp(options.step ?? players, 1, players);
    const totals = (calls: number) => tally(blocks.slice(0, calls).flat(), players);

    const seats = { data: range(0, players - 1), x: (seat: number) => seat, colour: seatColour };
    const bySeat = { band: [0, players - 1], widest: 56, align: 1 } as const;
    const columns = { x: SHARES.columns, scales: { x: bySeat } };
    const counts = (values: number[], size: number) => (
      <Within {...columns} y={0}>
        <Labels {...seats} text={(seat) => values[seat]} size={size} bold />
      </Within>
    );

    const areas = stacked(box, { title: 18, head: 20, rows: "rest", foot: 56 });
    const table = scalesIn(padded(areas.rows, { top: -18, bottom: 6 }), {
      y: { band: [1, players] },
    });
    const rows = mark(range(1, players), { y: (row) => row, margin: { top: 20, bottom: 4 } });
    const row = (calls: number, hits = blocks[calls - 1] ?? []) => (
      <g opacity={calls <= step ? undefined : 0.15}>
        <Label anchor="start" side="above" size={13} colour={seatColour(calls - 1)} bold>
          {words.calls(calls - 1, call)}
        </Label>
        <Within x={SHARES.cells} y={0} scales={{ x: { band: [1, call], widest: 44 } }}>
          <Cells hits={hits} />
          <Rects x={call} inset={[0, -2]} outline weight={2} />
        </Within>
        {counts(tally(hits, players), 16)}
      </g>
    );
    const marks = (
      <>
        <Label anchor="end" side="top" colour="muted">
          {words.casesBySeat}
        </Label>
        <On scales={scalesIn(areas.head)}>
          <Within {...columns}>
            <Labels {...seats} text={text.common.seat} shorter={(seat) => [seat + 1]} fit="all" />
            <Rects x={bySeat.band} y={0} least={1} colour="line" />
          </Within>
        </On>
        <On scales={table}>
          <Facets {...rows} scales={{ y: { band: [0, 0], widest: 34 } }}>
            {row}
          </Facets>
        </On>
        <On scales={scalesIn(areas.foot, { y: { band: [0, 1], widest: 22, align: 0.5 } })}>
          <Rects colour="wash" />
          <Label y={0} dx={8} anchor="start" size={14} bold>
            {words.gone(step, call)}
          </Label>
          <Label y={1} dx={8} anchor="start" size={13}>
            {words.next(step % players)}
          </Label>
          {counts(totals(step), 18)}
        </On>
      </>
    );
    return {
      marks,
      cursor: follow(table, rows, {
        option: "step",
        value: step,
        describe: (calls) =>
          words.readout(calls, text.common.list(totals(calls).map(String)), calls === players),
        // The rows that have faded show where it is.
        highlight: () => null,
      }),
    };
  },
};
