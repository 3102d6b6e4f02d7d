/** The mover's chance after each possible call. */

import { exactPercent, int, percent, percentTicks, signedAmount } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import type { Figure } from "../kit/figure.js";
import { exactPick, size, type Values, zoom } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import type { Text } from "../locales/index.js";
import {
  along,
  Chart,
  Dots,
  follow,
  layOut,
  mark,
  type Plot,
  Rects,
  type Span,
} from "../plot/index.js";
import { fitWindow, slots } from "../plot/zoom.js";
import type { Output } from "../solver/client.js";
import type { Exact, Goal, Rules } from "../solver/types.js";
import { type Answer, fraction } from "./seats.js";

type Band = Output<"risks">[number];

export interface Risks {
  rules: Rules;
  /** The lowest number in play, and how many there are. */
  low: number;
  n: Exact;
  /** The mover's cases after a best call: a bigint if they are whole, and a number if only expected. */
  best: Exact;
  /** Runs of calls, by how many cases they add to `best`. */
  bands: Band[];
  /** Whether the cases are those of the mover's whole team. */
  forTeam?: boolean;
}

/** Past this many calls, neighbours are drawn together as a band. */
export const BANDS = 240;
/** Past this size, chances differ only far behind the point, so the plot counts cases instead. */
const CHANCES_UP_TO = 2_000;
/** Past this size, floating point cannot place single calls on an axis. */
const ZOOM_UP_TO = 1e12;

/** A single call that is as good for the mover as a best one, and loses on the tie rule. */
function isTied({ first, last, least, hasBest }: Band): boolean {
  return first === last && least === 0 && !hasBest;
}

function casesAfter({ best }: Risks, change: number): Exact {
  return typeof best === "bigint" ? best + BigInt(change) : best + change;
}

export function chanceAfter({ best, n }: Risks, change: number): number {
  return (Number(best) + change) / Number(n);
}

/** Ties at random leave fractions of a case, which are as exact as whole ones. */
function isExact({ best, rules }: Risks): boolean {
  return typeof best === "bigint" || rules.ties === "random";
}

function holds({ first, last }: Band, call: Exact | undefined): boolean {
  return call !== undefined && first <= call && call <= last;
}

function readout(data: Risks, call: Exact, { figures: { risk: words } }: Text): string {
  const band = data.bands.find((band) => holds(band, call));
  if (!band) return words.callReadout(int(call), "…", "worse");
  const { first, last, least, most, hasBest } = band;
  const exact = isExact(data);
  const show = (change: number) =>
    exact ? signedAmount(change) : percent(chanceAfter(data, change), 2);
  if (first !== last)
    return words.bandReadout(int(first), int(last), show(least), show(most), { exact, hasBest });
  const cases = casesAfter(data, least);
  const chance = exact
    ? `${fraction(cases, data.n)} = ${exactPercent(cases, data.n)}`
    : show(least);
  return words.callReadout(int(first), chance, hasBest ? "best" : isTied(band) ? "tied" : "worse");
}

/** The label of the axis of chances, which has the caller's name if a writer has given one. */
export function callerAxis({ common, figures }: Text, goal: Goal): string {
  const name = common.seatTag(0);
  return typeof name === "string"
    ? common.labelled(name, common.chance(goal))
    : figures.risk.chanceAxis(goal);
}

