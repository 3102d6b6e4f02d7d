/** One round for the middle of an article: no set-up, no scores, and the same height throughout. */

import { range } from "../../base/numbers.js";
import { seatColour } from "../../base/palette.js";
import { TaskNotice } from "../../kit/notice.js";
import { useText } from "../../ui/text.js";
import { Seats, spanText } from "../party/board.js";
import { PassButton } from "../party/pass.js";
import { Burst } from "../party/reveal.js";
import type { Known } from "../party/session.js";
import { describeTurn } from "../party/turns.js";
import { useBots } from "./bots.js";
import { roundCards } from "./cards.js";
import { Entry, personCalls } from "./entry.js";
import type { PlayProps } from "./options.js";

/** The grid holds as many numbers as a thumb can tell apart on a phone. */
const GRID = { rows: 4, fewestColumns: 5, mostColumns: 7 };

export function BareRound(props: PlayProps & Known) {
  const text = useText();
  const { party, play } = text;
  const { options, session, dealer, game, report } = props;
  const { opening, left, mover, turns, hit, rules } = report;
  useBots(session, props);

  const cards = roundCards(text, game, options.names);
  const names = cards.map((card) => card.name);
  const name = names[mover] ?? "";
  const last = turns.at(-1);
  const news = last ? describeTurn(text, last, names) : play.bareRule(rules.goal);
  const fits = opening.size <= GRID.rows * GRID.mostColumns;
  return (
    <div class="game bare">
      <Seats course={report} cards={cards} teams={game.teams} />
      <div class="told">
        <div class="status" role="status" tabIndex={-1}>
          {hit ? (
            <p class="outcome">{party.outcome(name, rules.goal)}</p>
          ) : (
            <>
              <p class="note">{news}</p>
              <p class={`turn ${seatColour(mover)}`}>{party.turn(name)}</p>
              <p class="note">{personCalls(props) && play.pick(left.low, left.high)}</p>
            </>
          )}
        </div>
        {hit && (
          <button type="button" class="primary" onClick={dealer.next}>
            {party.again}
          </button>
        )}
      </div>
      {fits ? (
        <Grid {...props} names={names} />
      ) : (
        <div class="pad centred">
          {hit ? (
            <Burst goal={rules.goal} call={hit.call} />
          ) : (
            <p class="range">{spanText(left)}</p>
          )}
          {!hit && <Entry {...{ session, game, report }} mostTiles={GRID.fewestColumns} />}
        </div>
      )}
      <PassButton session={session} course={report} allowed={personCalls(props)} />
      <TaskNotice task={session.moving} labels={{ call: party.number }} />
    </div>
  );
}

/** Every number keeps its place, so one tap can call it. A call takes the colour of its seat. */
function Grid(props: PlayProps & Known & { names: string[] }) {
  const text = useText();
  const { opening, left, turns, hit, rules } = props.report;
  const columns = Math.max(GRID.fewestColumns, Math.ceil(opening.size / GRID.rows));
  const tile = (call: number) => {
    const turn = turns.find((turn) => turn.call === call);
    const inPlay = !hit && call >= left.low && call <= left.high;
    const callable = inPlay && personCalls(props);
    return (
      <button
        key={call}
        type="button"
        class={turn ? `called ${seatColour(turn.seat)}` : inPlay ? undefined : "out"}
        aria-label={turn && describeTurn(text, turn, props.names)}
        aria-disabled={!callable}
        tabIndex={inPlay ? 0 : -1}
        onClick={() => callable && props.session.move({ call })}
      >
        {call === hit?.call ? <Burst goal={rules.goal} call={call} /> : <span>{call}</span>}
      </button>
    );
  };
  const style = { "--columns": String(columns), "--digits": String(String(opening.high).length) };
  return (
    <div class="pad grid" style={style}>
      {range(opening.low, opening.high).map(tile)}
    </div>
  );
}
