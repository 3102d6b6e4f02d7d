/** The last seat's offsets folded at a fractional width, which the reader drags until the wave shows. */

import { mean, transpose, variance } from "d3-array";
import { int } from "../../base/format.js";
import { clamp } from "../../base/numbers.js";
import { seatColour } from "../../base/palette.js";
import type { Figure } from "../../kit/figure.js";
import { RULE_NAMES } from "../../kit/rules.js";
import type { Ask } from "../../kit/task.js";
import { beside, Chart, layOut, Shades, shadesLegend, stacked } from "../../plot/index.js";
import { LastSizeControl } from "../density/controls.js";
import { describeWave, foldWidth, loadWaves, WAVE_OPTIONS, type Waves } from "../waves.js";
import { Dial, type UsualCall } from "./dial.js";
import { fitsWave, WidthField, WidthSlider, widthOf } from "./width.js";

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

/** Stripes show if the columns account for this much of the variance of the shades. */
const STRIPED = 0.5;

/** Each cell against the mean of its row. Slower swings would otherwise paint level stripes over the wave. */
function shadesOf({ means }: Folded): number[][] {
  return means.map((cells) => {
    const level = mean(cells) ?? 0;
    return cells.map((cell) => cell - level);
  });
}

/** Whether the picture shows upright stripes, at the length of a wave. */
export function isUpright(waves: Waves, folded: Folded): boolean {
  const shades = shadesOf(folded);
  const columns = transpose<number>(shades).map((column) => mean(column) ?? 0);
  const share = (variance(columns) ?? 0) / (variance(shades.flat()) ?? 0);
  return fitsWave(waves, folded.width) && share >= STRIPED;
}

async function loadFolded(ask: Ask, { rules, n }: Waves, width: number): Promise<Folded> {
  // A row needs a whole turn.
  const rows = clamp(Math.floor(n / width), 1, ROWS);
  const shape = { first: 1, last: n, width, rows, columns: COLUMNS };
  return { width, means: await ask("folded", { ...rules, ...shape }) };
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
  hint: ({ waves }) => waves.wave.hint,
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
    const folded = data.detail ?? data.folded;
    const { width, means } = folded;
    const upright = isUpright(data, folded);
    const slant =
      words.wave[fitsWave(data, width) ? "blurred" : data.strongest ? "slanted" : "noWave"];
    return {
      rules: `${words.wave.width} ${width} · ${text.common.rules(data.rules)}`,
      alt: words.wave.alt(String(width), upright) + describeWave(data, text),
      finding: describeWave(data, text),
      legend: shadesLegend(seatColour(data.rules.players - 1), words.less, words.more),
      status: { text: upright ? words.wave.upright : slant, colour: upright ? "accent" : "ink" },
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

  draw({ data, text }, box, narrow) {
    const { n, rules, peaks, calls } = data;
    const shades = shadesOf(data.detail ?? data.folded);
    const { fold, dial } = narrow
      ? stacked(box, { fold: "rest", gap: 4, dial: 130 })
      : beside(box, { fold: "rest", gap: 20, dial: 180 });
    const axes = layOut(calls.length > 0 ? fold : box, {
      x: { label: text.waves.wave.place, ticks: [0, 0.25, 0.5, 0.75, 1], format: String },
      y: { label: text.common.size, domain: [n, 0], format: n > 9 ? int : undefined },
    });
    // The shades keep their meaning as the width changes, so a wrong width looks flat.
    const swing = 1.1 * (peaks[0]?.wave.amplitude ?? 1);
    const colour = seatColour(rules.players - 1);
    const marks = (
      <Chart axes={axes} grid={false}>
        <Shades values={shades} domain={[-swing, swing]} colour={colour} />
        {calls.length > 0 && <Dial calls={calls} players={rules.players} box={dial} text={text} />}
      </Chart>
    );
    return { marks, note: describeWave(data, text) };
  },
};
