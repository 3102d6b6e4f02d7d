/** A game in progress: the board, the keypad, the hints, and at its end the review. */

import { TaskNotice } from "../../kit/notice.js";
import { useTask } from "../../kit/task.js";
import { Toggle } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { Board } from "../party/board.js";
import { BestCalls, Risks } from "../party/hints.js";
import { pickOf } from "../party/keypad.js";
import { PassButton } from "../party/pass.js";
import { roundsBefore, solverInput } from "../party/saved.js";
import type { Known } from "../party/session.js";
import { SoundSwitch } from "../party/sound.js";
import { useBots } from "./bots.js";
import { roundCards } from "./cards.js";
import { choiceOf, Entry, personCalls } from "./entry.js";
import { isUnchanged, roundsPlayed, seated, totals } from "./night.js";
import type { PlayProps } from "./options.js";
import { GameReview } from "./review.js";
import { OpenerControl, Scoreboard } from "./scoreboard.js";
import { type TableMode, TableModeButton } from "./table-mode.js";

export function Game(props: PlayProps & Known & { screen: TableMode }) {
  const { options, set, session, dealer, screen, game, report } = props;
  const text = useText();
  const { common, party, play } = text;
  useBots(session, { game, report });

  const { goal } = report.rules;
  const [people, scores] = [seated(game), totals(props)];
  const cards = roundCards(text, game, options.names).map(({ name, note }, seat) => {
    const hits = scores[people[seat] ?? seat]?.hits;
    return { name, note: hits ? play.tally(goal, hits) : note };
  });
  const names = cards.map((card) => card.name);
  const mover = names[report.mover] ?? "";
  const ownCalls = report.turns.flatMap(({ seat }, turn) =>
    game.seats[seat] === "person" ? turn : [],
  );
  // Once everyone has seen the number, the round stands.
  const undoTo = report.hit ? -1 : (ownCalls.at(-1) ?? -1);
  const untouched = ownCalls.length === 1 && options.hider === "page";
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
  const table = session.setup.data?.game;
  const replanned = game.people && table && !isUnchanged(game, table);

  return (
    <div class="game stack">
      <div class="scene stack">
        <Board
          course={report}
          cards={cards}
          teams={game.teams}
          news={play.round(roundsBefore(game) + 1)}
          chances={(ifCalled ?? advice)?.chances}
          caption={ifCalled ? play.ifCalled(chance, ifCalled.call) : advice && chance}
        />
        {!report.hit && (
          <Entry {...{ session, game, report, advice }}>
            <PassButton {...{ session, advice }} course={report} allowed={personCalls(props)} />
          </Entry>
        )}
        <TaskNotice task={session.moving} labels={{ call: party.number }} />
        {replanned && <p class="note centred">{play.fromNextRound}</p>}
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
            aria-disabled={undoTo < 0}
            onClick={() => session.rewind(undoTo, { untouched })}
          >
            {party.undo}
          </button>
          {!screen.on && (
            <button type="button" onClick={session.leave}>
              {party.leave}
            </button>
          )}
          <TableModeButton mode={screen} />
          <SoundSwitch course={report} />
        </div>
      </div>
      {roundsPlayed(props) > 0 && (
        <Scoreboard {...props}>
          <OpenerControl {...props} goal={goal} />
        </Scoreboard>
      )}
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
