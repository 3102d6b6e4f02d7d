/** A game being followed: the board, the advice, and the entry of each call. */

import { decimal, percent } from "../../base/format.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Advice, Report } from "../../solver/operations/habits.js";
import { rich, useText } from "../../ui/text.js";
import { Board } from "../party/board.js";
import { BestCalls, Risks } from "../party/hints.js";
import { nameSeats } from "../party/seats.js";
import type { Known } from "../party/session.js";
import { Entry } from "./entry.js";
import type { AdviseProps } from "./options.js";

export function Game(props: AdviseProps & Known) {
  const text = useText();
  const { common, party, advise } = text;
  const { options, session, game, report } = props;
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
      <Board
        course={report}
        cards={cards}
        caption={!hit && advise.wrongTurn}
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
      <TaskNotice
        task={session.moving}
        labels={{ call: party.number, from: advise.from, to: advise.to }}
      />
      {hit && (
        <button type="button" class="primary" onClick={session.again}>
          {party.again}
        </button>
      )}
      <div class="actions">
        <button
          type="button"
          aria-disabled={game.steps.length === 0}
          onClick={() => session.rewind(game.steps.length - 1)}
        >
          {party.undo}
        </button>
        <button type="button" onClick={session.leave}>
          {party.leave}
        </button>
      </div>
      {ownAdvice && (
        <Risks
          report={report}
          advice={ownAdvice}
          name={names[own] ?? ""}
          draft={session.drafts.call}
          onDraft={onDraft}
        />
      )}
      {advice && <p class="note">{advise.assumption + common.tieRule(rules.ties)}</p>}
    </div>
  );
}

function OwnAdvice(props: { report: Report; advice: Advice; onDraft(call: string): void }) {
  const { advise } = useText();
  const { report, advice } = props;
  const { bestRisk, middleCall, middleRisk, gainOverMiddle } = advice;
  // The gain is shown as the difference of the two figures beside it, so that the three agree.
  const rounded = (chance: number, digits: number) => Number((100 * chance).toFixed(digits));
  const needed = [1, 2, 3, 4].find((digits) => 100 * gainOverMiddle >= 2 / 10 ** digits);
  const digits = needed ?? 1;
  const gain = Math.abs(rounded(middleRisk, digits) - rounded(bestRisk, digits));
  const middle = needed
    ? advise.gain(middleCall, percent(middleRisk, digits), decimal(gain, digits))
    : report.left.size > 1 && advise.noGain(middleCall, gainOverMiddle === 0);
  return (
    <>
      <p class="title">{advise.call(advice.bestCalls.length > 1)}</p>
      <BestCalls {...props} />
      <p>{rich(advise.risk(report.rules.goal, percent(bestRisk, digits)) + (middle || ""))}</p>
    </>
  );
}
