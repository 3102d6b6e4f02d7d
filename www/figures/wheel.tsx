/** The positions of the cycle around a wheel, and the steps that the usual call takes across it. */

import { group } from "d3-array";
import { range } from "../base/numbers.js";
import type { Figure } from "../kit/figure.js";
import { explanation } from "../plot/explanation.js";
import { Fill, Label, Outline, Ring } from "../plot/marks.js";
import type { Point } from "../plot/scales.js";
import { linePath, round } from "../plot/shapes.js";
import {
  describePeriod,
  fromScene,
  markedSize,
  patternNames,
  patternPaints,
  SCENE_OPTIONS,
  type Scene,
  sizeAt,
} from "./scene.js";

const RIM = 32;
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

function Step({ from, to, label }: { from: Point; to: Point; label: string | false }) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const back = (turn: number, length: number): Point => [
    to[0] - length * Math.cos(angle + turn),
    to[1] - length * Math.sin(angle + turn),
  ];
  return (
    <>
      <Outline d={linePath([from, back(0, 10)])} colour="accent" weight={2} />
      <Fill d={`${linePath([back(0, 2), back(0.3, 16), back(-0.3, 16)])}z`} colour="accent" />
      {label && (
        <Label
          x={(from[0] + to[0]) / 2}
          y={(from[1] + to[1]) / 2}
          size={14}
          colour="accent"
          bold
          halo
        >
          {label}
        </Label>
      )}
    </>
  );
}

export const wheel: Figure<typeof SCENE_OPTIONS, Scene> = {
  name: "wheel",
  options: SCENE_OPTIONS,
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
          ...range(0, status.rules.players - 1).map(text.figures.extraOf),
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
    const [cx, cy] = [box.width / 2, box.top + box.height / 2];
    const outer = round(Math.min(box.width, box.height) / 2 - 23);
    const inner = outer - RIM;
    const at = (position: number, radius: number): Point => {
      const angle = (2 * Math.PI * position) / period;
      return [round(cx + radius * Math.sin(angle)), round(cy - radius * Math.cos(angle))];
    };
    const sector = (position: number) => {
      const [from, to] = [position - 0.47, position + 0.47];
      return `M${at(from, outer)}A${outer},${outer} 0 0 1 ${at(to, outer)}L${at(to, inner)}A${inner},${inner} 0 0 0 ${at(from, inner)}z`;
    };
    const name = (position: number) => names[positions[position] ?? -1] ?? "";
    const spots = [...positions.keys()];
    const numbered = spots.filter((position) => position % Math.ceil(period / 12) === 0);
    const place = (position: number, radius: number) => {
      const [x, y] = at(position, radius);
      return { x, y };
    };
    const marks = (
      <>
        {Array.from(
          group(spots, (position) => paints[positions[position] ?? -1]?.fill),
          ([fill, same]) => (
            <Fill d={same.map(sector).join("")} colour={fill} />
          ),
        )}
        {period <= NAMES_UP_TO &&
          spots.map((position) => (
            <Label
              {...place(position, outer - RIM / 2)}
              size={10}
              bold
              colour={paints[positions[position] ?? -1]?.label}
            >
              {name(position)}
            </Label>
          ))}
        {numbered.map((position) => (
          <Label {...place(position, outer + 13)} colour="muted">
            {position}
          </Label>
        ))}
        {/* A step of half a turn runs through the hub. */}
        <Label x={cx} y={cy} dy={2 * usual.call === period ? 28 : 0} colour="muted">
          {`n mod ${period}`}
        </Label>
      </>
    );
    const n = markedSize(subject);
    const steps = (position: number) =>
      usual.orbits ? loop(position, usual.call, period) : [position];
    return {
      marks,
      cursor: {
        min: 0,
        max: period - 1,
        wraps: true,
        value: n !== undefined && n >= start ? n % period : undefined,
        pick: (position) => ({ n: sizeAt(subject, position) }),
        at: (x, y) =>
          Math.round((Math.atan2(x - cx, cy - y) / (2 * Math.PI) + 1) * period) % period,
        describe(position) {
          const visited = steps(position).map(name);
          const few = visited.length > 1 && visited.length <= LABELLED_STEPS;
          const route = few ? [...visited, name(position)].join(" → ") : undefined;
          return text.figures.wheel.readout(position, period, name(position), usual.call, route);
        },
        mark(position) {
          const corners = steps(position).map((step) => at(step, inner - 4));
          const label = corners.length <= LABELLED_STEPS && `+${usual.call}`;
          return [
            corners.length > 1 &&
              corners.map((from, index) => (
                <Step
                  from={from}
                  to={corners[(index + 1) % corners.length] ?? from}
                  label={label}
                />
              )),
            <Ring d={sector(position)} />,
          ];
        },
      },
    };
  },
};
