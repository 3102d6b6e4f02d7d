/** The positions of the cycle around a wheel. */

import type { Picker } from "../../plot/cursor.js";
import type { FigureSpec, Surface } from "../../plot/figure.js";
import { label, type Point } from "../../plot/marks.js";
import type { Cycle } from "../../solver/operations/survey.js";
import { svg } from "../../ui/dom.js";
import { type Scene, sizeAt } from "./scene.js";

const WIDEST = 380;
const RIM = 36;
/** With more positions, their names do not fit in the rim. */
const NAMES_UP_TO = 40;

export function wheel(scene: Scene, cycle: Cycle): FigureSpec {
  const { context, text, survey, names } = scene;
  const period = cycle.positions.length;
  return {
    title: text.wheelTitle(period),
    caption: text.wheelCaption(
      Math.max(1, survey.status.period?.start ?? 0),
      period,
      survey.usual.orbits && survey.usual.call,
    ),
    rules: context.text.rules(survey.status.rules),
    height: (width) => Math.min(width, WIDEST),
    draw: (surface) => draw(surface, scene, cycle),
    data: () => ({
      columns: [
        `n mod ${period}`,
        text.pattern,
        ...(survey.counts[0] ?? []).map((_, seat) => text.extraOf(seat)),
      ],
      rows: cycle.positions.map((index, position) => [
        position,
        names[index] ?? "",
        ...(cycle.patterns[index]?.extra ?? []),
      ]),
    }),
  };
}

function draw(surface: Surface, scene: Scene, { positions }: Cycle): Picker {
  const { text, names, colours, survey, chosen } = scene;
  const period = positions.length;
  const [cx, cy] = [surface.width / 2, surface.height / 2];
  const outer = cy - 22;
  const inner = outer - RIM;
  const at = (position: number, radius: number): Point => {
    const angle = (2 * Math.PI * position) / period;
    return [cx + radius * Math.sin(angle), cy - radius * Math.cos(angle)];
  };
  const sector = (position: number) => {
    const [from, to] = [position - 0.47, position + 0.47];
    return `M${at(from, outer)}A${outer},${outer} 0 0 1 ${at(to, outer)}L${at(to, inner)}A${inner},${inner} 0 0 0 ${at(from, inner)}Z`;
  };
  const name = (position: number) => names[positions[position] ?? -1] ?? "";
  const hub = () => label(cx, cy, `n mod ${period}`, { class: "muted haloed" });
  const every = period > 18 ? survey.status.rules.players : 1;
  surface.add(
    positions.map((pattern, position) => [
      svg(
        "g",
        { class: colours[pattern] },
        svg("path", { class: "solid", d: sector(position) }),
        period <= NAMES_UP_TO &&
          label(...at(position, outer - RIM / 2), name(position), { class: "paper bold small" }),
      ),
      position % (every > 6 ? 4 : every) === 0 &&
        label(...at(position, outer + 13), position, { class: "muted" }),
    ]),
    hub(),
  );

  /** The positions that steps of the usual call pass through. */
  const steps = (position: number) => {
    const visited = new Set<number>();
    for (let next = position; !visited.has(next); next = (next + survey.usual.call) % period)
      visited.add(next);
    return [...visited];
  };
  const periodic = chosen && chosen.n >= (survey.status.period?.start ?? 0);
  return {
    min: 0,
    max: period - 1,
    value: periodic ? Number(BigInt(chosen.n) % BigInt(period)) : undefined,
    at: (x, y) => Math.round((Math.atan2(x - cx, cy - y) / (2 * Math.PI) + 1) * period) % period,
    describe: (position) => text.wheelReadout(position, period, name(position)),
    mark(position) {
      const corners = steps(position).map((step) => at(step, inner - 3));
      return [
        survey.usual.orbits && svg("path", { class: "guide", d: `M${corners.join("L")}Z` }),
        // A step of half a turn would cross the hub's label.
        corners.length === 2 && hub(),
        ["halo", "ring"].map((part) => svg("path", { class: part, d: sector(position) })),
      ];
    },
    onPick: (position, byKey) => scene.choose(sizeAt(scene, position), byKey),
  };
}
