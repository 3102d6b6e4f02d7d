/** How strong the waves of each length are in the last seat's offsets. */

import { decimal, decimalTicks, int } from "../base/format.js";
import { seatColour } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import { RULE_NAMES } from "../kit/rules.js";
import {
  Chart,
  Dots,
  follow,
  Labels,
  Line,
  layOut,
  mark,
  type Point,
  Rects,
  uprights,
} from "../plot/index.js";
import { LastSizeControl } from "./density/controls.js";
import { describeWave, lengthOf, loadWaves, type Peak, WAVE_OPTIONS, type Waves } from "./waves.js";

/** Each column's middle length and its height. The solver measures in offsets, and the plot in cases. */
function curveOf({ longest, amplitudes, rules }: Waves): [length: number, cases: number][] {
  return amplitudes.map((offset, column) => [
    2 * (longest / 2) ** ((column + 0.5) / amplitudes.length),
    offset / rules.players,
  ]);
}

export const spectrum: Figure<typeof WAVE_OPTIONS, Waves> = {
  name: "spectrum",
  options: WAVE_OPTIONS,
  takes: ["notes"],
  inputs: [...RULE_NAMES, "n"],
  sizeOption: "",
  load: loadWaves,
  controls: { n: LastSizeControl },
  title: ({ waves }) => waves.spectrum.title,
  caption: ({ waves }) => waves.spectrum.caption,
  height: (narrow) => (narrow ? 250 : 290),

  describe: ({ data, text }) => ({
    rules: `n ≤ ${int(data.n)} · ${text.common.rules(data.rules)}`,
    alt: text.waves.spectrum.alt + describeWave(data, text),
    finding: describeWave(data, text),
    legend: [
      { label: text.waves.spectrum.clear, colour: "accent", mark: "circle" },
      { label: text.waves.spectrum.faint, colour: "muted", mark: "diamond" },
    ],
    table: () => ({
      columns: [text.waves.spectrum.lengthAxis, text.waves.spectrum.amplitudeAxis],
      rows: curveOf(data),
    }),
  }),

  draw({ data, text }, box) {
    const words = text.waves.spectrum;
    const { longest, strongest } = data;
    const x = ({ wave }: Peak) => wave.length;
    const y = ({ wave }: Peak) => wave.amplitude / data.rules.players;
    const peaks = mark(
      data.peaks.toSorted((a, b) => x(a) - x(b)),
      { x, y },
    );
    const curve: Point[] = [[2, 0], ...curveOf(data), [longest, 0]];
    const highest = Math.max(...curve.map(([, cases]) => cases), ...peaks.data.map(y)) || 1;
    const axes = layOut(box, {
      x: { label: words.lengthAxis, domain: [1.9, longest], logarithmic: true },
      y: { label: words.amplitudeAxis, domain: [0, 1.1 * highest], format: decimalTicks },
    });
    const colour = seatColour(data.rules.players - 1);
    const [clear, faint] = [true, false].map((is) =>
      peaks.data.filter(({ isClear }) => isClear === is),
    );
    const label = (peak: Peak) => peak === strongest && words.label(lengthOf(peak));
    return {
      marks: (
        <Chart axes={axes}>
          <Line
            data={curve}
            x={([length]) => length}
            y={([, cases]) => cases}
            colour={colour}
            filled
          />
          <Rects {...peaks} y={(peak) => [0, y(peak)]} least={1} colour={colour} />
          <Dots {...peaks} data={faint} shape="diamond" colour="muted" />
          <Dots {...peaks} data={clear} colour="accent" area={60} />
          <Labels {...peaks} text={label} side="right" dx={6} size={13} bold halo />
        </Chart>
      ),
      places: uprights(axes),
      note: describeWave(data, text),
      cursor: follow(axes, peaks, {
        option: "fold",
        key: ({ wave, decimals }) => Number(wave.length.toFixed(decimals + 1)),
        highlight: "circle",
        describe: (peak) => words.readout(lengthOf(peak), decimal(y(peak)), peak.isClear),
      }),
    };
  },
};
