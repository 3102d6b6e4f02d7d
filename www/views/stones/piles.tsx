/** The piles, as a group of radio buttons with their stones drawn beside them. */

import { useId } from "preact/hooks";
import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import type { Move, Position } from "../../figures/stones/position.js";
import { pileName } from "../../figures/stones/setup.js";
import { useText } from "../../ui/text.js";
import { covers, type Draft, draftedRun, runOf } from "./draft.js";

/** A larger pile is shown as a number alone. */
export const MOST_DRAWN = 40;

interface PilesProps {
  position: Position;
  /** Absent while it is not the reader's move. */
  draft: Draft | undefined;
  hinted: boolean;
  onPile(pile: number): void;
  onStone(pile: number, stone: number): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function Piles(props: PilesProps) {
  const { position, draft, onPile, onKeyDown } = props;
  const text = useText();
  const name = `pile-${useId()}`;
  return (
    <div class="piles" role="radiogroup" aria-label={text.stones.piles} onKeyDown={onKeyDown}>
      {position.piles.map((size, pile) => (
        <div key={pile} class={size > MOST_DRAWN ? "pile large" : "pile"}>
          <label>
            <input
              type="radio"
              name={name}
              class="unseen"
              checked={pile === draft?.pile}
              disabled={!position.legal[pile]?.length}
              onChange={() => onPile(pile)}
            />
            <span class="label">{pileName(pile, position.course, text)}</span> <b>{int(size)}</b>
          </label>
          {size <= MOST_DRAWN && <Heap {...props} pile={pile} size={Number(size)} />}
        </div>
      ))}
    </div>
  );
}

/** A shortcut for a pointer. The keyboard has the radio buttons and the fields. */
function Heap(props: PilesProps & { pile: number; size: number }) {
  const { position, draft, hinted, onStone, pile, size } = props;
  const touches = (move: Pick<Move, "pile" | "both">) => move.pile === pile || move.both;
  const chosen = draft && touches(draft) ? draftedRun(draft, size) : undefined;
  // A move in both piles is marked only if it is the first, or half of it could show alone.
  const hint = position.hints
    .map(({ move }) => move)
    .find((move, index, [first]) => (first?.both ? index === 0 : move.pile === pile && !move.both));
  const hinting = hinted && hint ? runOf(hint, size) : undefined;

  const last = position.played.at(-1);
  const taken = last && touches(last) ? Number(last.take) : 0;
  const gone = range(1, size + taken <= MOST_DRAWN ? taken : 0).map((stone) => (
    <span key={-stone} class="stone gone" />
  ));
  const wereFirst = last?.leave?.[0] === 0;
  return (
    <div class="heap" aria-hidden="true">
      {wereFirst && gone}
      {range(0, size - 1).map((stone) => (
        // biome-ignore lint/a11y: as above
        <span
          key={stone}
          class={`stone${covers(chosen, stone) ? " chosen" : ""}${covers(hinting, stone) ? " hint" : ""}`}
          onClick={() => onStone(pile, stone)}
        />
      ))}
      {!wereFirst && gone}
    </div>
  );
}
