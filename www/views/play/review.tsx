/** After the game: how much of each seat's fate was choice, and how much luck. */

import { useMemo, useState } from "preact/hooks";
import { decimal, matters, percent, signed } from "../../base/format.js";
import { extent } from "../../base/numbers.js";
import { PlotFrame } from "../../kit/frame.js";
import { Disclosure } from "../../ui/choices.js";
import { SeatBadge } from "../../ui/seats.js";
import { DataTable } from "../../ui/table.js";
import { rich, useText } from "../../ui/text.js";
import { describeTurn } from "../party/turns.js";
import { Who } from "./cards.js";
import { type Reviewed, reviewPlot } from "./chances.js";

/** Longer games list only their last calls. The plot's data has them all. */
const CALLS_LISTED = 100;

/** A change of chance in percentage points. */
function points(change: number, format = signed): string {
  return format(100 * change, 1);
}

export function GameReview(props: Reviewed) {
  const { play } = useText();
  const data = useMemo(() => props, [props.report, JSON.stringify(props.names)]);
  const [after, setAfter] = useState<number>();
  return (
    <div class="review part stack tight">
      <Summary {...data} />
      <Disclosure summary={play.fullReview}>
        <div class="stack">
          <PlotFrame
            plot={reviewPlot}
            data={data}
            options={{ after }}
            set={({ after }) => setAfter(Number(after))}
          />
          <BySeat {...data} />
          <ByCall {...data} />
        </div>
      </Disclosure>
    </div>
  );
}

/** How the seat that was hit came to be, and the call that did its own caller most harm. */
function Summary({ report: { turns, mover, rules }, review, names }: Reviewed) {
  const { play } = useText();
  const { start = 0, ownCalls = 0, otherCalls = 0 } = review.seats[mover] ?? {};
  const chosen = ownCalls + otherCalls;
  const [, most] = extent(review.calls.map((call) => call.gaveUp));
  const worst = review.calls.findIndex((call) => call.gaveUp === most);
  const [turn, call] = [turns[worst], review.calls[worst]];
  return (
    <p class="summary">
      {play.began(names[mover] ?? "", rules.goal, percent(start), percent(1 / rules.players))}
      {matters(chosen)
        ? play.choicesMoved(chosen > 0, points(Math.abs(chosen), decimal))
        : play.allLuck}
      {turn && call && matters(most)
        ? play.worstCall(
            names[turn.seat] ?? "",
            turn.call,
            points(most, decimal),
            call.bestCall,
            call.forTeam,
          )
        : play.noBadCall}
    </p>
  );
}

function BySeat({ report, review, names }: Reviewed) {
  const { play } = useText();
  const rows = review.seats.map((seat, index) => [
    <Who seat={index} names={names} />,
    percent(seat.start),
    points(seat.ownCalls),
    points(seat.otherCalls),
    points(seat.luck),
    percent(seat.end, 0),
  ]);
  return (
    <div class="stack tight">
      <p class="title">{play.seatsTitle}</p>
      <p class="note">{rich(play.seatsNote(report.rules.goal))}</p>
      <DataTable label={play.seatsTitle} columns={play.seatColumns} rows={rows} />
    </div>
  );
}

function ByCall(props: Reviewed) {
  const { common, play } = useText();
  const { turns, rules } = props.report;
  const listed = [...turns.keys()].slice(-CALLS_LISTED);
  return (
    <div class="stack tight">
      <p class="title">{play.callsTitle}</p>
      <p class="note">{rich(play.callsNote)}</p>
      {turns.length > CALLS_LISTED && <p class="note">{play.lastCalls(CALLS_LISTED)}</p>}
      <ol class="calls">
        {listed.map((index) => (
          <Call key={index} {...props} index={index} />
        ))}
      </ol>
      <p class="note">{play.assumption + common.tieRule(rules.ties)}</p>
    </div>
  );
}

function Call({ report, review, names, index }: Reviewed & { index: number }) {
  const text = useText();
  const { common, party, play } = text;
  const [turn, call] = [report.turns[index], review.calls[index]];
  if (!turn || !call) return null;
  const paid = call.paid.flatMap((loss, seat) =>
    loss > 0 && matters(loss) ? `${names[seat]} ${points(loss, decimal)}` : [],
  );
  return (
    <li>
      <SeatBadge seat={turn.seat} />
      <p>{describeTurn(text, turn, names)}</p>
      <p class="measures note">
        {call.bestCall === turn.call ? (
          <b class="good">★ {turn.call === "pass" ? party.bestMove : party.bestCall}</b>
        ) : (
          <>
            <Measure
              label={play.best}
              value={call.bestCall === "pass" ? party.pass : String(call.bestCall)}
            />
            {matters(call.gaveUp) ? (
              <Measure
                label={call.forTeam ? play.teamGaveUp : play.gaveUp}
                value={points(call.gaveUp, decimal)}
              />
            ) : (
              <span>{call.gaveUp > 0 ? play.aboutTheSame : play.tied}</span>
            )}
          </>
        )}
        <Measure label={play.luck} value={points(call.luck[turn.seat] ?? 0)} />
        {paid.length > 0 && <Measure label={play.paid} value={common.list(paid)} />}
      </p>
    </li>
  );
}

function Measure({ label, value }: { label: string; value: string }) {
  return (
    <span>
      {label} <b>{value}</b>
    </span>
  );
}
