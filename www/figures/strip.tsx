/** The recurrence by hand: a call leaves two smaller games, with every colour moved on one seat. */

import { clamp, range } from "../base/numbers.js";
import { seatPaint } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { pick, type Values, whole } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import {
  Arrows,
  explanation,
  follow,
  Labels,
  mark,
  numberedSlots,
  On,
  padded,
  Rects,
  type Subject,
  scalesIn,
  shared,
  Tint,
  Within,
} from "../plot/index.js";
import type { Output } from "../solver/client.js";
import { SteppedSlider } from "../ui/choices.js";
import { useText } from "../ui/text.js";
import { Cells, tally } from "./cells.js";

const OPTIONS = { ...rules(3), n: whole(7, { max: 100 }), call: pick() };
type Options = Values<typeof OPTIONS>;

type Data = Output<"strips">;
type StripSubject = Subject<Options, Data>;

/** The slider stops where a phone's cells get too narrow for their numbers. */
const SLIDER_UP_TO = 24;
const SEATS_IN_LEGEND = 8;
const SEATS_IN_KEY = 4;
/** The whole, and under it the parts. `figures.css` drops them by the same `widest`. */
const ROWS = { band: [0, 1], widest: 104, thickest: 36, align: 0.5 } as const;

function SizeSlider({ options, set }: Bound<Options>) {
  const { n } = options;
  return (
    <SteppedSlider
      name="n"
      label={useText().common.size}
      min={1}
      max={Math.max(n, SLIDER_UP_TO)}
      value={n}
      onChange={(n) => set({ n, call: undefined }, { continuous: true })}
    />
  );
}

/** The call on show, which is a best one until the reader picks another, and what it leads to. */
export function outcome({ data, options }: Omit<StripSubject, "text">) {
  const { strips, calls, rules, n } = data;
  const call = clamp(options.call ?? calls[0] ?? 1, 1, n);
  const hits = strips?.after[call - 1] ?? [];
  return { call, hits, counts: tally(hits, rules.players) };
}

/** `1 → 2   2 → 3   3 → 1`, in the seats' colours, under the whole. */
function Key({ players }: { players: number }) {
  const seat = (index: number) => <Tint colour={seatPaint(index)}>{index + 1}</Tint>;
  const shown = players <= SEATS_IN_KEY ? range(0, players - 1) : [0, 1, players - 1];
  const slots = mark(shown, { x: (from) => shown.indexOf(from) + 1 });
  const move = (from: number) => [seat(from), " → ", seat((from + 1) % players)];
  return (
    <Within y={0} scales={{ x: { band: [1, shown.length], widest: 62, align: 0.5 } }}>
      <Labels {...slots} text={move} side="below" dy={26} size={14} bold />
    </Within>
  );
}

export const strip: Figure<typeof OPTIONS, Data> = {
  name: "strip",
  options: OPTIONS,
  takes: ["names", "highlight", "notes"],
  inputs: [...RULE_NAMES, "n"],
  load: (ask, { players, goal, ties, n }) => ask("strips", { players, goal, ties, n }),
  Handle: SizeSlider,
  title: ({ figures }) => figures.strip.title,
  hint: ({ figures }) => figures.strip.hint,
  height: () => 270,

  describe(subject) {
    const { data, text } = subject;
    const words = text.figures.strip;
    const { call, hits, counts } = outcome(subject);
    const legend = counts.map((count, seat) => ({
      label: words.total(text.common.seat(seat), count),
      colour: seatPaint(seat),
    }));
    return {
      rules: `n = ${data.n} · ${text.common.rules(data.rules)}`,
      alt: data.strips
        ? words.alt(data.n, call, text.common.bySeat(counts.map(String)))
        : words.none,
      legend: data.strips ? legend.slice(0, SEATS_IN_LEGEND) : [],
      table: () => ({
        columns: [words.hidden, text.figures.seatAxis],
        rows: hits.map((seat, at) => [at + 1, text.common.seatTag(seat)]),
      }),
    };
  },

  draw(subject, box) {
    const { data, options, text } = subject;
    const words = text.figures.strip;
    const { strips, n, calls, rules } = data;
    if (!strips) return explanation(box, words.none);
    const { call, hits } = outcome(subject);
    const x = { band: shared(box, "numbers", [1, n]), widest: 56, align: 0.5 } as const;
    const scales = scalesIn(padded(box, { top: 10, right: 2, bottom: -8, left: 2 }), {
      x,
      y: ROWS,
    });
    const numbers = mark(range(1, n), { x: (at) => at, y: 0, inset: [0, -3] });
    const part = (first: number, last: number) => {
      const [size, middle] = [last - first + 1, (first + last) / 2];
      const name = { x: [first - 0.5, last + 0.5], y: 1, shorter: () => [size] } as const;
      return (
        <>
          <Rects x={[first, last]} y={0.5} inset={[2, -32]} colour="wash" />
          <Arrows from={[middle, 0.8]} to={[middle, 0.68]} head={7} colour="muted" weight={1.5} />
          {/* A new key starts the animation: the part drops out of the whole, and changes colour. */}
          <g class={options.call ? "splits" : undefined} key={`${n} ${call}`}>
            <Cells hits={strips.smaller[size] ?? []} first={first} y={1} />
            <g opacity={0}>
              <Cells hits={hits.slice(first - 1, last)} first={first} y={1} />
            </g>
          </g>
          <Labels {...name} text={words.part(size)} side="below" dy={4} colour="muted" />
        </>
      );
    };
    const marks = (
      <On scales={scales}>
        <Labels text={words.axis} y={0} side="above" dy={-24} colour="muted" />
        <Labels
          {...numbers}
          data={[call, ...numberedSlots(scales.x, range(1, n))]}
          text={String}
          side="above"
          bold={(at) => at === call}
          colour={(at) => (at === call ? "ink" : "muted")}
          thin
        />
        {call > 1 && part(1, call - 1)}
        {call < n && part(call + 1, n)}
        <Cells hits={hits} y={0} />
        <Labels text={n > 1 && words.movesOn} y={0} side="below" dy={6} />
        {n > 1 && <Key players={rules.players} />}
      </On>
    );

    const cases = (at: number) => tally(strips.after[at - 1] ?? [], rules.players)[0] ?? 0;
    const describe = (at: number) => {
      const tied = cases(at) === cases(calls[0] ?? 1) ? "tied" : "worse";
      const chance = words.cases(text.common.seatWithin(0), cases(at), n, rules.goal);
      return text.figures.risk.callReadout(String(at), chance, calls.includes(at) ? "best" : tied);
    };
    return { marks, cursor: follow(scales, numbers, { option: "call", value: call, describe }) };
  },
};
