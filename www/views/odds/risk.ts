/** The mover's chance after each possible call. */

import type { Context } from "../../element/view.js";
import type { OddsText } from "../../messages/odds.js";
import { drawAxes } from "../../plot/axes.js";
import type { Picker } from "../../plot/cursor.js";
import { Figure, type Surface } from "../../plot/figure.js";
import { DIAMOND, dots, type Point, STAR } from "../../plot/marks.js";
import { Zoom } from "../../plot/zoom.js";
import type { Answer, Band } from "../../solver/operations/table.js";
import { h, svg } from "../../ui/dom.js";
import { exactPercent, int, percentTicks, signed } from "../../ui/format.js";
import { type Ask, Task } from "../../ui/task.js";

/** Past this many calls, neighbours are drawn together as a band. */
const BANDS = 240;
/** Past this size, chances differ only far behind the point, so the plot counts numbers instead. */
const CHANCES_UP_TO = 2_000;
/** Past this size, floating point cannot place single calls on an axis. */
const ZOOM_UP_TO = 1e12;

/** A single call that is as good for the mover as a best one, and loses on the tie rule. */
function isTied({ first, last, least, hasBest }: Band): boolean {
  return first === last && least === 0 && !hasBest;
}

export class RiskPlot {
  readonly element: HTMLElement;
  readonly #figure: Figure;
  readonly #zoom: Zoom;
  readonly #task: Task;
  #answer: Answer | undefined;

  constructor(
    readonly context: Context<{ zoom: string }>,
    readonly text: OddsText,
  ) {
    this.#figure = new Figure(context, "risk");
    this.#task = new Task(context);
    this.#zoom = new Zoom(context, this.#figure, () =>
      this.#task.run((ask) => this.#refine(ask), { quiet: true }),
    );
    this.element = h(
      "div",
      { class: "part stack tight" },
      this.#figure.element,
      this.#task.element,
    );
  }

  load(ask: Ask, answer: Answer): Promise<void> {
    this.#task.clear();
    this.#answer = answer;
    this.#zoom.enable(answer.n > BANDS / 2 && answer.n <= ZOOM_UP_TO);
    this.#zoom.follow([0.5, Number(answer.n) + 0.5]);
    return this.#refine(ask);
  }

  async #refine(ask: Ask): Promise<void> {
    const answer = this.#answer;
    if (!answer) return;
    const { n, status } = answer;
    const [from, to] = this.#zoom.window;
    const window = n <= ZOOM_UP_TO && { first: Math.ceil(from), last: Math.floor(to) };
    const bands = await ask("risks", { ...status.rules, n, bands: BANDS, ...window });
    const { text } = this;
    const count = (change: number) => BigInt(answer.counts[0] ?? 0) + BigInt(change);
    const banded = bands.some((band) => band.first !== band.last);
    this.#figure.show({
      title: text.riskTitle,
      caption: text.riskCaption(banded),
      rules: `n = ${int(n)} · ${this.context.text.rules(status.rules)}`,
      legend: [
        { label: text.bestCall, colour: "accent", mark: STAR },
        ...(bands.some(isTied) ? [{ label: text.tiedCall, colour: "muted", mark: DIAMOND }] : []),
        { label: text.otherCall, colour: "c1", mark: banded ? "tile" : 0 },
      ],
      height: 250,
      draw: (surface) => this.#draw(surface, answer, bands, count),
      data: () => ({
        columns: text.riskColumns,
        rows: bands.map((b) => [b.first, b.last, count(b.least), count(b.most), b.hasBest ? 1 : 0]),
      }),
    });
  }

  #draw(
    surface: Surface,
    answer: Answer,
    bands: Band[],
    count: (change: number) => bigint,
  ): Picker {
    const { text } = this;
    const { n } = answer;
    const { goal } = answer.status.rules;
    const asChance = n <= CHANCES_UP_TO;
    const value = (change: number) =>
      asChance ? (Number(answer.counts[0]) + change) / Number(n) : change;
    const changes = bands.flatMap((band) => [band.least, band.most]);
    const [low, high] = [
      value(Math.min(0, ...changes) - 0.5),
      value(Math.max(0, ...changes) + 0.5),
    ];
    const axes = drawAxes(surface, {
      x: { label: text.callAxis, domain: this.#zoom.window },
      y: asChance
        ? {
            label: this.context.text.chance(goal),
            domain: [Math.max(0, low), Math.min(1, high)],
            format: percentTicks,
          }
        : { label: text.changeAxis, domain: [low, high] },
    });
    this.#zoom.attach(axes.box);

    const middle = (band: Band) => (Number(band.first) + Number(band.last)) / 2;
    const point = (band: Band, change: number): Point => [
      axes.x(middle(band)),
      axes.y(value(change)),
    ];
    const { left, width } = axes.box;
    const pitch = width / bands.length;
    const spans = bands.filter((band) => band.least !== band.most);
    const plain = bands.filter(
      (band) => band.least === band.most && !band.hasBest && !isTied(band),
    );
    const stars = bands.filter((band) => band.hasBest).map((band) => point(band, 0));
    const area = Math.min(44, Math.max(7, pitch * pitch));
    const d = spans.map((band) => `M${point(band, band.least)}L${point(band, band.most)}`).join("");
    surface.add(
      axes.clip(
        svg("path", {
          class: "cursor c1",
          d,
          "stroke-width": Math.max(1, 0.7 * pitch),
          opacity: 0.6,
        }),
        dots(
          0,
          "c1",
          plain.map((band) => point(band, band.least)),
          area,
        ),
        dots(
          DIAMOND,
          "muted",
          bands.filter(isTied).map((band) => point(band, 0)),
          area,
        ),
      ),
      // Outside the clip, since the best calls often lie at the very ends.
      dots(
        STAR,
        "accent",
        stars.filter(([x]) => x >= left && x <= left + width),
        stars.length > 60 ? area : 70,
      ),
    );

    const [lowest, highest] = [bands[0] as Band, bands.at(-1) as Band];
    const band = (call: number) => bands.findLast(({ first }) => first <= call) ?? lowest;
    return {
      min: Number(lowest.first),
      max: Number(highest.last),
      step: Number(lowest.last) - Number(lowest.first) + 1,
      at: (x) => axes.x.invert(x),
      mark: (call) => axes.clip(axes.vertical(middle(band(call)))),
      describe(call) {
        const { first, last, least, most, hasBest } = band(call);
        if (first !== last)
          return text.bandReadout(int(first), int(last), signed(least), signed(most), hasBest);
        const chance = `${int(count(least))} / ${int(n)} = ${exactPercent(count(least), n)}`;
        return text.callReadout(
          int(first),
          chance,
          hasBest ? "best" : isTied(band(call)) ? "tied" : "worse",
        );
      },
    };
  }
}
