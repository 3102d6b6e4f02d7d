/** Whose move it is, the piles, and the controls that make and undo moves. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { int } from "../../base/format.js";
import { GAMES } from "../../figures/stones/games.js";
import { boardOf, moveText, type Position } from "../../figures/stones/position.js";
import { TaskNotice } from "../../kit/notice.js";
import { useLearning } from "../../kit/numbers.js";
import { useTask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import { Disclosure, Toggle } from "../../ui/choices.js";
import { useDoubleTapGuard } from "../../ui/double-tap.js";
import { Field, isEnter } from "../../ui/fields.js";
import { rich, useText } from "../../ui/text.js";
import { Button } from "./buttons.js";
import { type Draft, firstDraft, tappedDraft } from "./draft.js";
import { undone, withMove } from "./moves.js";
import { NEW_GAME, type Props } from "./options.js";
import { MOST_DRAWN, Piles } from "./piles.js";
import { Termed } from "./terms.js";

/** How many of a long list of winning moves show before it is opened. */
const FIRST_HINTS = 6;

interface BoardProps extends Props {
  position: Position;
  fresh: boolean;
  /** In place of the line that says who wins. */
  headline?: string | undefined;
  /** In place of Undo and the buttons beside it. */
  tools?: ComponentChildren;
}

/** Nothing here comes or goes as the game is played, so the focus and the page keep their places. */
export function Board(props: BoardProps) {
  const { options, set, position, fresh } = props;
  const text = useText();
  const { stones } = text;
  const { played, best, mover } = position;
  const { detail, hasSteps } = GAMES[options.game];
  const isOpen = fresh && mover === "you" && Boolean(best);
  const play = (moves: string) => set({ moves }, { continuous: true });

  // A draft belongs to one position, and the next one starts from its smallest move.
  const [chosen, setChosen] = useState<{ draft: Draft; at: Position; tries: number }>();
  const current = chosen?.at === position ? chosen : undefined;
  const draft = current?.draft ?? firstDraft(position, chosen?.draft.pile);
  // The piles mark the chosen stones, however their number is spelled.
  useLearning([draft.take, draft.left ?? "0"]);
  const choose = (next = draft, tries = 0) => setChosen({ draft: next, at: position, tries });
  const submit = () => isOpen && choose(draft, (current?.tries ?? 0) + 1);
  const check = useTask(
    isOpen &&
      Boolean(current?.tries) &&
      (async (ask) => {
        play(withMove(options.moves, await ask("stonesMove", { ...boardOf(options), ...draft })));
      }),
    current?.tries,
  );

  const root = useRef<HTMLDivElement>(null);
  const take = useRef<HTMLButtonElement>(null);
  const hadFocus = root.current?.matches(":focus-within");
  useLayoutEffect(() => {
    // The hint or the pile that had the focus may have gone with the move.
    if (hadFocus && !root.current?.querySelector(":focus:not(:disabled)")) {
      take.current?.focus({ preventScroll: true });
    }
  });

  const { hints } = options;
  const hinted = hints && mover === "you" && Boolean(best);
  // While another position is on its way, these moves may belong to other piles or rules.
  const earlier = fresh ? undone(position) : undefined;
  const onKeyDown = (event: KeyboardEvent) => isEnter(event) && submit();
  const labels = { take: amountLabel(position, draft, stones), left: stones.left };
  const field = (name: "take" | "left") => (
    <Field label={labels[name]}>
      <input
        type="text"
        name={name}
        inputMode="numeric"
        autocomplete="off"
        readOnly={!isOpen}
        value={draft[name] ?? ""}
        onInput={(event) => choose({ ...draft, [name]: event.currentTarget.value })}
        onKeyDown={onKeyDown}
      />
    </Field>
  );
  return (
    // A move can change the height of the piles, and so bring another button under a second tap.
    <div class="stack tight board" ref={root} onClickCapture={useDoubleTapGuard()}>
      <div role="status">
        <p class="lead">
          {props.headline ? rich(props.headline) : <Termed message={headline(position, stones)} />}
        </p>
        <p class="note">{lastMove(position, text)}</p>
      </div>
      <Piles
        {...{ position, hinted, onKeyDown }}
        draft={isOpen ? draft : undefined}
        onPile={(pile) => choose(firstDraft(position, pile))}
        onStone={(pile, stone) => choose(tappedDraft(position, pile, stone, current?.draft))}
      />
      <div class="controls">
        {field("take")}
        {detail === "left" && field("left")}
        {detail === "both" && (
          <Toggle
            name="both"
            label={stones.both}
            value={draft.both}
            onChange={(both) => choose({ ...draft, both })}
          />
        )}
        <Button class="primary" ref={take} onPress={isOpen && submit}>
          {hasSteps ? stones.lower : stones.take}
        </Button>
      </div>
      <TaskNotice task={check} labels={labels} />
      <div class="tools">
        {props.tools ?? (
          <>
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
              onChange={(hints) => set({ hints }, { continuous: true })}
            />
          </>
        )}
      </div>
      {hints && (
        <div class="chips">
          {hinted && (
            <Hints
              position={position}
              onPlay={isOpen && ((move) => play(withMove(options.moves, move)))}
            />
          )}
        </div>
      )}
    </div>
  );
}

function Hints(props: { position: Position; onPlay: ((move: string) => void) | false }) {
  const { position, onPlay } = props;
  const text = useText();
  const { hints, moveCount, course } = position;
  const chips = hints.map(({ move, written }) => (
    <Button key={written} onPress={onPlay && (() => onPlay(written))}>
      {moveText(move, course, text)}
    </Button>
  ));
  const more = chips.splice(hints.length > 2 * FIRST_HINTS ? FIRST_HINTS : hints.length);
  if (hints.length === 0) return <p class="note">{text.stones.noHint}</p>;
  return (
    <>
      {chips}
      {more.length > 0 && (
        <Disclosure summary={text.stones.moreHints(int(moveCount))}>
          <div class="chips">{more}</div>
          {moveCount > hints.length && (
            <p class="note">{text.stones.someHints(int(hints.length))}</p>
          )}
        </Disclosure>
      )}
    </>
  );
}

function headline({ best, winner, mover }: Position, stones: Text["stones"]): string {
  const youWin = (mover === "you") === (winner === "first");
  if (!best) return youWin ? stones.won : stones.lost;
  if (mover === "computer") return stones.thinking;
  return youWin ? stones.winning : stones.losing;
}

function lastMove({ piles, played, mover, best, course }: Position, text: Text): string {
  const { stones } = text;
  const move = played.at(-1);
  const help = piles.some((size) => size <= MOST_DRAWN) ? stones.help : stones.helpLarge;
  if (!move) return best ? help : "";
  const who = stones.sides[mover === "you" ? "computer" : "you"];
  return stones.did(moveText(move, course, text, who));
}

function amountLabel({ reason, course }: Position, draft: Draft, stones: Text["stones"]): string {
  if (reason.kind === "zeckendorf") return stones.amounts.upTo(int(reason.max));
  if (GAMES[course.game].hasSteps) return stones.amounts.step(draft.pile);
  return draft.both ? stones.amounts.each : stones.amounts.pile(draft.pile);
}
