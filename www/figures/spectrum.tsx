/** How strong the waves of each length are in the last seat's offsets. */

import { least } from "d3-array";
import { decimal, decimalTicks, int } from "../base/format.js";
import { seatColour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import type { Figure } from "../kit/figure.js";
import { RULE_NAMES } from "../kit/rules.js";
import { Chart } from "../plot/chart.js";
import { Dots, Fill, Label, Line, Ring } from "../plot/marks.js";
import { layOut } from "../plot/scales.js";
import { linePath, shapesPath } from "../plot/shapes.js";
import { LastSizeControl } from "./density/controls.js";
import { describeWave, lengthOf, loadWaves, type Peak, WAVE_OPTIONS, type Waves } from "./waves.js";

/** The length at the middle of a column. */
function lengthAt({ longest, amplitudes }: Waves, column: number): number {
  return 2 * (longest / 2) ** ((column + 0.5) / amplitudes.length);
}

export const spectrum: Figure<typeof WAVE_OPTIONS, Waves> = {
  name: "spectrum",
  options: WAVE_OPTIONS,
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
    legend: [
      { label: text.waves.spectrum.clear, colour: "accent", mark: "circle" },
      { label: text.waves.spectrum.faint, colour: "muted", mark: "diamond" },
    ],
    table: () => ({
      columns: [text.waves.spectrum.lengthAxis, text.waves.spectrum.amplitudeAxis],
      rows: data.amplitudes.map((amplitude, column) => [
        lengthAt(data, column),
        amplitude / data.rules.players,
      ]),
    }),
  }),

  draw({ data, options, text }, box) {
    const words = text.waves.spectrum;
    const { longest, strongest } = data;
    // The solver measures in offsets, and the plot in cases.
    const cases = (offset: number) => offset / data.rules.players;
    const amplitudes = data.amplitudes.map(cases);
    const peaks = data.peaks.toSorted((a, b) => a.wave.length - b.wave.length);
    const highest = Math.max(...amplitudes, ...peaks.map(({ wave }) => cases(wave.amplitude))) || 1;
    const axes = layOut(box, {
      x: { label: words.lengthAxis, domain: [1.9, longest], logarithmic: true },
      y: {
        label: words.amplitudeAxis,
        domain: [0, 1.1 * highest],
        format: decimalTicks,
      },
    });
    const { x, y } = axes;
    const colour = seatColour(data.rules.players - 1);
    const curve = amplitudes.map((at, column) => [x(lengthAt(data, column)), y(at)] as const);
    const at = { x: ({ wave }: Peak) => wave.length, y: ({ wave }: Peak) => cases(wave.amplitude) };
    const label = strongest ? words.label(lengthOf(strongest)) : "";
    const side = strongest && x(at.x(strongest)) + 12 + textWidth(label, 13) > box.width ? -1 : 1;
    const marks = (
      <Chart axes={axes}>
        <Fill d={linePath([[x(2), y(0)], ...curve, [x(longest), y(0)]])} colour={colour} />
        {peaks.map((peak) => (
          <Line data={[0, at.y(peak)]} x={() => at.x(peak)} y={(end) => end} colour={colour} />
        ))}
        <Dots
          data={peaks.filter(({ isClear }) => !isClear)}
          {...at}
          shape="diamond"
          colour="muted"
        />
        <Dots data={peaks.filter(({ isClear }) => isClear)} {...at} colour="accent" area={60} />
        {strongest && (
          <Label
            x={at.x(strongest)}
            y={at.y(strongest)}
            dx={12 * side}
            anchor={side > 0 ? "start" : "end"}
            size={13}
            bold
            halo
          >
            {label}
          </Label>
        )}
      </Chart>
    );
    const note = describeWave(data, text);
    if (peaks.length === 0) return { marks, note };
    const written = ({ wave, decimals }: Peak) => wave.length.toFixed(decimals + 1);
    const picked = peaks.findIndex((peak) => Number(written(peak)) === options.fold);
    const peakAt = (index: number) => peaks[index] as Peak;
    return {
      marks,
      note,
      cursor: {
        min: 0,
        max: peaks.length - 1,
        value: picked < 0 ? undefined : picked,
        pick: (index) => ({ fold: written(peakAt(index)) }),
        at: (across) =>
          least(peaks.keys(), (index) => Math.abs(x(at.x(peakAt(index))) - across)) ?? 0,
        describe(index) {
          const peak = peakAt(index);
          return words.readout(lengthOf(peak), decimal(at.y(peak)), peak.isClear);
        },
        mark(index) {
          const peak = peakAt(index);
          return <Ring d={shapesPath("circle", [[x(at.x(peak)), y(at.y(peak))]], 200)} />;
        },
      },
    };
  },
};