/** The plot alone, for the games too. It zooms if it is given the option `zoom`. */
export const riskPlot: Plot<{ call: Exact | undefined; zoom?: Span | undefined }, Risks> = {
  name: "risk",
  title: ({ figures }) => figures.risk.title,
  caption: ({ figures }) => figures.risk.caption,
  height: () => 260,

  describe({ data, text }) {
    const words = text.figures.risk;
    const { bands } = data;
    const banded = bands.some(({ first, last }) => first !== last);
    const bests = bands.filter(({ hasBest }) => hasBest).slice(0, 4);
    const named = bests.map(({ first, last }) => [...new Set([first, last])].map(int).join("–"));
    return {
      rules: `n = ${int(data.n)} · ${text.common.rules(data.rules)}`,
      alt: words.alt(int(data.n), text.common.list(named)),
      legend: [
        { label: words.bestCall, colour: "accent", mark: "star" },
        ...(bands.some(isTied)
          ? [{ label: words.tiedCall, colour: "muted", mark: "diamond" } as const]
          : []),
        {
          label: banded ? words.bandOfCalls : words.otherCall,
          colour: "c1",
          mark: banded ? "tile" : "circle",
        },
      ],
      table: () => ({
        columns: words.columns,
        rows: bands.map(({ first, last, least, most, hasBest }) => [
          first,
          last,
          casesAfter(data, least),
          casesAfter(data, most),
          Number(hasBest),
        ]),
      }),
    };
  },

  draw({ data, options, text }, box) {
    const words = text.figures.risk;
    const { low, n, bands, rules } = data;
    const calls: Span = [low, low + Number(n) - 1];
    const zooms = "zoom" in options && n <= ZOOM_UP_TO;
    const window = fitWindow((zooms && options.zoom) || calls, calls);
    const asChance = !isExact(data) || n <= CHANCES_UP_TO;
    const value = (change: number) => (asChance ? chanceAfter(data, change) : change);
    const [least, most] = extent([0, ...bands.flatMap((band) => [band.least, band.most])]);
    const room = isExact(data) ? 0.5 : Math.max((most - least) / 8, 0.1);
    const [bottom, top] = [value(least - room), value(most + room)];
    const chances: Span = [Math.max(0, bottom), Math.min(1, top)];
    const chanceAxis = data.forTeam
      ? text.party.teamAxis(rules.goal)
      : callerAxis(text, rules.goal);
    const axes = layOut(box, {
      x: { label: words.callAxis, domain: slots(window) },
      y: asChance
        ? { label: chanceAxis, domain: chances, format: percentTicks }
        : { label: words.changeAxis, domain: [bottom, top] },
    });
    const step = Number(bands[0]?.last) - Number(bands[0]?.first) + 1;
    const x = ({ first, last }: Band) => (Number(first) + Number(last)) / 2;
    const visible = bands.filter((band) => x(band) >= window[0] && x(band) <= window[1]);
    const stars = visible.filter(({ hasBest }) => hasBest);
    const bars = mark(
      visible.filter((band) => band.least !== band.most),
      {
        x: (band) => [x(band) - 0.35 * step, x(band) + 0.35 * step],
        y: (band) => [value(band.least), value(band.most)],
      },
    );
    const isDot = (band: Band) => band.least === band.most && !band.hasBest;
    // An axis that cannot place single calls is read by bands, each picked by a call that it holds.
    const bandAt = (index: number) => bands[index] as Band;
    const callIn = (index: number) => bandAt(index)[index === bands.length - 1 ? "last" : "first"];
    const byBand = () =>
      follow(axes, mark(range(0, bands.length - 1), { x: (index) => x(bandAt(index)) }), {
        value: bands.findIndex((band) => holds(band, options.call)),
        pick: (index) => ({ call: callIn(index) }),
        describe: (index) => readout(data, callIn(index), text),
        highlight: "line",
      });
    const describe = (call: number) => readout(data, call, text);
    return {
      marks: (
        <Chart axes={axes}>
          <Rects {...bars} least={1} colour="c1" opacity={0.6} />
          <Dots
            {...mark(visible.filter(isDot), { x, y: (band) => value(band.least) })}
            shape={(band) => (isTied(band) ? "diamond" : "circle")}
            colour={(band) => (isTied(band) ? "muted" : "c1")}
            area={[7, 50]}
          />
          <Dots data={stars} x={x} y={value(0)} shape="star" colour="accent" area={[7, 90]} />
        </Chart>
      ),
      zoom: zooms ? { extent: calls, window, box: axes.box } : undefined,
      cursor: n > ZOOM_UP_TO ? byBand() : along(axes, calls, { option: "call", step, describe }),
    };
  },
};

const OPTIONS = { ...rules(3), n: size(100), zoom, call: exactPick() };

export const risk: Figure<typeof OPTIONS, Risks & { answer: Answer }> = {
  ...(riskPlot as Plot<Values<typeof OPTIONS>, Risks>),
  options: OPTIONS,
  takes: ["names", "notes"],
  zooms: true,
  inputs: [...RULE_NAMES, "n", "zoom"],
  async load(ask, { players, goal, ties, n: size, zoom }) {
    const answer = await ask("answer", { players, goal, ties, n: size });
    const { n, counts, status } = answer;
    const [first, last] = fitWindow(zoom ?? [1, Number(n)], [1, Number(n)]);
    const window = n <= ZOOM_UP_TO && { first, last };
    const bands = await ask("risks", { ...status.rules, n, bands: BANDS, ...window });
    // A table with a period has whole counts under any rule.
    const best = (answer.fractions && !status.period ? Number : BigInt)(counts[0] ?? 0);
    return { answer, rules: status.rules, low: 1, n, best, bands };
  },
};
