/** The best calls against the size, with a column for each size. */

import { int } from "../base/format.js";
import { clamp, range } from "../base/numbers.js";
import type { Figure } from "../kit/figure.js";
import { pick, zoom } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import { along, Brackets, Chart, layOut, mark, Rects, type Span } from "../plot/index.js";
import { fitWindow, reveal } from "../plot/zoom.js";
import { plain } from "../ui/text.js";
import { usualClaim } from "./exceptions.js";
import { describePeriod, lastSize, loadSurvey, type Survey } from "./scene.js";

const OPTIONS = { ...rules(3), n: pick(), zoom };

export interface Calls {
  survey: Survey;
  /** For each size from 1 on, its best calls that count from the nearer end. The rest mirror them. */
  columns: number[][];
}

/** About as many as a wide plot has pixels. */
const SIZES = 600;
/** The plot opens on eight turns of the cycle, within these many sizes. */
const OPENING: Span = [32, 108];
/** The plot is as tall as it takes to show a call at every size, but shows at least this many. */
const FEWEST_CALLS = 16;
const MOST_BRACKETS = 12;
const CALLS_LISTED = 8;

const halfOf = (n: number) => Math.ceil(n / 2);

export const calls: Figure<typeof OPTIONS, Calls> = {
  name: "calls",
  options: OPTIONS,
  takes: ["notes"],
  inputs: RULE_NAMES,
  async load(ask, options) {
    const survey = await loadSurvey(ask, options);
    const { rules, period } = survey.status;
    const sizes = range(1, period ? SIZES : Math.min(SIZES, lastSize(survey)));
    const solved = await ask("solutions", { ...rules, sizes, maxCalls: halfOf(SIZES) });
    const columns = solved.map(({ n, calls }) =>
      calls.map(Number).filter((call) => call <= halfOf(Number(n))),
    );
    return { survey, columns };
  },
  zooms: true,
  title: ({ calls }) => calls.title,
  caption: ({ calls }) => calls.caption,
  height: (narrow) => (narrow ? 320 : 360),

  describe({ data: { survey, columns }, text }) {
    const words = text.calls;
    const { call, orbits, exceptions } = survey.usual;
    const usual = { label: words.usual(call), colour: "accent" } as const;
    const instead = { label: words.instead(call), colour: "ink" } as const;
    return {
      rules: text.common.rules(survey.status.rules),
      alt: words.alt(plain(usualClaim(survey, text)), describePeriod(survey, text)),
      legend: [
        ...(call <= halfOf(columns.length) ? [usual] : []),
        ...(orbits && exceptions.length > 0 ? [instead] : []),
        { label: words.other, colour: "muted", opacity: 0.55 },
      ],
      table: () => ({
        columns: ["n", words.axis],
        rows: columns.map((calls, at) => [at + 1, calls.join(" ")]),
      }),
    };
  },

  draw({ data: { survey, columns }, options, text }, box) {
    const words = text.calls;
    const { usual, status } = survey;
    const { start = 1, period = 0 } = status.period ?? {};
    const all: Span = [1, columns.length];
    const opening: Span = [1, clamp(8 * period || Infinity, ...OPENING)];
    const marked = options.n && options.n <= columns.length ? options.n : undefined;
    const window = fitWindow(options.zoom ?? reveal(opening, all, marked ?? 1), all);
    const sizes = range(...window);
    const callsAt = (n: number) => columns[n - 1] ?? [];
    const top = Math.max(FEWEST_CALLS, ...sizes.map((n) => callsAt(n)[0] ?? 1));

    const turns = sizes.filter((n) => n % period === 0 && n >= start);
    const ruled = period > 1 && turns.length > 2 && turns.length <= MOST_BRACKETS;
    const whole = ruled ? turns.filter((n) => n + period - 1 <= window[1]) : [];
    const axes = layOut(box, {
      x: { label: text.common.size, band: window, padding: 0.15, ticks: ruled ? turns : undefined },
      y: { label: words.axis, domain: [0.5, top + 0.5] },
      above: ruled ? 38 : undefined,
    });

    const cells = sizes.flatMap((n) =>
      callsAt(n).flatMap((call) => (call <= top ? { n, call } : [])),
    );
    // Among many calls, a mark is taller than its own row, or it would vanish.
    const half = Math.max(0.42, top / 160);
    const best = mark(cells, { x: ({ n }) => n, y: ({ call }) => [call - half, call + half] });
    const exceptions = new Set(usual.orbits ? usual.exceptions : []);
    const isUsual = ({ call }: { call: number }) => call === usual.call;
    const others = cells.filter((cell) => !isUsual(cell));
    const marks = (
      <Chart axes={axes} grid={false}>
        <Rects
          data={sizes}
          x={Number}
          y={(n) => [0.5, Math.min(top, halfOf(n)) + 0.5]}
          colour="wash"
        />
        <Brackets data={whole} x={(n) => [n, n + period - 1]} text={int(period)} colour="muted" />
        <Rects
          {...best}
          data={others}
          least={1.5}
          colour={({ n }) => (exceptions.has(n) ? "ink" : "muted")}
          opacity={({ n }) => (exceptions.has(n) ? undefined : 0.55)}
        />
        <Rects {...best} data={cells.filter(isUsual)} colour="accent" />
      </Chart>
    );

    const describe = (n: number) => {
      const found = callsAt(n);
      const listed = text.common.list(found.slice(0, CALLS_LISTED).map(String));
      if (n > 2 && found.length === halfOf(n)) return words.anyCall(n);
      return words.readout(n, found.length > CALLS_LISTED ? `${listed} …` : listed, found.length);
    };
    return {
      marks,
      zoom: { extent: all, window, box: axes.box },
      cursor: along(axes, all, {
        value: marked,
        // Without a zoom the window is found from the size, and would slide from under the pointer.
        pick: (n) => ({ n, zoom: window }),
        describe,
        highlight: "band",
      }),
    };
  },
};
