/** The mover's chance after each move at a real table, where the two halves need not mirror. */

import { groups } from "d3-array";
import { int, percentTicks } from "../../base/format.js";
import { extent, range } from "../../base/numbers.js";
import { along, Chart, Dots, Guides, layOut, mark, Rects, type Span } from "../../plot/index.js";
import type { LegendItem } from "../../plot/legend.js";
import { fitWindow, slots } from "../../plot/zoom.js";
import type { Exact } from "../../solver/types.js";
import { BANDS, callerAxis, riskPlot } from "../risk.js";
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
import { alliesOf, tableRules } from "./table.js";

type Options = OpeningOptions & { call: Exact | undefined; zoom: Span | undefined };

const CALLS_NAMED = 4;
/** More calls than this on screen are drawn in bands, each from its least chance to its most. */
const DOTS_UP_TO = 2_000;

export const riskAtTable: AtTable<Options, Opening> = {
  load: loadOpening,
  height: (narrow, options) => riskPlot.height(narrow, options) + roomForWeights(options),

  describe({ data, text }) {
    const { n, seating, risks, bestCalls, passRisk, pass } = data;
    const { friends, figures, common } = text;
    const words = figures.risk;
    const passing = passRisk === null ? "" : friends.passReadout(exactly(data, passRisk), pass);
    const bestCall = alliesOf(seating.teams, 0).length > 0 ? friends.bestForTeam : words.bestCall;
    const legend: (LegendItem | false)[] = [
      bestCalls.length > 0 && { label: bestCall, colour: "accent", mark: "star" },
      { label: words.otherCall, colour: "c1", mark: "circle" },
      passing !== "" && { label: passing, colour: pass ? "accent" : "ink", mark: "dashes" },
    ];
    const named = common.list(bestCalls.slice(0, CALLS_NAMED).map(int));
    const best = new Set(bestCalls);
    return {
      rules: tableRules(text, seating, n),
      alt: `${words.alt(int(n), named)} ${passing}`.trim(),
      legend: legend.filter((item) => item !== false),
      table: () => ({
        columns: [friends.move, friends.chance, friends.isBest, friends.weights.column],
        rows: [
          ...risks.map((risk, at) => [at + 1, risk, +best.has(at + 1), seating.weights?.[at] ?? 1]),
          ...(passRisk === null ? [] : [[friends.pass, passRisk, +pass, ""]]),
        ],
      }),
    };
  },

  draw({ data, options, text }, box) {
    const { n, risks, passRisk, pass, seating } = data;
    const words = text.figures.risk;
    const calls: Span = [1, n];
    const window = fitWindow(options.zoom ?? calls, calls);
    const risk = (call: number) => risks[call - 1] ?? 0;
    const best = new Set(data.bestCalls);
    const shown = range(...window);
    const step = shown.length > DOTS_UP_TO ? Math.ceil(shown.length / BANDS) : 1;
    const bands = groups(shown, (call) => Math.floor(call / step)).map(([, band]) => band);
    const passes = passRisk === null ? [] : [passRisk];
    const [least, most] = extent([...shown.map(risk), ...passes]);
    const room = Math.max((most - least) / 12, 0.5 / data.total);
    const { rest, lane } = weighed(box, data, text);
    const axes = layOut(rest, {
      x: { label: words.callAxis, domain: slots(window) },
      y: {
        label: callerAxis(text, seating.rules.goal),
        domain: [Math.max(0, least - room), Math.min(1, most + room)],
        format: percentTicks,
      },
    });
    const dots = (data: number[]) => mark(data, { x: (call) => call, y: risk });
    const stars = bands.flatMap((band) => band.find((call) => best.has(call)) ?? []);
    const spreads = mark(bands, {
      x: (band) => slots(extent(band)),
      y: (band) => extent(band.map(risk)),
      least: 2,
    });
    const others = shown.filter((call) => !best.has(call));
    return {
      marks: (
        <>
          {lane(axes.box, { band: window })}
          <Chart axes={axes}>
            <Guides y={passes} colour={pass ? "accent" : "ink"} weight={1.5} dashed />
            {step > 1 && <Rects {...spreads} colour="c1" opacity={0.6} />}
            {step === 1 && <Dots {...dots(others)} colour="c1" area={[7, 50]} />}
            <Dots {...dots(stars)} shape="star" colour="accent" area={[7, 90]} />
          </Chart>
        </>
      ),
      zoom: { extent: calls, window, box: axes.box },
      cursor: along(axes, calls, {
        option: "call",
        describe: (call) => callReadout(data, call, text),
      }),
    };
  },
};
