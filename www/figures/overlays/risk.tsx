/** The mover's chance after each call under two sets of options: dots for one, and rings for the other. */

import { int, percent, percentTicks } from "../../base/format.js";
import { extent } from "../../base/numbers.js";
import { along, Chart, Dots, layOut, mark, type Span } from "../../plot/index.js";
import type { Overlay, Side } from "../../plot/overlay.js";
import { mapPair } from "../../plot/pair.js";
import { fitWindow, slots } from "../../plot/zoom.js";
import type { Exact } from "../../solver/types.js";
import { isSeated } from "../friends/either.js";
import type { Opening } from "../friends/opening.js";
import type { TableOptions } from "../friends/table.js";
import { callerAxis, chanceAfter, type Risks } from "../risk.js";
import { against, axisOf } from "./keys.js";

type Options = TableOptions & { n: Exact; call: Exact | undefined; zoom: Span | undefined };
type Data = Risks | Opening;

/** With more calls than this, the rings run together on a phone. */
const MOST_CALLS = 100;

interface Call {
  call: number;
  chance: number;
  isBest: boolean;
}

function callsOf({ data }: Side<Options, Data>): Call[] {
  if (isSeated<Opening>(data)) {
    const best = new Set(data.bestCalls);
    return data.risks.map((chance, at) => ({ call: at + 1, chance, isBest: best.has(at + 1) }));
  }
  return data.bands.map(({ first, least, hasBest }) => ({
    call: Number(first),
    chance: chanceAfter(data, least),
    isBest: hasBest,
  }));
}

export const riskOverlay: Overlay<Options, Data> = {
  pick: "call",
  // Weights and a pass have marks of their own.
  suits: ({ n, weights, passes }) => n <= MOST_CALLS && !weights?.trim() && !passes?.[0],
  height: () => 300,

  legend: ([first, second]) => [
    { label: first.label, colour: "c1", mark: "circle" },
    { label: second.label, colour: "c2", mark: "circle", hollow: true },
    { label: first.text.figures.risk.bestCall, colour: "muted", mark: "star" },
  ],

  draw(sides, box) {
    const [{ options, text }] = sides;
    const words = text.figures.risk;
    const sets = mapPair(sides, callsOf);
    const n = Math.max(...sides.map(({ data }) => Number(data.n)));
    const all: Span = [1, n];
    const window = fitWindow(options.zoom ?? all, all);
    const [first, second] = mapPair(sets, (calls) =>
      mark(
        calls.filter(({ call }) => call >= window[0] && call <= window[1]),
        { x: ({ call }) => call, y: ({ chance }) => chance },
      ),
    );
    const [least, most] = extent([...first.data, ...second.data].map(({ chance }) => chance));
    const room = Math.max((most - least) / 12, 0.5 / n);
    const goals = mapPair(sides, ({ options }) => options.goal);
    const axes = layOut(box, {
      x: { label: words.callAxis, domain: slots(window) },
      y: {
        label: axisOf(goals, (goal) => callerAxis(text, goal), text.friends.chance),
        domain: [Math.max(0, least - room), Math.min(1, most + room)],
        format: percentTicks,
      },
    });
    const shape = ({ isBest }: Call) => (isBest ? "star" : "circle");
    const pitch = axes.box.width / (window[1] - window[0] + 1);
    const area = Math.min(50, Math.max(9, pitch ** 2 / 2));
    const dots = (calls: typeof first, best: boolean) => ({
      ...calls,
      data: calls.data.filter(({ isBest }) => isBest === best),
      shape,
    });
    const marks = (
      <Chart axes={axes}>
        <Dots {...dots(second, false)} colour="c2" area={2.4 * area} hollow />
        <Dots {...dots(first, false)} colour="c1" area={area} />
        <Dots {...dots(second, true)} colour="c2" area={20 + 2.4 * area} hollow />
        <Dots {...dots(first, true)} colour="c1" area={15 + area} />
      </Chart>
    );
    const reading = (at: number) => (calls: Call[]) => {
      const found = calls.find(({ call }) => call === at);
      return found && `${percent(found.chance, 2)}${found.isBest ? " ★" : ""}`;
    };
    const describe = (call: number) =>
      words.callReadout(int(call), against(mapPair(sets, reading(call)), text), "worse");
    return {
      marks,
      zoom: { extent: all, window, box: axes.box },
      cursor: along(axes, all, { option: "call", describe }),
    };
  },
};
