/** The last seat's offsets folded at a fractional width, which the reader drags until the wave shows. */

import { mean } from "d3-array";
import { int } from "../../base/format.js";
import { clamp } from "../../base/numbers.js";
import { seatColour } from "../../base/palette.js";
import type { Figure } from "../../kit/figure.js";
import { RULE_NAMES } from "../../kit/rules.js";
import type { Ask } from "../../kit/task.js";
import { Chart } from "../../plot/chart.js";
import { Label } from "../../plot/marks.js";
import { NARROW } from "../../plot/plot.js";
import { type Box, layOut } from "../../plot/scales.js";
import { Shades, shadesLegend } from "../../plot/shades.js";
import { LastSizeControl } from "../density/controls.js";
import { describeWave, foldWidth, loadWaves, WAVE_OPTIONS, type Waves } from "../waves.js";
import { Dial, type UsualCall } from "./dial.js";
import { isUpright, WidthField, WidthSlider, widthOf } from "./width.js";

interface Folded {
  width: number;
  /** The mean offset in each cell, by row and then column. */
  means: number[][];
}

export interface FoldedWave extends Waves {
  /** The most used calls, most used first. None without a wave. */
  calls: UsualCall[];
  /** The fold at the width that the figure opened with. `detail` follows the handle. */
  folded: Folded;
  detail?: Folded;
}

const OPTIONS = { ...WAVE_OPTIONS, fold: foldWidth("near") };

const [ROWS, COLUMNS] = [30, 40];
const CALLS_SHOWN = 4;
/** The pixels for the line above the fold, and for the dial: beside the fold, or under it. */
const GAUGE = 22;
const DIAL = { width: 180, height: 134, gap: 20 };

async function loadFolded(ask: Ask, { rules, n }: Waves, width: number): Promise<Folded> {
  // A row needs a whole turn.
  const rows = clamp(Math.floor(n / width), 1, ROWS);
  const shape = { first: 1, last: n, width, rows, columns: COLUMNS };
  return { width, means: await ask("folded", { ...rules, ...shape }) };
}

function boxesOf(box: Box, hasDial: boolean): { fold: Box; dial?: Box } {
  const [top, height] = [box.top + GAUGE, box.height - GAUGE];
  if (!hasDial) return { fold: { ...box, top, height } };
  if (box.width < NARROW) {
    return {
      fold: { ...box, top, height: height - DIAL.height },
      dial: { ...box, top: top + height - DIAL.height + 4, height: DIAL.height },
    };
  }
  return {
    fold: { ...box, top, height, width: box.width - DIAL.width - DIAL.gap },
    dial: { left: box.left + box.width - DIAL.width, top, height, width: DIAL.width },
  };
}

export const wave: Figure<typeof OPTIONS, FoldedWave> = {
  name: "wave",
  options: OPTIONS,
  inputs: [...RULE_NAMES, "n"],
  sizeOption: "",
  Handle: WidthSlider,
  controls: { n: LastSizeControl, fold: WidthField },
  title: ({ waves }) => waves.wave.title,
  caption: ({ waves }) => waves.wave.caption,
  height: (narrow) => (narrow ? 410 : 380),

  async load(ask, options) {
    const found = await loadWaves(ask, options);
    const { rules, n, wave } = found;
    const used = wave ? await ask("usedCalls", { ...rules, n }) : [];
    const calls = used.slice(0, CALLS_SHOWN).map(({ call, uses }) => {
      const waves = call / (wave?.length ?? 1);
      return { call, uses, waves, turn: waves % 1 };
    });
    return {
      ...found,
      calls,
      folded: await loadFolded(ask, found, widthOf(options.fold, found)),
    };
  },

  detail({ data, options }) {
    const width = widthOf(options.fold, data);
    return {
      of: [data.rules, data.n],
      inputs: width,
      load: async (ask) =>
        width === data.folded.width ? data.folded : loadFolded(ask, data, width),
    };
  },

  describe({ data, text }) {
    const words = text.waves;
    const { width, means } = data.detail ?? data.folded;
    return {
      rules: `${words.wave.width} ${width} · ${text.common.rules(data.rules)}`,
      alt: words.wave.alt(String(width), isUpright(data, width)) + describeWave(data, text),
      legend: shadesLegend(seatColour(data.rules.players - 1), words.less, words.more),
      table: () => ({
        columns: [words.wave.rowColumn, words.wave.place, words.lastOffset],
        rows: means.flatMap((cells, row) =>
          cells.map((offset, column) => [
            1 + Math.ceil((row * data.n) / means.length),
            column / COLUMNS,
            offset,
          ]),
        ),
      }),
    };
  },

  draw({ data, text }, box) {
    const words = text.waves.wave;
    const { n, rules, peaks, strongest, calls } = data;
    const { width, means } = data.detail ?? data.folded;
    const boxes = boxesOf(box, calls.length > 0);
    const axes = layOut(boxes.fold, {
      x: { label: words.place, domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], format: String },
      y: { label: text.common.size, domain: [n, 0], format: n > 9 ? int : undefined },
    });
    // The shades keep their meaning as the width changes, so a wrong width looks flat.
    const [level, swing] = [mean(means.flat()) ?? 0, 1.1 * (peaks[0]?.wave.amplitude ?? 1)];
    const upright = isUpright(data, width);
    const marks = (
      <>
        <Label
          class="gauge"
          x={0}
          y={box.top + 9}
          anchor="start"
          size={13}
          bold
          colour={upright ? "accent" : "ink"}
        >
          {upright ? words.upright : strongest ? words.slanted : words.noWave}
        </Label>
        <Chart axes={axes} grid={false}>
          <Shades
            values={means}
            domain={[level - swing, level + swing]}
            colour={seatColour(rules.players - 1)}
            box={axes.box}
          />
        </Chart>
        {boxes.dial && <Dial calls={calls} players={rules.players} box={boxes.dial} text={text} />}
      </>
    );
    return { marks, note: describeWave(data, text) };
  },
};
