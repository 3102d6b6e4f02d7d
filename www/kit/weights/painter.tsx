/** A range of numbers whose weights are painted by pointer, touch or keyboard. */

import { useRef, useState } from "preact/hooks";
import { clamp } from "../../base/numbers.js";
import { afterKey } from "../../plot/cursor.js";
import { pointOf, useGestures } from "../../plot/gestures.js";
import { Chart, layOut, type Point, Rects, type Span } from "../../plot/index.js";
import { useText } from "../../ui/text.js";
import { useWidth } from "../../ui/width.js";
import { WeightBars } from "./bars.js";

const HEIGHT = 170;
/** The top of the scale, unless a number already weighs more. */
const HEAVIEST = 5;

interface PainterProps {
  low: number;
  weights: readonly number[];
  /** Hears of a whole stroke, or of one key in a `continuous` run of them. */
  onPaint(weights: readonly number[], continuous: boolean): void;
}

export function Painter({ low, weights, onPaint }: PainterProps) {
  const words = useText().friends.weights;
  const stage = useRef<HTMLDivElement>(null);
  const width = useWidth(stage);
  const high = low + weights.length - 1;
  const top = Math.max(HEAVIEST, ...weights);
  const axes = layOut(
    { left: 0, top: 0, width: width ?? 0, height: HEIGHT },
    { x: { label: words.number, band: [low, high] }, y: { label: words.axis, domain: [0, top] } },
  );
  const numberAt = (x: number) => clamp(Math.round(axes.x.invert(x)), low, high);

  const [aim, setAim] = useState<number>();
  const aimed = aim === undefined ? aim : clamp(aim, low, high);
  /** The stroke in hand: where it has reached, and the weights so far. */
  const stroke = useRef<{ at: number; weights?: readonly number[] }>({ at: low });
  const [wet, setWet] = useState<readonly number[]>();
  const shown = wet ?? weights;

  const finish = () => {
    if (stroke.current.weights) onPaint(stroke.current.weights, false);
    stroke.current = { at: stroke.current.at };
    setWet(undefined);
  };
  const paint = ([x, y]: Point, dragging: boolean) => {
    const [to, weight] = [numberAt(x), clamp(Math.round(axes.y.invert(y)), 0, top)];
    const from = dragging ? stroke.current.at : to;
    const next = filled(stroke.current.weights ?? weights, [from - low, to - low], weight);
    stroke.current = { at: to, weights: next };
    setAim(to);
    setWet(next);
    if (!dragging) finish();
  };
  const gestures = useGestures({ hover: (at) => at && setAim(numberAt(at[0])), pick: paint });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = aimed ?? low;
    const rise = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const to = rise ? from : afterKey({ min: low, max: high, value: aimed }, event.key);
    if (to === undefined) return;
    event.preventDefault();
    setAim(to);
    const weight = clamp((weights[from - low] ?? 1) + (rise ?? 0), 0, top);
    if (rise || event.shiftKey) onPaint(filled(weights, [from - low, to - low], weight), true);
  }

  const readout = aimed === undefined ? words.help : words.readout(aimed, shown[aimed - low] ?? 1);
  const slider = {
    role: "slider" as const,
    tabindex: 0,
    "aria-valuemin": low,
    "aria-valuemax": high,
    "aria-valuenow": aimed ?? low,
    "aria-valuetext": readout,
  };
  return (
    <div class="painter">
      <div class="stage" ref={stage} style={{ height: `${HEIGHT}px` }}>
        {width && (
          <svg
            viewBox={`0 0 ${width} ${HEIGHT}`}
            {...{ ...slider, ...gestures, onKeyDown }}
            aria-label={words.title}
            onPointerDown={(event) => {
              gestures.onPointerDown(event);
              stroke.current.at = numberAt(pointOf(event)[0]);
            }}
            // A stroke holds the pointer, and so ends here however it is let go.
            onLostPointerCapture={finish}
          >
            <desc>{words.keys}</desc>
            <g font-size={12}>
              <Chart axes={axes}>
                <WeightBars weights={shown} low={low} />
                {aimed !== undefined && <Rects x={aimed} least={2} colour="accent" opacity={0.4} />}
              </Chart>
            </g>
          </svg>
        )}
      </div>
      <p class={aimed === undefined ? "note" : "note ink"}>{readout}</p>
      <p class="note keys">{words.keys}</p>
    </div>
  );
}

/** `weights`, with `weight` between two places, whichever comes first. */
function filled(weights: readonly number[], ends: Span, weight: number): number[] {
  return [...weights].fill(weight, Math.min(...ends), Math.max(...ends) + 1);
}
