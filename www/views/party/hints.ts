/** The best calls as buttons, and the risk of every call as a plot. */

import type { Context } from "../../element/view.js";
import { partyText } from "../../messages/party.js";
import { drawAxes } from "../../plot/axes.js";
import type { Picker } from "../../plot/cursor.js";
import type { Figure, Surface } from "../../plot/figure.js";
import { dots, type Point, STAR } from "../../plot/marks.js";
import type { Advice, Course } from "../../solver/operations/habits.js";
import { button } from "../../ui/controls.js";
import { h, svg } from "../../ui/dom.js";
import { percent, percentTicks } from "../../ui/format.js";
import type { Keypad } from "./keypad.js";

const CALLS_SHOWN = 6;
/** Calls closer than this many pixels are drawn together, as a bar from the least to the greatest. */
const BAND_PX = 2;

export function bestCalls(context: Context, { bestCalls }: Advice, keypad: Keypad): HTMLElement {
  const call = (call: number) =>
    h(
      "li",
      {},
      button(call, () => keypad.pick(call), { class: "best" }),
    );
  const more = bestCalls.length - CALLS_SHOWN;
  return h(
    "ul",
    { class: "best-calls" },
    bestCalls.slice(0, CALLS_SHOWN).map(call),
    more > 0 && h("li", { class: "note" }, partyText[context.lang].more(more)),
  );
}

/** Picking a call in the plot picks it on the keypad. */
export function showRisks(
  figure: Figure,
  course: Course,
  advice: Advice,
  name: string,
  keypad: Keypad,
): void {
  const { context } = figure;
  const text = partyText[context.lang];
  const { low, high, size } = course.left;
  const { risks } = advice;
  const best = new Set(advice.bestCalls);
  const risk = (call: number) => risks[call - low] ?? 0;
  const chance = context.text.chance(course.rules.goal);
  const [least, most] = extent(risks);

  function draw(surface: Surface): Picker {
    const margin = Math.max((most - least) / 8, 0.1 / size);
    const axes = drawAxes(surface, {
      x: {
        label: text.number,
        domain: [low - 0.5, high + 0.5],
        format: (call) => (Number.isInteger(call) ? String(call) : ""),
      },
      y: {
        label: chance,
        domain: [Math.max(0, least - margin), Math.min(1, most + margin)],
        format: percentTicks,
      },
    });
    const point = (call: number): Point => [axes.x(call), axes.y(risk(call))];
    const pitch = axes.box.width / size;
    const perBand = Math.ceil(BAND_PX / pitch);
    const stars: Point[] = [];
    let d = "";
    for (let first = low; first <= high; first += perBand) {
      const band = risks.slice(first - low, first - low + perBand);
      const [bottom, top] = extent(band).map(axes.y);
      const star = band.findIndex((_, index) => best.has(first + index));
      if (star >= 0) stars.push(point(first + star));
      if (star < 0 || perBand > 1)
        d += `M${axes.x(first + (band.length - 1) / 2)},${bottom}V${top}`;
    }
    const width = Math.min(8, Math.max(3, pitch));
    surface.add(
      svg("path", { class: "cursor c1", d, "stroke-width": width, "stroke-linecap": "round" }),
      dots(STAR, "accent", stars, stars.length > 40 ? 24 : 70),
    );
    return {
      min: low,
      max: high,
      value: keypad.picked,
      at: (x) => axes.x.invert(x),
      mark: (call) => axes.vertical(call),
      describe: (call) => text.callReadout(call, percent(risk(call), 2), best.has(call)),
      onPick: (call) => keypad.pick(call),
    };
  }

  figure.show({
    title: text.riskTitle(name),
    caption: text.riskCaption,
    rules: context.text.rules(course.rules),
    legend: [
      { label: text.bestCall, colour: "accent", mark: STAR },
      { label: text.otherCall, colour: "c1", mark: 0 },
    ],
    height: 190,
    draw,
    data: () => ({
      columns: [text.number, chance, text.bestCall],
      rows: risks.map((risk, index) => [low + index, risk, best.has(low + index) ? 1 : 0]),
    }),
  });
}

/** `Math.min(...values)` would overflow the stack on the longest ranges. */
function extent(values: number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
