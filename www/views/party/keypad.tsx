/** Picks a number: by tiles when few are left, by a ruler when many, and always by typing. */

import type { Ref } from "preact";
import { percent } from "../../base/format.js";
import { clamp, range } from "../../base/numbers.js";
import { wholeOf } from "../../kit/numbers.js";
import type { Advice, Span } from "../../solver/operations/habits.js";
import { isEnter } from "../../ui/fields.js";
import { RangeInput } from "../../ui/range.js";
import { useText } from "../../ui/text.js";

/** Three rows of tiles on a phone. */
const MOST_TILES = 21;

/** The call being chosen. */
export interface Choice {
  left: Span;
  /** As it was typed. */
  draft: string | undefined;
  onDraft(draft: string): void;
  onEnter(): void;
}

/** What entering a draft calls. With one number left, there is nothing to pick. */
export function callOf({ left, draft }: Pick<Choice, "left" | "draft">): string {
  return draft || (left.size === 1 ? String(left.low) : "");
}

/** The number to highlight. What may be called is for the solver to say. */
export function pickOf(choice: Pick<Choice, "left" | "draft">): number | undefined {
  const number = wholeOf(callOf(choice));
  const { low, high } = choice.left;
  return typeof number === "number" && number >= low && number <= high ? number : undefined;
}

/** Takes someone on the keyboard from the button that they pressed back to `field`, for the next entry. */
export function returnTo(field: HTMLElement | null, event: Event): void {
  if ((event.currentTarget as Element).matches(":focus-visible")) field?.focus();
}

interface DraftProps extends Omit<Choice, "left"> {
  name: string;
  placeholder: string;
  "aria-label"?: string;
  class?: string;
  field?: Ref<HTMLInputElement>;
}

/** A field for a number that is judged only when it is entered. */
export function DraftInput({ draft, onDraft, onEnter, field, ...rest }: DraftProps) {
  return (
    <input
      type="text"
      inputMode="numeric"
      autocomplete="off"
      ref={field}
      value={draft ?? ""}
      onInput={(event) => onDraft(event.currentTarget.value)}
      onKeyDown={(event) => {
        if (!isEnter(event)) return;
        // The focus may move to a button, which this same key must not press.
        event.preventDefault();
        onEnter();
      }}
      {...rest}
    />
  );
}

/** The field between its two steppers. */
export function Dial({ left, ...input }: Choice & { field: Ref<HTMLInputElement> }) {
  const { party } = useText();
  const picked = pickOf({ left, ...input });
  const step = (by: number) => () =>
    input.onDraft(
      String(picked === undefined ? middle(left) : clamp(picked + by, left.low, left.high)),
    );
  return (
    <div class="stepper dial">
      <button type="button" aria-label={party.down} onClick={step(-1)}>
        −
      </button>
      <DraftInput
        name="call"
        aria-label={party.number}
        placeholder={left.size === 1 ? String(left.low) : "?"}
        {...input}
      />
      <button type="button" aria-label={party.up} onClick={step(1)}>
        +
      </button>
    </div>
  );
}

type NumbersProps = Choice & { advice: Advice | undefined; mostTiles?: number };

/** With `advice`, the best calls have a star, and each tile shows its risk. */
export function Numbers(props: NumbersProps) {
  return props.left.size <= (props.mostTiles ?? MOST_TILES) ? (
    <Tiles {...props} />
  ) : (
    <Ruler {...props} />
  );
}

function Tiles(props: NumbersProps) {
  const { party } = useText();
  const { left, advice, onDraft } = props;
  const picked = pickOf(props);
  return (
    <div class="tiles" style={{ "--digits": String(String(left.high).length) }}>
      {range(left.low, left.high).map((call) => {
        const best = advice?.bestCalls.includes(call);
        const risk = advice && percent(advice.risks[call - left.low] ?? 0, 0);
        return (
          <button
            key={call}
            type="button"
            class={best ? "best" : undefined}
            aria-pressed={call === picked}
            aria-label={risk && party.callReadout(call, risk, best)}
            onClick={() => onDraft(String(call))}
          >
            {call}
            {risk && <small> {best ? `★${risk}` : risk}</small>}
          </button>
        );
      })}
    </div>
  );
}

function Ruler(props: NumbersProps) {
  const { party } = useText();
  const { left, advice, onDraft, onEnter } = props;
  const stars = advice?.bestCalls.map((call) =>
    Math.round((100 * (call - left.low)) / (left.size - 1)),
  );
  return (
    <div class="numbers">
      <div class="stars accent" aria-hidden="true">
        {Array.from(new Set(stars), (place) => (
          <span key={place} style={{ left: `${place}%` }}>
            ★
          </span>
        ))}
      </div>
      <RangeInput
        aria-label={party.slider}
        min={left.low}
        max={left.high}
        value={pickOf(props) ?? middle(left)}
        onChange={(call) => onDraft(String(call))}
        // A tap on the resting thumb moves nothing and fires no click, yet means that number.
        reportsPress
        onKeyDown={(event) => isEnter(event) && onEnter()}
      />
    </div>
  );
}

function middle({ low, high }: Span): number {
  return Math.floor((low + high) / 2);
}
