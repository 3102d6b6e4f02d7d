/** A game being followed: the board, the advice, and the entry of each call. */

import { decimal, matters, percent } from "../../base/format.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Advice, Report } from "../../solver/operations/habits.js";
import { Toggle } from "../../ui/choices.js";
import { rich, useText } from "../../ui/text.js";
import { Board } from "../party/board.js";
import { BestCalls, Risks } from "../party/hints.js";
import { PassButton } from "../party/pass.js";
import { lastEntry } from "../party/saved.js";
import { nameSeats } from "../party/seats.js";
import type { Known } from "../party/session.js";
import { SoundSwitch } from "../party/sound.js";
import { EndsControl, Entry, entersBounds } from "./entry.js";
import type { AdviseProps } from "./options.js";

export function Game(props: AdviseProps & Known) {
  const text = useText();
  const { common, party, advise } = text;
  const { options, set, session, game, report } = props;
  const { advice, hit, rules, mover } = report;
  const names = nameSeats(text, game.seats, options.names, common.seat);
  const cards = game.seats.map((kind, seat) => ({
    name: names[seat] ?? "",
    note: advise.notes[kind],
  }));
  const own = game.seats.indexOf("person");
  const ownAdvice = mover === own ? advice : undefined;
  const onDraft = (call: string) => session.draft({ call });
  return (
    <div class="game stack">
      <div class="scene stack">
        <Board
          course={report}
          cards={cards}
          teams={game.teams}
          onSeat={(seat) => seat !== mover && !hit && session.move({ seat })}
        />
        {advice && (
          <div class="advice card stack tight" aria-live="polite">
            {ownAdvice ? (
              <OwnAdvice report={report} advice={advice} onDraft={onDraft} />
            ) : (
              <p>{rich(advise.waiting(rules.goal, percent(advice.chances[own] ?? 0)))}</p>
            )}
          </div>
        )}
        {advice && <Entry {...props} advice={ownAdvice} />}
        {advice && (
          <PassButton
            session={session}
            course={report}
            allowed
            advice={ownAdvice}
            name={mover === own ? undefined : names[mover]}
          />
        )}
        <TaskNotice
          task={session.moving}
          labels={{ call: party.number, from: advise.from, to: advise.to }}
        />
        {hit && (
          <button
            type="button"
            class="primary"
            onClick={() => session.open({ ...game, steps: [] })}
          >
            {party.again}
          </button>
        )}
        <div class="actions">
          {!hit && (
            <Toggle
              name="entry"
              label={advise.byBounds}
              value={entersBounds(props)}
              onChange={(on) => {
                session.draft({ call: undefined });
                set({ entry: on ? "bounds" : "call" }, { continuous: true });
              }}
            />
          )}
          <button
            type="button"
            aria-disabled={game.steps.length === 0}
            onClick={() => session.rewind(lastEntry(game))}
          >
            {party.undo}
          </button>
          <button type="button" onClick={session.leave}>
            {party.leave}
          </button>
          <SoundSwitch course={report} />
        </div>
      </div>
      {!hit && <p class="note">{advise.wrongTurn}</p>}
      {!hit && entersBounds(props) && <EndsControl {...props} />}
      {ownAdvice && (
        <Risks
          report={report}
          advice={ownAdvice}
          name={names[own] ?? ""}
          draft={session.drafts.call}
          onDraft={onDraft}
        />
      )}
      {advice && (
        <p class="note">
          {advise.assumption + (game.weights ? party.weighted : "") + common.tieRule(rules.ties)}
        </p>
      )}
    </div>
  );
}

function OwnAdvice(props: { report: Report; advice: Advice; onDraft(call: string): void }) {
  const { advise } = useText();
  const { report, advice } = props;
  const { bestRisk, middleCall, middleRisk, gainOverMiddle, forTeam } = advice;
  // The gain is shown as the difference of the two figures beside it, so that the three agree.
  const rounded = (chance: number) => Number((100 * chance).toFixed(1));
  const gain = Math.abs(rounded(middleRisk) - rounded(bestRisk));
  const middle = matters(gainOverMiddle)
    ? advise.gain(middleCall, percent(middleRisk), decimal(gain, 1))
    : !advice.bestCalls.includes(middleCall) &&
      advise.noGain(middleCall, gainOverMiddle === 0, forTeam);
  return (
    <>
      <div class="advised">
        <p class="title">{advice.bestCalls.length > 0 ? advise.call : advise.move}</p>
        <BestCalls {...props} />
      </div>
      <p>{rich(advise.risk(report.rules.goal, percent(bestRisk), forTeam) + (middle || ""))}</p>
    </>
  );
}
