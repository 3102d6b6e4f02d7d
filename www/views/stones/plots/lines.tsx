/** Wythoff's game: the lost positions along their two lines, and the moves that reach them. */

import { int } from "../../../base/format.js";
import type { Text } from "../../../locales/index.js";
import { Chart } from "../../../plot/chart.js";
import { Dots, Line } from "../../../plot/marks.js";
import { type Box, layOut, MARGIN, type Point } from "../../../plot/scales.js";
import type { Position } from "../position.js";
import type { Diagram, ReasonOf } from "./diagram.js";

/** The slope of the steeper line. It only draws: the solver finds the positions, in integers. */
const PHI = (1 + Math.sqrt(5)) / 2;
const AT = { x: (point: Point) => point[0], y: (point: Point) => point[1] };

export function lines(reason: ReasonOf<"lostPairs">, position: Position, text: Text): Diagram {
  const { stones, stonesPlots: words } = text;
  const { gap, lower, lost, stride } = reason;
  const [first = 0, second = 0] = position.piles;
  // Either may be a bigint, which `Math.min` refuses.
  const [smaller] = first < second ? [first] : [second];
  const here: Point = [Number(first), Number(second)];
  const end = Math.max(1, ...here);
  // Where only a sample is listed, its dots would pass for all of them.
  const dots = (stride > 1 ? [] : lost.filter(([, upper]) => upper <= end)).flatMap(
    ([a, b]): Point[] => [
      [Number(a), Number(b)],
      [Number(b), Number(a)],
    ],
  );
  const targets = position.hints.map(({ move: { pile, take, both } }): Point => {
    const after = (index: 0 | 1) => here[index] - (both || pile === index ? Number(take) : 0);
    return [after(0), after(1)];
  });

  function draw(box: Box) {
    const axis = (pile: number) => ({
      label: stones.pile(pile),
      domain: [-0.04 * end, 1.06 * end] as const,
      format:
        end < 1e4 ? undefined : (at: number) => (at ? at.toExponential().replace("+", "") : "0"),
    });
    const spec = { x: axis(0), y: axis(1) };
    // As wide as it is tall, so that a move in both piles runs at 45 degrees.
    const side = box.height - MARGIN.top - MARGIN.bottom;
    const spare = Math.max(0, layOut(box, spec).box.width - side);
    const axes = layOut({ ...box, width: box.width - spare }, spec);
    const rays: Point[] = [
      [end / PHI, end],
      [0, 0],
      [end, end / PHI],
    ];
    return (
      <Chart axes={axes}>
        <Line data={rays} {...AT} colour="accent" opacity={dots.length > 0 ? 0.35 : 1} />
        {targets.map((target) => (
          <Line data={[here, target]} {...AT} colour="good" weight={2.5} />
        ))}
        <Dots data={targets} {...AT} colour="good" area={150} />
        <Dots data={[here]} {...AT} shape="diamond" area={170} />
        <Dots data={dots} {...AT} colour="accent" area={end > 30 ? 22 : 50} />
      </Chart>
    );
  }

  return {
    title: words.lines,
    caption: words.gap(int(gap), int(lower), int(smaller)),
    legend: [
      { label: words.now, colour: "ink", mark: "diamond" },
      { label: words.lost, colour: "accent", mark: "circle" },
      { label: words.winningMove, colour: "good", mark: "circle" },
    ],
    height: 320,
    draw,
    table: () => ({ columns: words.pairColumns, rows: lost }),
  };
}
