/** Picks a number and calls it. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Advice } from "../../solver/operations/habits.js";
import { useText } from "../../ui/text.js";
import { type Choice, callOf, Dial, Numbers, returnTo } from "../party/keypad.js";
import type { Known, Session } from "../party/session.js";

export function personCalls({ game, report }: Known): boolean {
  return !report.hit && game.seats[report.mover] === "person";
}

/** A number may be picked at any time, and called on a person's turn. */
export function choiceOf(session: Session, known: Known): Choice {
  const pick = { left: known.report.left, draft: session.drafts.call };
  return {
    ...pick,
    onDraft: (call) => session.draft({ call }),
    onEnter: () => personCalls(known) && session.move({ call: callOf(pick) }),
  };
}

interface EntryProps extends Known {
  session: Session;
  advice?: Advice;
  mostTiles?: number;
  /** Goes under the keypad. */
  children?: ComponentChildren;
}

export function Entry(props: EntryProps) {
  const { play } = useText();
  const field = useRef<HTMLInputElement>(null);
  const choice = choiceOf(props.session, props);
  return (
    <div class="entry stack tight">
      <Numbers {...choice} advice={props.advice} mostTiles={props.mostTiles} />
      <div class="call-row">
        <Dial {...choice} field={field} />
        <button
          type="button"
          class="primary"
          aria-disabled={!personCalls(props)}
          onClick={(event) => {
            returnTo(field.current, event);
            choice.onEnter();
          }}
        >
          {play.call}
        </button>
      </div>
      {props.children}
    </div>
  );
}
