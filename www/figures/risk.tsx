/** The mover's chance after each possible call. */

import { exactPercent, int, percent, percentTicks, signedAmount } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import type { Figure } from "../kit/figure.js";
import { pick, size, type Values, zoom } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { Chart } from "../plot/chart.js";
import { Dots, Guides, On, Rects } from "../plot/marks.js";
import type { Plot } from "../plot/plot.js";
import { layOut, type Span } from "../plot/scales.js";
import { fitWindow, slots } from "../plot/zoom.js";
import type { Output } from "../solver/client.js";
import type { Exact, Rules } from "../solver/types.js";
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
}

/** Past this many calls, neighbours are drawn together as a band. */
const BANDS = 240;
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

/** The risks at a table with habits, from the mover's chance after each call from `low` on. */
export function risksFromChances(
  rules: Rules,
  low: number,
  chances: number[],
  bestCalls: number[],
): Risks {
  const n = chances.length;
  const best = n * (chances[(bestCalls[0] ?? low) - low] ?? 0);
  const bests = new Set(bestCalls);
  const width = Math.ceil(n / BANDS);
  const bands = range(0, Math.ceil(n / width) - 1).map((index) => {
    const calls = range(low + index * width, low + Math.min(n, (index + 1) * width) - 1);
    const [least, most] = extent(calls.map((call) => n * (chances[call - low] ?? 0) - best));
    const hasBest = calls.some((call) => bests.has(call));
    return { first: calls[0] ?? low, last: calls.at(-1) ?? low, least, most, hasBest };
  });
  return { rules, low, n, best, bands };
}

/** The plot alone, for the games too. It zooms if it is given the option `zoom`. */
export const riskPlot: Plot<{ call: number | undefined; zoom?: Span | undefined }, Risks> = {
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
    const { low, n, best, bands, rules } = data;
    const calls: Span = [low, low + Number(n) - 1];
    const zooms = "zoom" in options && n <= ZOOM_UP_TO;
    const window = fitWindow((zooms && options.zoom) || calls, calls);
    // Ties at random leave fractions of a case, which are as exact as whole ones.
    const exact = typeof best === "bigint" || rules.ties === "random";
    const asChance = !exact || n <= CHANCES_UP_TO;
    const value = (change: number) => (asChance ? (Number(best) + change) / Number(n) : change);
    const [least, most] = extent([0, ...bands.flatMap((band) => [band.least, band.most])]);
    const room = exact ? 0.5 : Math.max((most - least) / 8, 0.1);
    const [bottom, top] = [value(least - room), value(most + room)];
    const axes = layOut(box, {
      x: { label: words.callAxis, domain: slots(window) },
      y: asChance
        ? {
            label: words.chanceAxis(rules.goal),
            domain: [Math.max(0, bottom), Math.min(1, top)],
            format: percentTicks,
          }
        : { label: words.changeAxis, domain: [bottom, top] },
    });
    const middle = ({ first, last }: Band) => (Number(first) + Number(last)) / 2;
    const visible = bands.filter((band) => middle(band) >= window[0] && middle(band) <= window[1]);
    const pitch = axes.box.width / Math.max(1, visible.length);
    const area = Math.min(50, Math.max(7, pitch * pitch));
    const dots = { x: middle, y: (band: Band) => value(band.least), area };
    const stars = visible.filter(({ hasBest }) => hasBest);
    const marks = (
      <Chart axes={axes}>
        <Rects
          data={visible.filter((band) => band.least !== band.most)}
          x={(band) => [middle(band), middle(band)]}
          y={(band) => [value(band.least), value(band.most)]}
          least={Math.max(1, 0.7 * pitch)}
          colour="c1"
          opacity={0.6}
        />
        <Dots
          data={visible.filter(
            (band) => band.least === band.most && !band.hasBest && !isTied(band),
          )}
          {...dots}
          colour="c1"
        />
        <Dots data={visible.filter(isTied)} {...dots} shape="diamond" colour="muted" />
        <Dots
          data={stars}
          x={middle}
          y={() => value(0)}
          shape="star"
          colour="accent"
          area={stars.length > 60 ? area : 90}
        />
      </Chart>
    );

    const lowest = bands[0] as Band;
    const bandOf = (call: number) => bands.findLast(({ first }) => first <= call) ?? lowest;
    function describe(call: number): string {
      const band = bandOf(call);
      const { first, last, least, most, hasBest } = band;
      const show = (change: number) => (exact ? signedAmount(change) : percent(value(change), 2));
      if (call > last || call < first) return words.callReadout(int(call), "…", "worse");
      if (first !== last) {
        const range = [show(least), show(most)] as const;
        return words.bandReadout(int(first), int(last), ...range, { exact, hasBest });
      }
      const cases = casesAfter(data, least);
      const chance = exact ? `${fraction(cases, n)} = ${exactPercent(cases, n)}` : show(least);
      return words.callReadout(
        int(first),
        chance,
        hasBest ? "best" : isTied(band) ? "tied" : "worse",
      );
    }
    return {
      marks,
      zoom: zooms ? { extent: calls, window, box: axes.box } : undefined,
      cursor: {
        min: calls[0],
        max: calls[1],
        step: Number(lowest.last) - Number(lowest.first) + 1,
        value: options.call,
        pick: (call) => ({ call }),
        at: axes.x.invert,
        describe,
        mark: (call) => (
          <On scales={axes} clip>
            <Guides x={[call]} />
          </On>
        ),
      },
    };
  },
};

const OPTIONS = { ...rules(3), n: size(100), zoom, call: pick() };

export const risk: Figure<typeof OPTIONS, Risks & { answer: Answer }> = {
  ...(riskPlot as Plot<Values<typeof OPTIONS>, Risks>),
  options: OPTIONS,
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
