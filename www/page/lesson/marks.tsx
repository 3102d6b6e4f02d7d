/** The reader marks each size of a pile won or lost, from 0 up, and the solver checks. */

import { clamp, range } from "../../base/numbers.js";
import { followFont } from "../../element/font.js";
import { loadPosition } from "../../figures/stones/position.js";
import type { Setup } from "../../figures/stones/setup.js";
import type { Ask } from "../../kit/task.js";
import { rich } from "../../ui/text.js";
import { Button } from "../../views/stones/buttons.js";
import { useKept } from "../essay/hosting.js";
import { insert, type PartProps } from "../essay/parts.js";
import { usePageText } from "../text.js";

interface Size {
  /** The sizes that a move leaves. */
  left: number[];
  /** What a winning move leaves. A lost size has none. */
  target: number | null;
}

export function marks(setup: Setup, last: number) {
  const load = async (ask: Ask) => {
    const sizes: Size[] = [];
    for (const size of range(0, last)) {
      const { legal, hints } = await loadPosition(ask, { ...setup, piles: String(size) });
      const left = legal.flat().map(({ take }) => size - Number(take));
      sizes.push({ left, target: hints[0] ? size - Number(hints[0].move.take) : null });
    }
    return sizes;
  };
  const read = (sizes: Size[]) => ({
    lost: range(0, last).filter((size) => sizes[size]?.target === null),
  });
  return insert({ load, read, Body: Marks });
}

function Marks({ name, built: sizes }: PartProps<Size[]>) {
  const words = usePageText().lesson.marks;
  const [kept, keep] = useKept(name, { next: "1", wrong: "" });
  const next = clamp(Number(kept.next), 1, sizes.length);
  const asked = sizes[next];
  const goTo = (size: number) => keep({ next: String(size), wrong: "" });
  const answer = (won: boolean) =>
    asked !== undefined &&
    (() => (won === (asked.target !== null) ? goTo(next + 1) : keep({ wrong: "true" })));
  const why = (size: number) => {
    const target = sizes[size]?.target ?? null;
    if (size === 0) return words.empty;
    return target === null ? words.isLost(size) : words.isWon(size, target);
  };
  return (
    <div ref={followFont} class="frame panel" data-insert={name}>
      <div class="view stack tight stones marks">
        <ol>
          {sizes.map(({ target }, size) => (
            <li
              class={[
                target === null ? "accent" : "c1",
                size >= next && "unmarked",
                asked?.left.includes(size) && "reached",
              ]
                .filter(Boolean)
                .join(" ")}
              aria-current={size === next || undefined}
            >
              <b>{size}</b> <span>{target === null ? words.lost : words.won}</span>
            </li>
          ))}
        </ol>
        <div role="status">
          <p class="note">{rich(kept.wrong ? words.no + why(next) : why(next - 1))}</p>
          <p class="lead">{rich(asked ? words.ask(next, asked.left) : words.done)}</p>
        </div>
        <div class="controls">
          <Button class="c1" onPress={answer(true)}>
            {words.won}
          </Button>
          <Button class="accent" onPress={answer(false)}>
            {words.lost}
          </Button>
          <Button onPress={() => goTo(asked ? sizes.length : 1)}>
            {asked ? words.fill : words.clear}
          </Button>
        </div>
      </div>
    </div>
  );
}
