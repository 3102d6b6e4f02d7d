/** A game against the computer, on the board of the `stones` view, and the card that holds it. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { State } from "../../base/state.js";
import { type Course, loadPosition, type Position } from "../../figures/stones/position.js";
import { HostProvider, useHost } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import type { PageText } from "../../locales/en/page.js";
import type { Solved } from "../../locales/lesson.js";
import { useText } from "../../ui/text.js";
import { Board } from "../../views/stones/board.js";
import { Button } from "../../views/stones/buttons.js";
import { NEW_GAME, OPTIONS, type Options } from "../../views/stones/options.js";
import { useGame } from "../../views/stones/playing.js";
import { Reason } from "../../views/stones/reason.js";
import { useHosting, useKept } from "../essay/hosting.js";
import { insert, type Look, type PartProps } from "../essay/parts.js";
import { usePageText } from "../text.js";

type Kind = Position["reason"]["kind"];

/** What the prose may say of a position, whose game gives that kind of reason. */
export function solved<Of extends Kind>({ piles, hints, reason }: Position): Solved<Of> {
  const move = hints[0]?.move;
  const [take, from] = [Number(move?.take), Number(piles[move?.pile ?? 0])];
  return {
    piles: piles.map(Number).filter(Boolean),
    move: move ? { take, from, to: from - take } : null,
    reason: reason as Solved<Of>["reason"],
  };
}

/** A game that the reader plays before being told its rule, so nothing in it says who is winning. */
export function game<Of extends Kind>(course: Course) {
  return insert({ load: (ask) => loadPosition(ask, course), read: solved<Of>, Body: Game });
}

function Game({ name, look, built }: PartProps<Position>) {
  const [typed, write] = useKept(name, {});
  const { lesson, needsScript } = usePageText();
  return (
    <Card {...{ name, look, typed, write }}>
      <Heading title={lesson.play} course={built.course} />
      <Match start={built} />
      <p class="note unscripted">{needsScript}</p>
    </Card>
  );
}

interface CardProps {
  name: string;
  id?: string;
  look: Look;
  /** The options of the `stones` view that a game changes. */
  typed: State;
  write(patch: State): void;
  children: ComponentChildren;
}

export function Card({ name, id, look, typed, write, children }: CardProps) {
  const terms = { ...look, screen: { view: "stones" }, patient: true };
  const { frame, host } = useHosting(OPTIONS, typed, write, terms);
  return (
    <div ref={frame} id={id} class="frame panel" data-insert={name}>
      <HostProvider host={host}>
        <div class="view stack tight stones">{children}</div>
      </HostProvider>
    </div>
  );
}

export function Heading({ title, course }: { title: string; course: Course | undefined }) {
  const { rules } = usePageText().lesson;
  return (
    <p class="task-line">
      <b>{title}</b> {course && rules[course.game as keyof typeof rules](course)}
    </p>
  );
}

/** The board from `start` on. In a puzzle it judges each move, and shows why. */
export function Match({ start, isPuzzle }: { start: Position; isPuzzle?: boolean }) {
  const [{ stones }, { lesson }] = [useText(), usePageText()];
  const { values, set } = useHost().form;
  const options = { ...values, ...start.course } as Options;
  const [bothSides, setBothSides] = useState(false);
  const task = useGame({ options, set }, { bothSides });
  const position = task.data ?? start;
  const hasBegun = position.played.length > 0;
  const restart = () => {
    setBothSides(false);
    set(NEW_GAME);
  };
  const canPlayOut = hasBegun && Boolean(position.best) && !bothSides;
  const tools = (
    <>
      <Button onPress={Boolean(options.moves) && restart}>{lesson.again}</Button>
      {isPuzzle && (
        <Button onPress={canPlayOut && (() => setBothSides(true))}>{lesson.playOut}</Button>
      )}
    </>
  );
  const plain = position.mover === "you" ? lesson.yourMove : stones.thinking;
  const headline = isPuzzle ? judgement(position, lesson) : plain;
  return (
    <>
      <Board
        {...{ options, set, position, tools }}
        fresh={task.fresh && !bothSides}
        headline={position.best ? headline : undefined}
      />
      <TaskNotice task={task} />
      {isPuzzle && hasBegun && <Reason position={position} hints={false} />}
    </>
  );
}

function judgement({ played, mover, winner }: Position, words: PageText["lesson"]): string {
  if (played.length === 0) return words.find;
  if (mover === "computer") return winner === "second" ? words.right : words.wrong;
  return winner === "first" ? words.goOn : words.answered;
}
