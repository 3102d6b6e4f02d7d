/** Who is hit by each hidden number at a real table: after a call, and after a pass. */

import { sum } from "d3-array";
import { exactPercent } from "../../base/format.js";
import { clamp, range } from "../../base/numbers.js";
import { seatPaint } from "../../base/palette.js";
import {
  explanation,
  follow,
  Labels,
  mark,
  numberedSlots,
  On,
  padded,
  type Subject,
  scalesIn,
  shared,
} from "../../plot/index.js";
import type { SeatingStrips } from "../../solver/operations/seating.js";
import { Cells } from "../cells.js";
import type { AtTable } from "./either.js";
import {
  callReadout,
  exactly,
  loadOpening,
  type Opening,
  type OpeningOptions,
  roomForWeights,
  weighed,
} from "./opening.js";
import { seatingOf, tableRules } from "./table.js";

type Options = OpeningOptions & { call: number | undefined };
type Data = Opening & { strips: SeatingStrips | null };

/** The pixels for the legend, and for each strip with the words above it. */
const [LEGEND, ROW] = [80, 84];

/** The call on show, which is seat 1's own until the reader picks another, and what it leads to. */
function outcome({ data, options }: Subject<Options, Data>) {
  const { n, calls, strips, total, seating } = data;
  const call = clamp(options.call ?? calls[0] ?? 1, 1, n);
  const hits = strips?.after[call - 1] ?? [];
  const weightOn = (seat: number) =>
    sum(hits, (hit, at) => (hit === seat ? (seating.weights?.[at] ?? 1) : 0));
  const chances = seating.seats.map((_, seat) => exactPercent(weightOn(seat), total, 1));
  return { call, hits, chances };
}

export const stripAtTable: AtTable<Options, Data> = {
  load: async (ask, options) => ({
    ...(await loadOpening(ask, options)),
    strips: await ask("seatingStrips", { ...seatingOf(options), n: options.n }),
  }),
  title: ({ friends }) => friends.strip.title,
  height: (_, options) => LEGEND + ROW * (options.passes?.[0] ? 2 : 1) + roomForWeights(options),

  describe(subject) {
    const { data, text } = subject;
    const { common, figures, friends } = text;
    const { n, strips, seating } = data;
    const { call, hits, chances } = outcome(subject);
    const legend = chances.map((chance, seat) => ({
      label: common.labelled(common.seat(seat), chance),
      colour: seatPaint(seat),
    }));
    const passed = strips?.afterPass;
    return {
      rules: tableRules(text, seating, n),
      alt: strips ? friends.strip.alt(n, call, common.bySeat(chances)) : friends.strip.none,
      legend: strips ? legend : [],
      table: () => ({
        columns: [
          ...[figures.strip.hidden, friends.weights.column, figures.seatAxis],
          ...(passed ? [friends.strip.afterPass] : []),
        ],
        rows: hits.map((seat, at) => [
          ...[at + 1, seating.weights?.[at] ?? 1, common.seatTag(seat)],
          ...(passed ? [common.seatTag(passed[at] ?? 0)] : []),
        ]),
      }),
    };
  },

  draw(subject, box) {
    const { data, text } = subject;
    const { n, strips, passRisk, pass } = data;
    if (!strips) return explanation(box, text.friends.strip.none);
    const { call, hits } = outcome(subject);
    const { rest, lane } = weighed(box, data, text);
    const x = { band: shared(box, "numbers", [1, n]), widest: 56, align: 0.5 } as const;
    const y = {
      band: [0, strips.afterPass ? 1 : 0],
      widest: ROW,
      thickest: 36,
      align: 0.5,
    } as const;
    const scales = scalesIn(padded(rest, { top: 14, right: 2, bottom: -14, left: 2 }), { x, y });
    const numbers = mark(range(1, n), { x: (at) => at, y: 0, inset: [0, -3] });
    const passing = passRisk !== null && text.friends.passReadout(exactly(data, passRisk), pass);
    const marks = (
      <>
        {lane(scales.box, x)}
        <On scales={scales}>
          <Labels
            text={text.friends.strip.after(text.common.seatWithin(0), call)}
            y={0}
            side="above"
            dy={-20}
            colour="muted"
          />
          <Labels
            {...numbers}
            data={[call, ...numberedSlots(scales.x, range(1, n))]}
            text={String}
            side="above"
            colour={(at) => (at === call ? "ink" : "muted")}
            thin
          />
          <Cells hits={hits} y={0} />
          <Labels text={passing} y={1} side="above" colour="muted" />
          <Cells hits={strips.afterPass ?? []} y={1} />
        </On>
      </>
    );
    const describe = (at: number) => callReadout(data, at, text);
    return { marks, cursor: follow(scales, numbers, { option: "call", value: call, describe }) };
  },
};
