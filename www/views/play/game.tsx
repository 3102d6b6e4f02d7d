/** A game in progress: the board, the keypad, the hints, and at its end the review. */

import { TaskNotice } from "../../kit/notice.js";
import { useTask } from "../../kit/task.js";
import { Toggle } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Board } from "../party/board.js";
import { BestCalls, Risks } from "../party/hints.js";
import { pickOf } from "../party/keypad.js";
import { solverInput } from "../party/saved.js";
import type { Known } from "../party/session.js";
import { useBots } from "./bots.js";
import { seatCards } from "./cards.js";
import { choiceOf, Entry, personCalls } from "./entry.js";
import type { PlayProps } from "./options.js";
import { GameReview } from "./review.js";
import { Scoreboard } from "./scoreboard.js";
import { type TableMode, TableModeButton } from "./table-mode.js";

export function Game(props: PlayProps & Known & { screen: TableMode }) {
  const { options, set, session, dealer, screen, game, report } = props;
  const text = useText();
  const { common, party, play } = text;
  useBots(session, { game, report });

  const { goal } = report.rules;
  const cards = seatCards(text, game.seats, options.names).map(({ name, note }, seat) => {
    const hits = report.scores[seat]?.hits;
    return { name, note: hits ? play.tally(goal, hits) : note };
  });
  const names = cards.map((card) => card.name);
  const mover = names[report.mover] ?? "";
  const lastOwnCall = report.turns.findLastIndex(({ seat }) => game.seats[seat] === "person");
  const { hints } = options;
  const advice = hints ? report.advice : undefined;

  const choice = choiceOf(session, props);
  // With hints on, the seats show what the picked call would do to each of them.
  const call = advice && personCalls(props) ? pickOf(choice) : undefined;
  const { data: ifCalled } = useTask(
    call !== undefined &&
      (async (ask) => ({
        call,
        chances: await ask("chancesAfter", { ...solverInput(game), call }),
      })),
    [game, call],
  );
  const chance = common.chance(goal);

  return (
    <div class="game stack">
      <div class="scene stack">
        <Board
          course={report}
          cards={cards}
          news={play.round(game.rounds.length + 1)}
          chances={(ifCalled ?? advice)?.chances}
          caption={ifCalled ? play.ifCalled(chance, ifCalled.call) : advice && chance}
        />
        {!report.hit && <Entry {...{ session, game, report, advice }} />}
        <TaskNotice task={session.moving} labels={{ call: party.number }} />
        {report.hit && (
          <button type="button" class="primary" onClick={dealer.next}>
            {play.nextRound}
          </button>
        )}
        <div class="actions">
          <Toggle
            name="hints"
            label={play.hints}
            value={hints}
            onChange={(hints) => set({ hints }, { continuous: true })}
          />
          <button
            type="button"
            aria-disabled={lastOwnCall < 0}
            onClick={() => session.rewind(lastOwnCall)}
          >
            {party.undo}
          </button>
          {!screen.on && (
            <button type="button" onClick={session.leave}>
              {party.leave}
            </button>
          )}
          <TableModeButton mode={screen} />
        </div>
      </div>
      {(report.hit || game.rounds.length > 0) && <Scoreboard {...props} names={names} />}
      {advice && !screen.on && (
        <div class="part stack">
          <div class="actions">
            <p class="title">{play.bestFor(mover)}</p>
            <BestCalls advice={advice} onDraft={choice.onDraft} />
          </div>
          <Risks {...choice} report={report} advice={advice} name={mover} />
          <p class="note">{play.assumption + common.tieRule(report.rules.ties)}</p>
        </div>
      )}
      {report.review && !screen.on && (
        <GameReview report={report} review={report.review} names={names} />
      )}
    </div>
  );
}
