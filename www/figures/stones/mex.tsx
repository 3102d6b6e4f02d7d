/** One Grundy value, worked out from those of the piles that are one move away. */

import { range } from "../../base/numbers.js";
import { seatColour } from "../../base/palette.js";
import type { Figure } from "../../kit/figure.js";
import { along, Labels, mark, On, Rects, scalesIn } from "../../plot/index.js";
import { SEQUENCE_OPTIONS, type Sequence, stretch } from "./sequence.js";
import { rulesOf, type Setup } from "./setup.js";

export const mex: Figure<typeof SEQUENCE_OPTIONS, Sequence> = {
  name: "mex",
  options: SEQUENCE_OPTIONS,
  inputs: ["set", "code", "misere"],
  sizeOption: "",
  async load(ask, { set, code, misere }) {
    const setup: Setup = { game: code === undefined ? "subtraction" : "octal", set, code, misere };
    return { setup, opening: await ask("stonesOpening", rulesOf(setup)) };
  },
  title: ({ stonesPlots }) => stonesPlots.mexTitle,
  height: () => 60,
  describe: ({ data, text }) =>
    stretch(data, text, 0, data.opening?.values.slice(0, 21) ?? []).description,
  draw({ data, text }, box) {
    const { valueAt, picking } = stretch(data, text, 0, data.opening?.values ?? []);
    const scales = scalesIn(box, { x: { band: [0, 20] } });
    const cells = mark(range(0, 20), { x: (size) => size });
    const marks = (
      <On scales={scales}>
        <Rects {...cells} colour={(size) => seatColour(valueAt(size))} />
        <Labels {...cells} text={valueAt} colour="paper" />
      </On>
    );
    return { marks, cursor: along(scales, [0, 20], picking) };
  },
};
