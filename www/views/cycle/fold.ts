/** The sizes wrapped into rows whose width the reader drags. */

import type { Context } from "../../element/view.js";
import { cycleText } from "../../messages/cycle.js";
import { Figure } from "../../plot/figure.js";
import { drawFold, foldHeight, foldLegend } from "../../plot/fold.js";
import { button, slider } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { chosenSize, describeSize, type Scene } from "./scene.js";

const COLUMNS = { min: 6, max: 72 };
const LEGEND_ENTRIES = 24;

export function foldPart(context: Context<{ fold: string }>) {
  const text = cycleText[context.lang];
  const figure = new Figure(context, "fold");
  const onChange = (columns: number) =>
    context.set({ fold: String(columns) }, { continuous: true });
  const width = slider({ name: "fold", label: text.rowWidth, ...COLUMNS, onChange });
  let locked = 0;
  const lock = button("", () => context.set({ fold: String(locked) }));
  figure.tools.append(width.element, lock);

  function show(scene: Scene): void {
    const { survey, names, colours } = scene;
    const { rules, period } = survey.status;
    const wanted = Math.round(Number(context.options.fold.normalize("NFKC"))) || COLUMNS.min;
    const columns = Math.min(COLUMNS.max, Math.max(COLUMNS.min, wanted));
    const kinds = survey.kinds.slice(1).map((kind) => kind ?? -1);
    const labels = period
      ? names
      : Array.from({ length: rules.players }, (_, seat) => context.text.seat(seat));
    const fold = {
      first: 1,
      kinds,
      columns,
      colours,
      xLabel: `n mod ${columns}`,
      yLabel: text.rowStart,
    };
    locked = period ? period.period * Math.ceil(COLUMNS.min / period.period) : 0;
    width.set(columns);
    lock.hidden = !period || locked > COLUMNS.max;
    lock.textContent = text.lock(locked);
    const legend = labels
      .slice(0, LEGEND_ENTRIES)
      .map((name, kind) => foldLegend(kind, name, colours));
    figure.show({
      title: text.foldTitle,
      caption: period ? text.foldCaption : text.foldCaptionWithoutPeriod,
      rules: context.text.rules(rules),
      legend: kinds.includes(-1) ? [...legend, foldLegend(-1, text.noPattern)] : legend,
      // One height for every width, so that the slider stays under the finger that drags it.
      height: foldHeight({ ...fold, columns: locked || 36 }, 13),
      draw: (surface) => ({
        ...drawFold(surface, fold),
        value: chosenSize(scene),
        describe: (n) => describeSize(scene, n),
        onPick: scene.choose,
      }),
      data: () => ({
        columns: ["n", period ? text.pattern : text.bestSeat],
        rows: kinds.map((kind, index) => [index + 1, labels[kind] ?? ""]),
      }),
    });
    element.hidden = false;
  }

  const element = h("div", { class: "part", hidden: true }, figure.element);
  return { element, show };
}
