/** Each seat's odds against the size. */

import type { Context } from "../../element/view.js";
import { cycleText } from "../../messages/cycle.js";
import { drawAxes } from "../../plot/axes.js";
import type { Picker } from "../../plot/cursor.js";
import { Figure, type Surface } from "../../plot/figure.js";
import { dots, label, type Point } from "../../plot/marks.js";
import { Zoom } from "../../plot/zoom.js";
import { segmented } from "../../ui/controls.js";
import { svg } from "../../ui/dom.js";
import { int, percentTicks, signed } from "../../ui/format.js";
import { colour, plottedSeats } from "../../ui/seats.js";
import { chosenSize, describeSize, type Scene } from "./scene.js";

/** Lines join the points once each size has this many pixels. */
const JOIN_PITCH = 5;

export function oddsPart(context: Context<{ scale: string; zoom: string }>) {
  const text = cycleText[context.lang];
  const figure = new Figure(context, "odds-by-size");
  const scale = segmented({
    name: "scale",
    label: text.scale,
    hideLabel: true,
    choices: text.scales,
    onChange: (scale) => context.set({ scale }),
  });
  figure.tools.append(scale.element);
  const zoom = new Zoom(context, figure);
  let marked: number | undefined;

  function show(scene: Scene): void {
    const { survey } = scene;
    const { rules } = survey.status;
    const last = survey.counts.length - 1;
    const asChance = context.options.scale === "chance";
    const seats = plottedSeats(rules.players);
    const n = chosenSize(scene);
    zoom.follow([0, last + 1]);
    // The first mark leaves a link's own zoom alone.
    if (n !== undefined && marked !== undefined && n !== marked) zoom.reveal(n);
    marked = n ?? marked;
    scale.set(asChance ? "chance" : "distance");
    figure.show({
      title: text.oddsTitle,
      caption: asChance ? text.chanceCaption : text.distanceCaption(rules.players, rules.goal),
      rules: context.text.rules(rules),
      legend: seats.map((seat) => ({
        label: context.text.seat(seat),
        colour: colour(seat),
        mark: seat,
      })),
      height: (width) => (width < 500 ? 250 : 290),
      draw: (surface) => draw(surface, scene, seats, asChance),
      data: () => ({
        columns: ["n", ...Array.from({ length: rules.players }, (_, seat) => text.countOf(seat))],
        rows: survey.counts.map((counts, n) => [n, ...counts]).slice(1),
      }),
    });
  }

  function draw(surface: Surface, scene: Scene, seats: number[], asChance: boolean): Picker {
    const { counts, status } = scene.survey;
    const { players, goal } = status.rules;
    const value = (n: number, seat: number) => {
      const count = counts[n]?.[seat] ?? 0;
      return asChance ? count / n : count - n / players;
    };
    const first = Math.max(1, Math.floor(zoom.window[0]));
    const last = Math.min(counts.length - 1, Math.ceil(zoom.window[1]));
    const sizes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    // The wild chances of the smallest sizes would flatten all the others.
    const scaled = asChance ? sizes.filter((n) => n >= last / 25) : sizes;
    const values = seats.flatMap((seat) => scaled.map((n) => value(n, seat)));
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const room = (high - low) * 0.06;
    const axes = drawAxes(surface, {
      x: { label: context.text.size, domain: zoom.window },
      y: asChance
        ? {
            label: context.text.chance(goal),
            domain: [low - room, high + room],
            format: percentTicks,
          }
        : {
            label: text.distanceAxis,
            domain: [low - room, high + room],
            format: (v) => signed(v, v % 1 ? 1 : 0),
          },
    });
    zoom.attach(axes.box);

    const pitch = axes.box.width / sizes.length;
    // Seats often share a value. A small step between them keeps each one in sight.
    const lift = (seat: number) => (asChance || players > 4 ? 0 : 2.4 * ((players - 1) / 2 - seat));
    const point = (n: number, seat: number): Point => [
      axes.x(n),
      axes.y(value(n, seat)) + lift(seat),
    ];
    const series = seats.map((seat) => {
      const inRange = (n: number) => value(n, seat) >= low && value(n, seat) <= high;
      const points = sizes.filter(inRange).map((n) => point(n, seat));
      const joined = pitch >= JOIN_PITCH && {
        class: `cursor ${colour(seat)}`,
        opacity: 0.4,
        d: `M${points.join("L")}`,
      };
      return [
        joined && svg("path", joined),
        dots(seat, colour(seat), points, Math.min(40, 3.5 + 4 * pitch)),
      ];
    });
    const start = status.period?.start ?? 0;
    const { top, height, left, width } = axes.box;
    const x = Math.max(left, axes.x(start - 0.5));
    const settled = start > players && [
      svg("rect", { class: "tint muted", x, y: top, width: Math.max(0, left + width - x), height }),
      x < left + width - 130 &&
        label(left + width - 6, top + 12, text.periodicFrom(int(start)), {
          class: "bold",
          "text-anchor": "end",
        }),
    ];
    surface.add(
      axes.clip(settled, axes.horizontal(asChance ? 1 / players : 0, "guide muted"), series),
    );

    return {
      min: 1,
      max: counts.length - 1,
      value: chosenSize(scene),
      at: (x) => axes.x.invert(x),
      describe: (n) => describeSize(scene, n),
      mark: (n) =>
        axes.clip(
          axes.vertical(n),
          seats.map((seat) => dots(seat, colour(seat), [point(n, seat)], 70)),
        ),
      onPick: scene.choose,
    };
  }

  return { element: figure.element, show };
}
