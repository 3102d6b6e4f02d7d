/** A game in progress: the board, the keypad, the hints, and at its end the review. */

import { useRef } from "preact/hooks";
import { TaskNotice } from "../../kit/notice.js";
import { readFlag } from "../../kit/options.js";
import { useTask } from "../../kit/task.js";
import { Toggle } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Board } from "../party/board.js";
import { BestCalls, Risks } from "../party/hints.js";
import { callOf, Dial, Numbers, pickOf, returnTo } from "../party/keypad.js";
import { solverInput } from "../party/saved.js";
import type { Known } from "../party/session.js";
import { useBots } from "./bots.js";
import { seatCards } from "./cards.js";
import type { PlayProps } from "./options.js";
import { GameReview } from "./review.js";

export function Game({ options, set, session, game, report }: PlayProps & Known) {
  const text = useText();
  const { common, party, play } = text;
  const field = useRef<HTMLInputElement>(null);
  useBots(session, { game, report });

  const cards = seatCards(text, game.seats, options.names);
  const names = cards.map((card) => card.name);
  const mover = names[report.mover] ?? "";
  const isPerson = (seat: number) => game.seats[seat] === "person";
  const personCalls = isPerson(report.mover);
  const lastOwnCall = report.turns.findLastIndex(({ seat }) => isPerson(seat));
  const hints = readFlag(options.hints);
  const advice = hints ? report.advice : undefined;

  const choice = {
    left: report.left,
    draft: session.drafts.call,
    onDraft: (call: string) => session.draft({ call }),
    onEnter: (): void => void (personCalls && session.move({ call: callOf(choice) })),
  };
  // With hints on, the seats show what the picked call would do to each of them.
  const call = advice && personCalls ? pickOf(choice) : undefined;
  const { data: ifCalled } = useTask(
    call !== undefined &&
      (async (ask) => ({
        call,
        chances: await ask("chancesAfter", { ...solverInput(game), call }),
      })),
    [game, call],
  );
  const chance = common.chance(report.rules.goal);

  return (
    <div class="game stack">
      <Board
        course={report}
        cards={cards}
        chances={(ifCalled ?? advice)?.chances}
        caption={ifCalled ? play.ifCalled(chance, ifCalled.call) : advice && chance}
      />
      {!report.hit && (
        <div class="entry stack tight">
          <Numbers {...choice} advice={advice} />
          <div class="call-row">
            <Dial {...choice} field={field} />
            <button
              type="button"
              class="primary"
              aria-disabled={!personCalls}
              onClick={(event) => {
                returnTo(field.current, event);
                choice.onEnter();
              }}
            >
              {play.call}
            </button>
          </div>
        </div>
      )}
      <TaskNotice task={session.moving} labels={{ call: party.number }} />
      {report.hit && (
        <button type="button" class="primary" onClick={session.again}>
          {party.again}
        </button>
      )}
      <div class="actions">
        <Toggle
          name="hints"
          label={play.hints}
          value={hints}
          onChange={(on) => set({ hints: on ? "on" : "off" }, { continuous: true })}
        />
        <button
          type="button"
          aria-disabled={lastOwnCall < 0}
          onClick={() => session.rewind(lastOwnCall)}
        >
          {party.undo}
        </button>
        <button type="button" onClick={session.leave}>
          {party.leave}
        </button>
      </div>
      {advice && (
        <div class="part stack">
          <div class="actions">
            <p class="title">{play.bestFor(mover)}</p>
            <BestCalls advice={advice} onDraft={choice.onDraft} />
          </div>
          <Risks {...choice} report={report} advice={advice} name={mover} />
          <p class="note">{play.assumption + common.tieRule(report.rules.ties)}</p>
        </div>
      )}
      {report.review && <GameReview report={report} review={report.review} names={names} />}
    </div>
  );
}
