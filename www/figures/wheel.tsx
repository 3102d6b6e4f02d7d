/** The positions of the cycle around a wheel, and the steps that the usual call takes across it. */

import type { Figure } from "../kit/figure.js";
import {
  Arrows,
  explanation,
  follow,
  Labels,
  mark,
  On,
  padded,
  polar,
  Rects,
} from "../plot/index.js";
import {
  describePeriod,
  fromScene,
  markedSize,
  patternNames,
  patternPaints,
  SCENE_OPTIONS,
  type Scene,
  seatColumns,
  sizeAt,
} from "./scene.js";

/** As shares of the radius. */
const RADII = { steps: 0.775, rim: [0.8, 1], numbers: 1.085 } as const;
/** With more positions, their names do not fit in the rim. */
const NAMES_UP_TO = 40;
/** With more steps to a loop, their labels would run together. */
const LABELLED_STEPS = 6;

/** The positions that steps of `call` pass through before they come back. */
function loop(position: number, call: number, period: number): number[] {
  const visited = new Set<number>();
  for (let next = position; !visited.has(next); next = (next + call) % period) visited.add(next);
  return [...visited];
}

export const wheel: Figure<typeof SCENE_OPTIONS, Scene> = {
  name: "wheel",
  options: SCENE_OPTIONS,
  compared: "beside",
  takes: ["names"],
  ...fromScene,
  title: ({ figures }) => figures.wheel.title,
  caption: ({ figures }) => figures.wheel.caption,
  height: (narrow) => (narrow ? 340 : 380),

  describe({ data: { survey }, text }) {
    const { cycle, status, usual } = survey;
    const names = patternNames(survey);
    const positions = cycle?.positions ?? [];
    return {
      rules: text.common.rules(status.rules),
      alt:
        (cycle ? text.figures.wheel.alt(positions.length, usual.orbits && usual.call) : "") +
        describePeriod(survey, text),
      table: () => ({
        columns: [
          `n mod ${positions.length}`,
          text.figures.pattern,
          ...seatColumns(text, status.rules.players, text.figures.extraOf),
        ],
        rows: positions.map((index, at) => [
          at,
          names[index] ?? "",
          ...(cycle?.patterns[index]?.extra ?? []),
        ]),
      }),
    };
  },

  draw(subject, box) {
    const { data, text } = subject;
    const { cycle, status, usual } = data.survey;
    if (!cycle || !status.period) return explanation(box, describePeriod(data.survey, text));
    const { positions } = cycle;
    const { start, period } = status.period;
    const [names, paints] = [patternNames(data.survey), patternPaints(data.survey)];
    const scales = polar(padded(box, 23), { band: [0, period - 1], padding: 0.06 });
    const sectors = mark([...positions.keys()], { x: (at) => at, y: RADII.rim });
    const name = (at: number) => names[positions[at] ?? -1] ?? "";
    const paint = (at: number) => paints[positions[at] ?? -1];
    const number = (at: number) => at % Math.ceil(period / 12) === 0 && at;
    const marks = (
      <On scales={scales}>
        <Rects {...sectors} colour={(at) => paint(at)?.fill} />
        {period <= NAMES_UP_TO && (
          <Labels {...sectors} text={name} size={10} bold colour={(at) => paint(at)?.label} />
        )}
        <Labels {...sectors} y={RADII.numbers} text={number} colour="muted" />
        {/* A step of half a turn runs through the hub. */}
        <Labels
          text={`n mod ${period}`}
          y={0}
          dy={2 * usual.call === period ? 28 : 0}
          colour="muted"
        />
      </On>
    );

    const steps = (at: number) => (usual.orbits ? loop(at, usual.call, period) : [at]);
    function describe(at: number): string {
      const visited = steps(at).map(name);
      const few = visited.length > 1 && visited.length <= LABELLED_STEPS;
      const route = few ? [...visited, name(at)].join(" → ") : undefined;
      return text.figures.wheel.readout(at, period, name(at), usual.call, route);
    }
    const highlight = (at: number) => [
      <Arrows
        data={steps(at).length > 1 ? steps(at) : []}
        from={(step) => [step, RADII.steps]}
        to={(step) => [step + usual.call, RADII.steps]}
        text={steps(at).length <= LABELLED_STEPS && `+${usual.call}`}
        size={14}
        colour="accent"
        weight={2}
      />,
      <Rects {...sectors} data={[at]} ring />,
    ];
    const n = markedSize(subject);
    const value = n !== undefined && n >= start ? n % period : undefined;
    const pick = (at: number) => ({ n: sizeAt(subject, at) });
    return { marks, cursor: follow(scales, sectors, { value, pick, describe, highlight }) };
  },
};
