/** Why the period is the players times the usual call: once round the table is fair to everyone. */

import { clamp, range } from "../base/numbers.js";
import { seatPaint } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import { pick } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import {
  explanation,
  Facets,
  follow,
  Labels,
  mark,
  On,
  Rects,
  scalesIn,
  stacked,
  Within,
} from "../plot/index.js";
import type { Rules } from "../solver/types.js";
import { Cells, tally } from "./cells.js";
import { loadSurvey, seatColumns } from "./scene.js";

const OPTIONS = { ...rules(3), step: pick() };

export interface Lap {
  rules: Rules;
  call: number;
  /** What each seat's call takes out of play. There are none unless one call is proved to last. */
  blocks: number[][];
}

/** With more, the rows and their totals do not fit a phone. */
const MOST_PLAYERS = 5;

export const lap: Figure<typeof OPTIONS, Lap> = {
  name: "lap",
  options: OPTIONS,
  takes: ["names", "highlight"],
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
  hint: ({ figures }) => figures.lap.hint,
  height: () => 280,

  describe({ data: { rules, call, blocks }, text }) {
    const { lap: words, seatAxis, casesOf } = text.figures;
    return {
      rules: text.common.rules(rules),
      alt: blocks.length > 0 ? words.alt(rules.players, call) : words.none(MOST_PLAYERS),
      table: () => ({
        columns: [seatAxis, ...seatColumns(text, rules.players, casesOf)],
        rows: blocks.map((hits, seat) => [
          text.common.seatTag(seat),
          ...tally(hits, rules.players),
        ]),
      }),
    };
  },

  draw({ data: { rules, call, blocks }, options, text }, box) {
    const words = text.figures.lap;
    if (blocks.length === 0) return explanation(box, words.none(MOST_PLAYERS));
    const { players } = rules;
    const step = clamp(options.step ?? players, 1, players);
    const totals = (calls: number) => tally(blocks.slice(0, calls).flat(), players);

    const areas = stacked(box, { title: 20, rows: "rest", gap: 6, foot: 56 });
    const table = scalesIn(areas.rows, { y: { band: [1, players] } });
    const rows = mark(range(1, players), { y: (row) => row, margin: { top: 20, bottom: 4 } });
    const seats = { data: range(0, players - 1), x: (seat: number) => seat, colour: seatPaint };
    const bySeat = { band: [0, players - 1], widest: 56, align: 1 } as const;
    const counts = (values: number[], size: number) => (
      <Within x={[0.7, 1]} y={0} scales={{ x: bySeat }}>
        <Labels {...seats} text={(seat) => values[seat]} size={size} bold />
      </Within>
    );
    const row = (hits: number[], seat: number) => (
      <g opacity={seat < step ? undefined : 0.15}>
        <Labels
          text={words.calls(text.common.seat(seat), call)}
          anchor="start"
          side="above"
          size={13}
          colour={seatPaint(seat)}
          bold
        />
        <Within x={[0, 0.68]} y={0} scales={{ x: { band: [1, call], widest: 44 } }}>
          <Cells hits={hits} />
          <Rects x={call} inset={[0, -2]} outline weight={2} />
        </Within>
        {counts(tally(hits, players), 16)}
      </g>
    );
    const marks = (
      <On scales={table}>
        <Labels text={words.casesBySeat} anchor="end" side="above" colour="muted" />
        <Within x={[0.7, 1]} scales={{ x: bySeat, y: { band: [0, 0], widest: 18 } }}>
          <Labels {...seats} y={0} text={text.common.seat} shorter={(at) => [at + 1]} fit="all" />
          <Rects x={bySeat.band} y={0.5} inset={[0, 17]} colour="line" />
        </Within>
        <Facets {...rows} scales={{ y: { band: [0, 0], widest: 34 } }}>
          {(calls) => row(blocks[calls - 1] ?? [], calls - 1)}
        </Facets>
        <On scales={scalesIn(areas.foot, { y: { band: [0, 1], widest: 22, align: 0.5 } })}>
          <Rects colour="wash" />
          <Labels y={0} text={words.gone(step, call)} anchor="start" dx={8} size={14} bold />
          <Labels
            y={1}
            text={words.next(text.common.seat(step % players), step === players)}
            anchor="start"
            dx={8}
            size={13}
          />
          {counts(totals(step), 18)}
        </On>
      </On>
    );
    const describe = (calls: number) =>
      words.readout(calls, text.common.bySeat(totals(calls).map(String)), calls === players);
    // The rows that have faded show where the cursor is.
    const highlight = () => null;
    const cursor = follow(table, rows, { option: "step", value: step, describe, highlight });
    return { marks, cursor };
  },
};
