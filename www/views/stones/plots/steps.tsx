/** Staircase Nim: the stairs with every other step marked, and those steps as Nim piles. */

import { int } from "../../../base/format.js";
import { textWidth } from "../../../base/typeset.js";
import type { Text } from "../../../locales/index.js";
import { Dots, Label, On, Rects } from "../../../plot/marks.js";
import { type Box, linear } from "../../../plot/scales.js";
import type { Exact } from "../../../solver/types.js";
import type { Position } from "../position.js";
import { columns } from "./columns.js";
import type { Diagram, ReasonOf } from "./diagram.js";

const HEIGHT = 160;
const WIDEST_STEP = 56;

export function steps(reason: ReasonOf<"steps">, position: Position, text: Text): Diagram {
  const words = text.stonesPlots;
  const binary = columns(reason, position, text, (index) => 2 * index);
  return {
    ...binary,
    title: words.steps,
    legend: [{ label: words.counts, colour: "c1", mark: "circle" }, ...binary.legend],
    // The legend takes a second line on a phone.
    height: HEIGHT + binary.height + 19,
    draw: (box) => (
      <>
        <Stairs piles={position.piles} box={box} label={words.stepAxis} />
        {binary.draw({ ...box, top: box.top + HEIGHT })}
      </>
    ),
  };
}

/** Each step carries a disc with its number of stones. */
function Stairs({ piles, box, label }: { piles: Exact[]; box: Box; label: string }) {
  const width = Math.min(WIDEST_STEP, box.width / Math.max(1, piles.length));
  const disc = Math.min(28, width - 2);
  const floor = box.top + HEIGHT - 46;
  const scales = {
    x: linear([-0.5, 0.5], [0, width]),
    y: linear([0, Math.max(4, piles.length)], [floor, box.top + disc + 4]),
    box,
  };
  const stairs = piles.map((size, step) => ({
    step,
    size: int(size),
    counts: step % 2 === 0,
    middle: scales.y.invert(scales.y(step + 1) - disc / 2 - 1),
  }));
  type Stair = (typeof stairs)[number];
  const discs = (counts: boolean) => ({
    data: stairs.filter((stair) => stair.counts === counts),
    x: ({ step }: Stair) => step,
    y: ({ middle }: Stair) => middle,
    area: (Math.PI / 4) * disc ** 2,
  });
  return (
    <On scales={scales}>
      <Rects
        data={stairs}
        x={({ step }) => [step - 0.5, step + 0.5]}
        y={({ step }) => [0, step + 1]}
        colour="line"
      />
      <Dots {...discs(true)} colour="c1" />
      <Dots {...discs(false)} colour="wash" />
      {stairs.map(({ step, size, counts, middle }) => (
        <>
          <Label x={step} y={middle} size={13} bold={counts} colour={counts ? "paper" : "muted"}>
            {textWidth(size, 13) <= disc ? size : "…"}
          </Label>
          <Label x={step} y={0} dy={11} colour="muted">
            {step + 1}
          </Label>
        </>
      ))}
      <Label x={-0.5} y={0} dy={29} anchor="start" colour="muted">
        {label}
      </Label>
    </On>
  );
}
