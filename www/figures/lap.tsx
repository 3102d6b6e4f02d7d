/** Why the period is the players times the usual call: once round the table is fair to everyone. */

import { clamp, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import { pick } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { explanation } from "../plot/explanation.js";
import { Fill, Label, Outline } from "../plot/marks.js";
import { rectanglePath } from "../plot/shapes.js";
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
const HEAD = 20;
const FOOT = 62;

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

    const column = Math.min(56, box.width / 3.3 / players);
    const columnX = (seat: number) => box.width - (players - seat - 0.5) * column;
    const width = Math.min(box.width - players * column - 10, 44 * call);
    const pitch = (box.height - HEAD - FOOT) / players;
    const rowTop = (row: number) => box.top + HEAD + row * pitch;
    const foot = rowTop(players) + 4;
    const height = Math.min(34, pitch - 24);
    const counts = (values: number[], y: number, size: number) =>
      values.map((count, seat) => (
        <Label x={columnX(seat)} y={y} size={size} colour={seatColour(seat)} bold>
          {count}
        </Label>
      ));

    const marks = (
      <>
        <Label x={box.width} y={box.top + 8} anchor="end" colour="muted">
          {words.casesBySeat}
        </Label>
        {range(0, players - 1).map((seat) => (
          <Label x={columnX(seat)} y={rowTop(0) + 8} colour={seatColour(seat)}>
            {column > 44 ? text.common.seat(seat) : seat + 1}
          </Label>
        ))}
        <Outline d={`M${columnX(-0.5)},${rowTop(0) + 18}H${box.width}`} colour="line" />
        {blocks.map((hits, row) => {
          const top = rowTop(row) + 20;
          return (
            <g opacity={row < step ? undefined : 0.15}>
              <Label x={0} y={top - 11} anchor="start" size={13} colour={seatColour(row)} bold>
                {words.calls(row, call)}
              </Label>
              <Cells hits={hits} box={{ left: 0, top, width, height }} />
              <Outline
                d={rectanglePath([width - width / call, top], [width, top + height], [0, -2])}
                weight={2}
              />
              {counts(tally(hits, players), top + height / 2, 16)}
            </g>
          );
        })}
        <Fill d={rectanglePath([0, foot], [box.width, foot + FOOT - 6], [0, 0])} colour="wash" />
        <Label x={8} y={foot + 18} anchor="start" size={14} bold>
          {words.gone(step, call)}
        </Label>
        <Label x={8} y={foot + 40} anchor="start" size={13}>
          {words.next(step % players)}
        </Label>
        {counts(totals(step), foot + 18, 18)}
      </>
    );
    return {
      marks,
      cursor: {
        min: 1,
        max: players,
        rowStep: 1,
        value: step,
        pick: (step) => ({ step }),
        at: (_, y) => (y - rowTop(0)) / pitch + 0.5,
        describe: (calls) =>
          words.readout(calls, text.common.list(totals(calls).map(String)), calls === players),
        // The rows that have faded show where it is.
        mark: () => null,
      },
    };
  },
};
