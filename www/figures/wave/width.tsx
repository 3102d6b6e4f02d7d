/**
 * The width of the fold, and its handle. The right width is a very narrow target, so the slider's
 * steps are fine near the strongest wave and grow quickly away from it.
 */

import { least } from "d3-array";
import { decimal } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { type ControlProps, useField } from "../../kit/controls.js";
import { SteppedSlider } from "../../ui/choices.js";
import { TextField } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import type { Waves, Width } from "../waves.js";

type Props = ControlProps<{ fold: Width }> & { data: Waves | undefined };

/** The slider's steps to either side of the wave. */
const STEPS = 50;
/** In turns of drift: where the steps begin to grow, the slider's ends, and the width `near`. */
const DRIFT = { fine: 0.5, most: 500, near: 2 };
/** Stripes that drift by less than this look upright. */
const UPRIGHT = 0.12;

/** By how many turns a wave of `length` slides sideways, from the top of a fold to its bottom. */
function drift(n: number, length: number, width: number): number {
  return n / length - n / width;
}

/** Whether this width is the length of a wave that stands clear. */
export function fitsWave({ n, peaks }: Waves, width: number): boolean {
  return peaks.some(
    ({ wave, isClear }) => isClear && Math.abs(drift(n, wave.length, width)) < UPRIGHT,
  );
}

function sliderOf({ n, strongest, peaks }: Waves) {
  const length = (strongest ?? peaks[0])?.wave.length ?? 2;
  const most = Math.min(DRIFT.most, n / length / 3);
  const growth = Math.asinh(most / DRIFT.fine) / STEPS;
  const exact = (step: number) => n / (n / length - DRIFT.fine * Math.sinh(growth * step));
  // Enough to tell the finest steps apart.
  const decimals = Math.max(0, Math.ceil(Math.log10(2 / (exact(1) - exact(0)))));
  const widthAt = (step: number) => Number(exact(step).toFixed(decimals));
  const stepNear = (width: number) =>
    least(range(-STEPS, STEPS), (step) => Math.abs(exact(step) - width)) ?? 0;
  const near = stepNear(n / (n / length + Math.min(DRIFT.near, most / 2)));
  return { decimals, widthAt, stepNear, near };
}

/** The width that the option `fold` names. */
export function widthOf(fold: Width, data: Waves): number {
  const { widthAt, near } = sliderOf(data);
  return typeof fold === "number" ? fold : widthAt(fold ? near : 0);
}

export function WidthSlider({ options, set, data }: Props) {
  const slider = data && sliderOf(data);
  const width = data && widthOf(options.fold, data);
  return (
    <SteppedSlider
      name="fold"
      label={useText().waves.wave.width}
      min={-STEPS}
      max={STEPS}
      value={slider && width ? slider.stepNear(width) : 0}
      shown={slider && width ? decimal(width, slider.decimals) : "…"}
      onChange={(step) => slider && set({ fold: slider.widthAt(step) }, { continuous: true })}
    />
  );
}

/** For a width that the slider does not have. */
export function WidthField({ options, set, data }: Props) {
  const { typed, invalid } = useField("fold");
  return (
    <TextField
      name="fold"
      label={useText().waves.wave.anyWidth}
      inputMode="decimal"
      placeholder={data && String(widthOf(options.fold, data))}
      value={options.fold === "near" ? "" : typed}
      invalid={invalid}
      onChange={(fold) => set({ fold })}
    />
  );
}
