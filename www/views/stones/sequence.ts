/** A subtraction game's values: plotted with their period marked, and folded. */

import type { Exact } from "../../api/types.js";
import { reasonText } from "../../messages/stones-reasons.js";
import { drawAxes } from "../../plot/axes.js";
import { Figure, type FigureSpec } from "../../plot/figure.js";
import { drawFold, foldHeight, foldLegend } from "../../plot/fold.js";
import { dots, type Point } from "../../plot/marks.js";
import type { Sequence } from "../../solver/operations/stones.js";
import { slider } from "../../ui/controls.js";
import { h, svg } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import { Task } from "../../ui/task.js";
import { gameOf, rulesLine, rulesOf, type StonesContext } from "./options.js";

/** The most values that either figure shows. */
const LENGTH = 1200;
const WIDEST_FOLD = 120;
const FOLD_ROWS = 8;
/** With more kinds than this, colours repeat and a legend would mislead. */
const MOST_IN_LEGEND = 12;

export function sequencePlots(context: StonesContext) {
  const text = reasonText[context.lang];
  const plot = new Figure(context, "grundy");
  const fold = new Figure(context, "grundy-fold");
  const output = h("div", { class: "columns" }, plot.element, fold.element);
  const task = new Task(context, output);
  const element = h("div", { class: "stack part" }, task.element, output);
  const width = slider({
    name: "fold",
    label: text.rowLength,
    min: 2,
    max: WIDEST_FOLD,
    onChange: showFold,
  });
  fold.tools.append(width.element);
  /** The rules that were last asked about, so that a move does not ask again. */
  let asked: string | undefined;
  let sequence: Sequence | undefined;
  let piles: Exact[] = [];

  const valueLabel = () => (rulesOf(context).misere ? text.outcome : text.grundy);
  const common = (first: number, values: Uint16Array) => ({
    rules: rulesLine(context),
    data: () => ({
      columns: [text.size, valueLabel()],
      rows: Array.from(values, (value, index) => [first + index, value]),
    }),
  });
  const describe = (first: number, values: Uint16Array) => (size: number) =>
    text.reading(int(size), values[size - first] ?? 0);

  function caption({ values, outcomes, computed }: Sequence): string {
    let words = computed > 2 * LENGTH ? text.noPeriod(int(computed - 1)) : text.noRoom;
    if (values) words = text.period(int(values.period), int(values.start));
    if (!outcomes || (outcomes.period === values?.period && outcomes.start === values.start)) {
      return words;
    }
    return words + text.outcomePeriod(int(outcomes.period), int(outcomes.start));
  }

  function plotSpec(sequence: Sequence): FigureSpec {
    const found = sequence.values;
    const wanted = found ? Math.max(24, found.start + 3 * found.period) : Infinity;
    const values = sequence.head.subarray(0, wanted > 2 * LENGTH ? 100 : wanted + 1);
    const last = values.length - 1;
    const marked = piles.filter((size) => size <= last).map(Number);
    const inView = found && found.start < last ? found : undefined;
    return {
      ...common(0, values),
      title: rulesOf(context).misere ? text.outcomePlot : text.grundyPlot,
      caption: caption(sequence),
      legend: [
        ...(inView ? [{ label: text.firstPeriod, colour: "faint" }] : []),
        ...(marked.length > 0 ? [{ label: text.inPlay, colour: "accent", mark: 3 }] : []),
      ],
      height: 220,
      draw(surface) {
        const { x, y, box, clip, vertical } = drawAxes(surface, {
          x: { label: text.size, domain: [-0.5, last + 0.5] },
          y: { label: valueLabel(), domain: [-0.5, Math.max(1, ...values) + 0.5] },
        });
        const point = (size: number): Point => [x(size), y(values[size] ?? 0)];
        if (inView) {
          const { start, period } = inView;
          const [left, right] = [x(start - 0.5), x(start + period - 0.5)];
          const band = { x: left, y: box.top, width: right - left, height: box.height };
          surface.add(clip(svg("rect", { ...band, class: "tint" })));
          for (let size = start; size <= last; size += period) {
            surface.add(vertical(size - 0.5, "guide muted"));
          }
        }
        const area = Math.min(44, Math.max(5, (box.width / last) ** 2 / 2));
        surface.add(
          dots(0, "c1", [...values.keys()].map(point), area),
          dots(3, "accent", marked.map(point), 110),
        );
        return {
          min: 0,
          max: last,
          at: (pixel) => x.invert(pixel),
          describe: describe(0, values),
          mark: (size) => vertical(size),
        };
      },
    };
  }

  function showFold(columns: number): void {
    if (!sequence) return;
    width.set(columns);
    // A long run-up would fill the picture, so then the fold begins where the period does.
    const start = sequence.values?.start ?? 0;
    const first = start > (FOLD_ROWS / 2) * columns ? start : 0;
    const source = (first > 0 && sequence.cycle) || sequence.head;
    const kinds = source.subarray(0, FOLD_ROWS * columns - (first % columns));
    const spec = { first, kinds, columns, xLabel: text.column, yLabel: text.rowStart };
    const present = [...new Set(kinds)].sort((a, b) => a - b);
    const fits = present.every((kind) => kind < MOST_IN_LEGEND);
    fold.show({
      ...common(first, kinds),
      title: text.fold,
      caption: text.foldHelp,
      legend: fits ? present.map((kind) => foldLegend(kind, String(kind))) : [],
      height: foldHeight(spec),
      draw: (surface) => ({
        ...drawFold(surface, { ...spec, numbered: true }),
        describe: describe(first, kinds),
      }),
    });
  }

  function clear(): void {
    task.clear();
    asked = sequence = undefined;
    plot.show(undefined);
    fold.show(undefined);
  }

  return {
    element,
    clear,

    update(): void {
      const { set, misere } = rulesOf(context);
      element.hidden = gameOf(context) !== "subtraction";
      const rules = element.hidden ? undefined : `${misere} ${set}`;
      if (rules === asked) return;
      clear();
      asked = rules;
      if (!rules) return;
      task.run(async (ask) => {
        const input = { set, misere, length: LENGTH, withCycle: true };
        sequence = await ask("stonesSequence", input).catch((error) => {
          // The board has the same rules, and says what is wrong with them.
          if (!error?.field) throw error;
          return undefined;
        });
        element.hidden = !sequence;
        plot.show(sequence && plotSpec(sequence));
        const period = sequence?.values?.period ?? Infinity;
        const columns = period <= WIDEST_FOLD ? period : 24;
        // A short range lets a finger find the period again.
        const widest = Math.min(WIDEST_FOLD, Math.max(30, 2 * columns));
        width.element.querySelector("input")?.setAttribute("max", String(widest));
        showFold(columns);
      });
    },

    /** Marks the piles of the position in hand. */
    mark(sizes: Exact[]): void {
      piles = sizes;
      if (sequence) plot.show(plotSpec(sequence));
    },
  };
}
