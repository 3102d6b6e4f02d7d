/** Whose move it is, the piles, and the controls that make and undo moves. */

import type { ComponentChildren, Ref } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { int } from "../../base/format.js";
import { TaskNotice } from "../../kit/notice.js";
import { readFlag } from "../../kit/options.js";
import { useTask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import { Toggle } from "../../ui/choices.js";
import { Field, isEnter } from "../../ui/fields.js";
import { rich, useText } from "../../ui/text.js";
import { type Draft, firstDraft } from "./draft.js";
import { NEW_GAME, type Props } from "./options.js";
import { Piles } from "./piles.js";
import { boardOf, notation, type Position, undone, withMove } from "./position.js";

/** Two taps this close, in milliseconds and in pixels, are one gesture. */
const DOUBLE_TAP = { time: 400, distance: 24 };

/** Nothing here comes or goes as the game is played, so the focus and the page keep their places. */
export function Board({
  options,
  set,
  position,
  fresh,
}: Props & { position: Position; fresh: boolean }) {
  const { stones } = useText();
  const { played, best, mover } = position;
  const isOpen = fresh && mover === "you" && Boolean(best);
  const play = (moves: string) => set({ moves }, { continuous: true });

  // A draft belongs to one position, and the next one starts from its smallest move.
  const [chosen, setChosen] = useState<{ draft: Draft; at: Position; tries: number }>();
  const current = chosen?.at === position ? chosen : undefined;
  const draft = current?.draft ?? firstDraft(position, chosen?.draft.pile);
  const choose = (next: Draft, tries = 0) =>
    isOpen && setChosen({ draft: next, at: position, tries });
  const submit = () => choose(draft, (current?.tries ?? 0) + 1);
  const check = useTask(
    isOpen &&
      Boolean(current?.tries) &&
      (async (ask) => {
        const take = await ask("stonesTake", {
          ...boardOf(options),
          piles: position.piles,
          ...draft,
        });
        play(withMove(options.moves, notation({ pile: draft.pile, take })));
      }),
    current?.tries,
  );

  const root = useRef<HTMLDivElement>(null);
  const take = useRef<HTMLButtonElement>(null);
  const hadFocus = root.current?.matches(":focus-within");
  useLayoutEffect(() => {
    // The hint or the pile that had the focus may have gone with the move.
    if (hadFocus && !root.current?.querySelector(":focus:enabled")) {
      take.current?.focus({ preventScroll: true });
    }
  });

  const hints = readFlag(options.hints);
  const hinted = hints && mover === "you" && Boolean(best);
  const earlier = undone(position);
  const onKeyDown = (event: KeyboardEvent) => isEnter(event) && submit();
  return (
    <div class="stack tight board" ref={root} onClickCapture={useDoubleTapGuard()}>
      <div role="status">
        <p class="lead">{rich(headline(position, stones))}</p>
        <p class="note">{lastMove(position, stones)}</p>
      </div>
      <Piles
        {...{ position, hinted, onKeyDown }}
        draft={isOpen ? draft : undefined}
        onChoose={choose}
      />
      <div class="controls">
        <Field label={stones.amount(draft.pile)}>
          <input
            type="text"
            name="take"
            inputMode="numeric"
            autocomplete="off"
            readOnly={!isOpen}
            value={draft.take}
            onInput={(event) => choose({ ...draft, take: event.currentTarget.value })}
            onKeyDown={onKeyDown}
          />
        </Field>
        <Button class="primary" ref={take} onPress={isOpen && submit}>
          {stones.take}
        </Button>
      </div>
      <TaskNotice task={check} labels={{ take: stones.amount(draft.pile) }} />
      <div class="tools">
        <Button onPress={earlier !== undefined && (() => play(earlier))}>{stones.undo}</Button>
        <Button onPress={played.length > 0 && (() => set(NEW_GAME))}>{stones.restart}</Button>
        <Button
          onPress={
            isOpen &&
            played.length === 0 &&
            (() => set({ first: "computer" }, { continuous: true }))
          }
        >
          {stones.pass}
        </Button>
        <Toggle
          name="hints"
          label={stones.hints}
          value={hints}
          onChange={(on) => set({ hints: String(on) }, { continuous: true })}
        />
      </div>
      {hints && (
        <div class="chips">
          {hinted && position.hints.length === 0 && <p class="note">{stones.noHint}</p>}
          {hinted &&
            position.hints.map((move) => (
              <Button
                key={notation(move)}
                onPress={isOpen && (() => play(withMove(options.moves, notation(move))))}
              >
                {stones.move(int(move.take), move.pile)}
              </Button>
            ))}
        </div>
      )}
    </div>
  );
}

/** Without `onPress` it is off, but not `disabled`, which would drop the focus. */
function Button(props: {
  onPress: (() => void) | false;
  class?: string;
  ref?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}) {
  const { onPress, ...rest } = props;
  return <button type="button" aria-disabled={!onPress} onClick={onPress || undefined} {...rest} />;
}

/** A move can change the height of the piles, and so bring another button under a second tap. */
function useDoubleTapGuard(): (event: MouseEvent) => void {
  const last = useRef<{ button: unknown; time: number; x: number; y: number }>(undefined);
  return (event) => {
    const button = (event.target as Element).closest("button");
    const { timeStamp: time, clientX: x, clientY: y, detail } = event;
    const before = last.current;
    const isStray =
      before &&
      button !== before.button &&
      time - before.time < DOUBLE_TAP.time &&
      Math.hypot(x - before.x, y - before.y) < DOUBLE_TAP.distance;
    // A click that comes from the keyboard has no place.
    last.current = button && detail > 0 ? { button, time, x, y } : undefined;
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
  };
}

function headline({ best, winner, mover }: Position, stones: Text["stones"]): string {
  const youWin = (mover === "you") === (winner === "first");
  if (!best) return youWin ? stones.won : stones.lost;
  if (mover === "computer") return stones.thinking;
  return youWin ? stones.winning : stones.losing;
}

function lastMove({ played, mover, best }: Position, stones: Text["stones"]): string {
  const move = played.at(-1);
  if (!move) return best ? stones.help : "";
  return stones.took(stones.sides[mover === "you" ? "computer" : "you"], int(move.take), move.pile);
}
