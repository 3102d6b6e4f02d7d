/** A position from the solver in which to find a winning move. Its seed is in the address, under its game's name. */

import { Fragment } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import type { State } from "../../base/state.js";
import { loadPosition, moveText, type Position } from "../../figures/stones/position.js";
import { rulesOf, type Setup } from "../../figures/stones/setup.js";
import { homeLink } from "../../kit/address.js";
import { LESSON } from "../../kit/lesson.js";
import { TaskNotice } from "../../kit/notice.js";
import { type Ask, useTask } from "../../kit/task.js";
import { CopyButton } from "../../ui/copy.js";
import { useText } from "../../ui/text.js";
import { useKept } from "../essay/hosting.js";
import { insert, type PartProps } from "../essay/parts.js";
import { useNavigator } from "../link.js";
import { usePageText } from "../text.js";
import { Card, Heading, Match, solved } from "./game.js";

/** The puzzle of a link that names none. */
const FIRST_SEED = 1;

async function loadPuzzle(ask: Ask, setup: Setup, seed: number): Promise<Position> {
  const found = await ask("stonesPuzzle", { ...rulesOf(setup), seed });
  if (!found) throw new Error(`these rules of ${setup.game} have no puzzle`);
  return loadPosition(ask, { ...setup, ...found, piles: found.piles.join(" ") });
}

/** Neighbouring seeds may give the same piles. */
async function nextSeed(ask: Ask, setup: Setup, seed: number): Promise<number> {
  const pilesOf = async (seed: number) => (await loadPuzzle(ask, setup, seed)).course.piles;
  const shown = await pilesOf(seed);
  let next = seed + 1;
  while ((await pilesOf(next)) === shown) next++;
  return next;
}

/** Any puzzle serves a reader whose link has lost its number, so the first stands in. */
function seedOf(typed = ""): number {
  return /^\d{1,15}$/.test(typed) ? Number(typed) : FIRST_SEED;
}

export function puzzle<Of extends Position["reason"]["kind"]>(setup: Setup) {
  const id = `${setup.game}-puzzle`;
  function Body({ name, look, built }: PartProps<Position>) {
    const seed = seedOf(useNavigator().state.screen[setup.game]);
    const [kept, keep] = useKept(name, {});
    // The moves that were kept belong to one puzzle.
    const typed = kept.seed === String(seed) ? kept : {};
    const write = useCallback((patch: State) => keep({ ...patch, seed: String(seed) }), [seed]);
    return (
      <Card {...{ name, id, look, typed, write }}>
        <Puzzle {...{ id, setup, seed, built }} />
      </Card>
    );
  }
  return insert({ load: (ask) => loadPuzzle(ask, setup, FIRST_SEED), read: solved<Of>, Body });
}

function Puzzle(props: { id: string; setup: Setup; seed: number; built: Position }) {
  const { id, setup, seed, built } = props;
  const [text, { lesson }, navigator] = [useText(), usePageText(), useNavigator()];
  const task = useTask((ask) => loadPuzzle(ask, setup, seed), seed);
  const start = seed === FIRST_SEED ? built : task.data;

  const [asked, setAsked] = useState(0);
  const another = useTask(
    asked > 0 &&
      (async (ask) => {
        const next = await nextSeed(ask, setup, seed);
        navigator.record({ ...navigator.state.screen, [setup.game]: String(next) }, false);
      }),
    asked,
  );

  const address = useRef<HTMLElement>(null);
  const link = homeLink({ ...LESSON, [setup.game]: String(seed) }, id) ?? "";
  const select = () => address.current && getSelection()?.selectAllChildren(address.current);
  return (
    <>
      <div class="puzzle-head">
        <Heading title={lesson.puzzle} course={start?.course} />
        <div class="tools">
          <button type="button" onClick={() => setAsked(asked + 1)}>
            {lesson.another}
          </button>
          <CopyButton value={link} label={lesson.copyLink} select={select} />
          <span ref={address} class="unseen" aria-hidden="true">
            {link}
          </span>
        </div>
      </div>
      <TaskNotice task={another.failure ? another : task} />
      {start && (
        <Fragment key={JSON.stringify(start.course)}>
          <Match start={start} isPuzzle />
          <details>
            <summary>{lesson.answer}</summary>
            {start.hints.map(({ move }) => (
              <p>{text.stones.did(moveText(move, start.course, text))}</p>
            ))}
          </details>
        </Fragment>
      )}
    </>
  );
}
