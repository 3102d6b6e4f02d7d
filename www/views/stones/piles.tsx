/** The piles, as a group of radio buttons with their stones drawn beside them. */

import { useId } from "preact/hooks";
import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { readNumber } from "../../kit/options.js";
import { useText } from "../../ui/text.js";
import { type Draft, firstDraft, tappedDraft } from "./draft.js";
import type { Position } from "./position.js";

/** A larger pile is shown as a number alone. */
const MOST_DRAWN = 40;

interface PilesProps {
  position: Position;
  /** Absent while it is not the reader's move. */
  draft: Draft | undefined;
  hinted: boolean;
  onChoose(draft: Draft): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function Piles(props: PilesProps) {
  const { position, draft, onChoose, onKeyDown } = props;
  const { stones } = useText();
  const name = `pile-${useId()}`;
  return (
    <div class="piles" role="radiogroup" aria-label={stones.piles} onKeyDown={onKeyDown}>
      {position.piles.map((size, pile) => (
        <div key={pile} class={size > MOST_DRAWN ? "pile large" : "pile"}>
          <label>
            <input
              type="radio"
              name={name}
              class="unseen"
              checked={pile === draft?.pile}
              disabled={!position.takes[pile]?.length}
              onChange={() => onChoose(firstDraft(position, pile))}
            />
            <span class="label">{stones.pile(pile)}</span> <b>{int(size)}</b>
          </label>
          {size <= MOST_DRAWN && <Heap {...props} pile={pile} size={Number(size)} />}
        </div>
      ))}
    </div>
  );
}

/** A shortcut for a pointer. The keyboard has the radio buttons and the amount. */
function Heap({
  position,
  draft,
  hinted,
  onChoose,
  pile,
  size,
}: PilesProps & { pile: number; size: number }) {
  const chosen = (draft?.pile === pile && readNumber(draft.take)) || 0;
  const hint = (hinted && position.hints.find((move) => move.pile === pile)?.take) || 0;
  const last = position.played.at(-1);
  const gone =
    last?.pile === pile && size + Number(last.take) <= MOST_DRAWN ? Number(last.take) : 0;
  const tap = (stone: number) => {
    const tapped = tappedDraft(position, pile, stone);
    if (tapped) onChoose(tapped);
  };
  return (
    <div class="heap" aria-hidden="true">
      {range(0, size - 1).map((stone) => (
        // biome-ignore lint/a11y: as above
        <span
          key={stone}
          class={`stone${size - stone <= chosen ? " chosen" : ""}${size - stone <= hint ? " hint" : ""}`}
          onClick={() => tap(stone)}
        />
      ))}
      {range(size, size + gone - 1).map((stone) => (
        <span key={stone} class="stone gone" />
      ))}
    </div>
  );
}
