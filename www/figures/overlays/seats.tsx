/** Each seat's chance under two sets of options, as a pair of bars. */

import { int, percentTicks } from "../../base/format.js";
import { clamp, range } from "../../base/numbers.js";
import { playersOf } from "../../kit/seating.js";
import type { WriterOptions } from "../../kit/writer/options.js";
import {
  type Bar,
  Chart,
  follow,
  Guides,
  Labels,
  layOut,
  mark,
  Rects,
  Tint,
} from "../../plot/index.js";
import { PALE } from "../../plot/legend.js";
import type { Overlay, Side } from "../../plot/overlay.js";
import { mapPair } from "../../plot/pair.js";
import { isSeated } from "../friends/either.js";
import type { Opening } from "../friends/opening.js";
import { barsAtTable } from "../friends/seats.js";
import type { TableOptions } from "../friends/table.js";
import { type Answer, seatBars } from "../seats.js";
import { against, axisOf, stripesOf } from "./keys.js";

type Options = TableOptions & Partial<WriterOptions> & { seat: number | undefined };
type Data = Answer | Opening;

/** The pixels for the legend and the axes, and for a seat's two bars. */
const [AROUND, SEAT] = [106, 52];
const HEIGHTS = [250, 560] as const;
/** As shares of a seat's slot: a bar, and the gap between the two. */
const [THICKNESS, GAP] = [0.36, 0.05];

function barsOf({ data, text }: Side<Options, Data>) {
  return isSeated<Opening>(data) ? barsAtTable(data, text) : seatBars(data, text);
}

export const seatsOverlay: Overlay<Options, Data> = {
  pick: "seat",
  height: (_, sets) => clamp(AROUND + SEAT * Math.max(...sets.map(playersOf)), ...HEIGHTS),

  legend: (sides) =>
    sides.map(({ label, options }, side) => ({
      label,
      colour: "muted",
      stripes: stripesOf(playersOf(options), options.highlight),
      hollow: side === 1,
    })),

  draw(sides, box) {
    const [{ text }] = sides;
    const { common, figures } = text;
    const sets = mapPair(sides, barsOf);
    const all = sets.flat();
    const seats = range(1, Math.max(sets[0].length, sets[1].length));
    const fair = [...new Set(sets.map(({ length }) => 1 / length))];
    const goals = mapPair(sides, ({ options }) => options.goal);
    const axes = layOut(box, {
      x: {
        label: axisOf(goals, common.chance, text.friends.chance),
        domain: [0, Math.max(...all.map(({ chance }) => chance))],
        format: percentTicks,
      },
      y: { label: "", band: [1, seats.length], format: (seat) => common.seat(seat - 1) },
      beside: all.map(({ value }) => value.join("")),
    });
    const step = axes.y.band?.step ?? 0;
    const [first, second] = mapPair(sets, (bars, side) =>
      mark(bars, {
        x: ({ chance }) => [0, chance],
        y: (bar) => bars.indexOf(bar) + 1 + ((side ? 1 : -1) * (THICKNESS + GAP)) / 2,
        inset: [0, step * (1 - THICKNESS)],
        least: 1,
      }),
    );
    const colour = (bar: Bar) => bar.colour;
    const value = ({ value: [bold, plain] }: Bar) => [<Tint bold>{bold}</Tint>, plain];
    const labels = { class: "value", text: value, side: "right", halo: true } as const;
    const marks = (
      <Chart axes={axes} grid={false}>
        <Guides x={fair} colour="muted" dashed />
        <Labels data={fair} text={figures.fairShare} x={Number} side="above" colour="muted" thin />
        <Rects {...first} colour={colour} />
        <Rects {...second} colour={colour} opacity={PALE} />
        <Rects {...second} colour={colour} outline weight={1.5} />
        {step * (THICKNESS + GAP) >= 12 &&
          [first, second].map((bars) => <Labels {...bars} {...labels} />)}
      </Chart>
    );
    const describe = (seat: number) =>
      common.labelled(
        common.seat(seat - 1),
        against(
          mapPair(sets, (bars) => bars[seat - 1]?.exact),
          text,
        ),
      );
    const sizes = mapPair(sides, ({ data }) => int(data.n));
    return {
      marks,
      note: sizes[0] === sizes[1] ? figures.seats.note(sizes[0]) : undefined,
      cursor: follow(axes, mark(seats, { y: Number }), {
        option: "seat",
        describe,
        highlight: (seat) => <Rects y={seat} colour="muted" opacity={0.15} />,
      }),
    };
  },
};
