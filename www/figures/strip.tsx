/** The recurrence by hand: a call leaves two smaller games, with every colour moved on one seat. */

import { clamp, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import type { Figure } from "../kit/figure.js";
import type { Bound } from "../kit/host.js";
import { pick, type Values, whole } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { explanation } from "../plot/explanation.js";
import { Fill, Label, Outline, Ring, Tint } from "../plot/marks.js";
import type { Subject } from "../plot/plot.js";
import type { Box } from "../plot/scales.js";
import { boxPath, rectanglePath } from "../plot/shapes.js";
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
const CELL = { width: 56, height: 36 };
/** How far the parts lie below the whole. `figures.css` moves them by the same distance. */
const DROP = 104;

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

/** `1 → 2   2 → 3   3 → 1`, in the seats' colours. */
function Key({ players, x, y }: { players: number; x: number; y: number }) {
  const seat = (index: number) => <Tint colour={seatColour(index)}>{index + 1}</Tint>;
  const shown = players <= SEATS_IN_KEY ? range(0, players - 1) : [0, 1, players - 1];
  return (
    <>
      {shown.map((from, at) => (
        <Label x={x + 62 * (at - (shown.length - 1) / 2)} y={y} size={14} bold>
          {seat(from)} → {seat((from + 1) % players)}
        </Label>
      ))}
    </>
  );
}

export const strip: Figure<typeof OPTIONS, Data> = {
  name: "strip",
  options: OPTIONS,
  inputs: [...RULE_NAMES, "n"],
  load: (ask, { players, goal, ties, n }) => ask("strips", { players, goal, ties, n }),
  Handle: SizeSlider,
  title: ({ figures }) => figures.strip.title,
  caption: ({ figures }) => figures.strip.caption,
  height: () => 270,

  describe(subject) {
    const { data, text } = subject;
    const words = text.figures.strip;
    const { call, hits, counts } = outcome(subject);
    const legend = counts.map((count, seat) => ({
      label: words.total(seat, count),
      colour: seatColour(seat),
    }));
    return {
      rules: `n = ${data.n} · ${text.common.rules(data.rules)}`,
      alt: data.strips ? words.alt(data.n, call, text.common.list(counts.map(String))) : words.none,
      legend: data.strips ? legend.slice(0, SEATS_IN_LEGEND) : [],
      table: () => ({
        columns: [words.hidden, text.figures.seatAxis],
        rows: hits.map((seat, at) => [at + 1, seat + 1]),
      }),
    };
  },

  draw(subject, box) {
    const { data, options, text } = subject;
    const words = text.figures.strip;
    const { strips, n, calls, rules } = data;
    if (!strips) return explanation(box, words.none);
    const { call, hits } = outcome(subject);
    const pitch = Math.min(CELL.width, (box.width - 4) / n);
    const middle = box.left + box.width / 2;
    const left = middle - (n * pitch) / 2;
    const top = box.top + 46 + Math.max(0, box.height - 220) / 2;
    const cells = (first: number, count: number, drop = 0): Box => ({
      left: left + (first - 1) * pitch,
      top: top + drop,
      width: count * pitch,
      height: CELL.height,
    });
    const centre = (number: number) => left + (number - 0.5) * pitch;
    const every = pitch >= 18 ? 1 : 5;
    const numbered = range(1, n).filter(
      (at) => at === call || (at % every === 0 && Math.abs(at - call) * pitch >= 18),
    );

    const part = (first: number, size: number) => {
      const [whole, own] = [cells(first, size), cells(first, size, DROP)];
      const [x, bottom] = [own.left + own.width / 2, own.top + own.height];
      const [from, to] = [own.top - 3, own.top - 15];
      const name = words.part(size);
      return (
        <>
          <Fill
            d={rectanglePath(
              [own.left, whole.top + whole.height],
              [own.left + own.width, own.top],
              [2, 0],
            )}
            colour="wash"
          />
          <Outline d={`M${x},${from}V${to}m-4,5l4,-5l4,5`} colour="muted" weight={1.5} />
          {/* A new key starts the animation: the part drops out of the whole, and changes colour. */}
          <g class={options.call ? "splits" : undefined} key={`${n} ${call}`}>
            <Cells hits={strips.smaller[size] ?? []} box={own} />
            <g opacity={0}>
              <Cells hits={hits.slice(first - 1, first - 1 + size)} box={own} />
            </g>
          </g>
          <Label x={x} y={bottom + 14} colour="muted">
            {textWidth(name) < own.width + pitch ? name : size}
          </Label>
        </>
      );
    };

    const marks = (
      <>
        <Label x={middle} y={top - 34} colour="muted">
          {words.axis}
        </Label>
        {numbered.map((at) => (
          <Label
            key={at === call ? "call" : at}
            x={centre(at)}
            y={top - 13}
            bold={at === call}
            colour={at === call ? "ink" : "muted"}
          >
            {at}
          </Label>
        ))}
        {call > 1 && part(1, call - 1)}
        {call < n && part(call + 1, n - call)}
        <Cells hits={hits} box={cells(1, n)} />
        {n > 1 && (
          <>
            <Label x={middle} y={top + CELL.height + 16}>
              {words.movesOn}
            </Label>
            <Key players={rules.players} x={middle} y={top + CELL.height + 37} />
          </>
        )}
      </>
    );

    const cases = (at: number) => tally(strips.after[at - 1] ?? [], rules.players)[0] ?? 0;
    return {
      marks,
      cursor: {
        min: 1,
        max: n,
        value: call,
        pick: (call) => ({ call }),
        at: (x) => (x - left) / pitch + 0.5,
        describe(at) {
          const tied = cases(at) === cases(calls[0] ?? 1) ? "tied" : "worse";
          return text.figures.risk.callReadout(
            String(at),
            words.cases(cases(at), n, rules.goal),
            calls.includes(at) ? "best" : tied,
          );
        },
        mark: (at) => <Ring d={boxPath(cells(at, 1), [0, -3])} />,
      },
    };
  },
};
