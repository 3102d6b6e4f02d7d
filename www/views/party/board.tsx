/** The seats, the numbers left, and the number line that shrinks to them. */

import { percent } from "../../base/format.js";
import { seatColour } from "../../base/palette.js";
import { runsOf } from "../../kit/weights/runs.js";
import type { Course, Span } from "../../solver/operations/habits.js";
import { SeatBadge } from "../../ui/seats.js";
import { useText } from "../../ui/text.js";
import { Reveal } from "./reveal.js";
import { describeTurn } from "./turns.js";

export interface SeatCard {
  name: string;
  /** How the seat calls, or how it has fared. It may be empty. */
  note: string;
}

interface BoardProps {
  course: Course;
  cards: SeatCard[];
  /** Each seat's team as a letter, or "". */
  teams: string[] | undefined;
  /** Written on the cards. */
  chances?: number[] | undefined;
  /** Goes under the seats. */
  caption?: string | false | undefined;
  /** Stands where the last call will, until there is one. */
  news?: string | false | undefined;
  /** Makes the seats buttons. */
  onSeat?(seat: number): void;
}

/** Older calls leave the number line, where they would only crowd. */
const MOST_TICKS = 60;

/** Numbers in play are written without grouping, as they are called. */
export function spanText({ low, high }: Pick<Span, "low" | "high">): string {
  return low === high ? String(low) : `${low} – ${high}`;
}

export function Board(props: BoardProps) {
  const { course, caption } = props;
  return (
    <div class="board">
      <Seats {...props} />
      {caption && <p class="note centred">{caption}</p>}
      <Status {...props} />
      {!course.hit && <NumberLine {...course} />}
    </div>
  );
}

export function Seats({ course, cards, teams, chances, onSeat }: BoardProps) {
  const { party } = useText();
  const { passes } = course;
  const Card = onSeat ? "button" : "div";
  return (
    <ol class={[2, 3, 5, 6, 9].includes(cards.length) ? "seats thirds" : "seats"}>
      {cards.map(({ name, note }, seat) => (
        <li key={seat}>
          <Card
            class={`seat ${seatColour(seat)}`}
            aria-current={seat === course.mover}
            {...(onSeat && { type: "button", onClick: () => onSeat(seat) })}
          >
            <SeatBadge seat={seat} />
            <bdi class="name">{name}</bdi>
            {note && <span class="kind">{note}</span>}
            {chances && <b class="chance">{percent(chances[seat] ?? 0)}</b>}
            {(teams || passes) && (
              <span class="tags">
                {teams?.[seat] && <b class="team">{party.team(teams[seat])}</b>}
                {passes && (
                  <span class={passes[seat] ? "passes" : "passes muted"}>
                    {party.passes(passes[seat] ?? 0)}
                  </span>
                )}
              </span>
            )}
          </Card>
        </li>
      ))}
    </ol>
  );
}

/** Says what just happened and whose turn it is, to screen readers too. */
function Status({ course, cards, teams, news }: BoardProps) {
  const text = useText();
  const { party } = text;
  const { left, mover, turns, hit, rules } = course;
  const last = turns.at(-1);
  const names = cards.map((card) => card.name);
  const name = names[mover] ?? "";
  return (
    <div class="status" role="status" tabIndex={-1}>
      {hit ? (
        <Reveal goal={rules.goal} call={hit.call} name={name} team={teams?.[mover]} />
      ) : (
        <>
          <p class="news note">{last ? describeTurn(text, last, names) : news}</p>
          <p class="range" style={{ "--letters": String(Math.max(5, spanText(left).length)) }}>
            {spanText(left)}
          </p>
          <p class="note">{party.inPlay(left.size)}</p>
          <p class={`turn ${seatColour(mover)}`}>{party.turn(name)}</p>
        </>
      )}
    </div>
  );
}

function NumberLine({ opening, left, turns, weights }: Course) {
  const { party } = useText();
  const place = (number: number) => `${(100 * (number - opening.low)) / opening.size}%`;
  const live = { "--from": place(left.low), "--to": place(left.high + 1) };
  return (
    <div class="number-line" aria-hidden="true" style={live}>
      <div class="ends">
        <span>{opening.low}</span>
        {weights && <span>{party.weightsDrawn}</span>}
        <span>{opening.high}</span>
      </div>
      {weights && <Weights weights={weights} />}
      <div class="track">
        <div class="live" />
        {turns
          .slice(-MOST_TICKS)
          .map(
            ({ seat, call }) =>
              call !== "pass" && (
                <span
                  key={call}
                  class={`tick ${seatColour(seat)}`}
                  style={{ left: place(call + 0.5) }}
                />
              ),
          )}
      </div>
      <div class="funnel" />
    </div>
  );
}

/** A bar over each number, as tall as its weight. */
function Weights({ weights }: { weights: number[] }) {
  const top = Math.max(...weights);
  const bars = runsOf(weights, 0).map(
    ({ first, last, weight }) => `M${first} ${top}v${-weight}H${last + 1}V${top}z`,
  );
  return (
    <svg
      class="weighed"
      viewBox={`0 0 ${weights.length} ${top}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={bars.join("")} />
    </svg>
  );
}
