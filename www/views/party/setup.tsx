/** The controls that describe a table. They write the options, which the next game starts from. */

import { range } from "../../base/numbers.js";
import { ChoiceControl, GoalControl, TypedControl } from "../../kit/controls.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import { FEWEST_SEATS, MOST_SEATS } from "../../kit/seating.js";
import { weightsMoved } from "../../kit/weights/runs.js";
import { Select } from "../../ui/choices.js";
import { TextInput } from "../../ui/fields.js";
import { SeatBadge } from "../../ui/seats.js";
import { useText } from "../../ui/text.js";
import { spanText } from "./board.js";
import type { SavedGame } from "./saved.js";
import type { SeatKind } from "./seats.js";
import type { PartyOptions, Session } from "./session.js";

export type SetupProps = Bound<PartyOptions> & { session: Session };

const USUAL_RANGES = [
  { low: 1, high: 100 },
  { low: 0, high: 99 },
  { low: 1, high: 1000 },
  { low: 1000, high: 9999 },
];
const LONGEST_NAME = 24;

/** Choices for a `Select`, from `first` to `last`. */
export function numbered(first: number, last: number, label: (value: number) => string = String) {
  return Object.fromEntries(range(first, last).map((value) => [value, label(value)]));
}

export function SeatCount({ count, onChange }: { count: number; onChange(count: number): void }) {
  const { common } = useText();
  return (
    <Select
      name="seats"
      label={common.players}
      choices={numbered(FEWEST_SEATS, MOST_SEATS)}
      value={String(count)}
      onChange={(count) => onChange(Number(count))}
    />
  );
}

interface SeatListProps {
  seats: string[];
  names: string[];
  /** The name of each seat that is given none. */
  placeholders: string[];
  onName(seat: number, name: string): void;
  /** What each kind of seat is called. Without these, only the names are asked for. */
  kinds?: Record<SeatKind, string>;
  onKind?(seat: number, kind: SeatKind): void;
  onRemove?(seat: number): void;
}

export function SeatList(props: SeatListProps) {
  const { seats, names, placeholders, onName, kinds, onKind, onRemove } = props;
  const { common, party } = useText();
  return (
    <div class="stack tight">
      <ol class={kinds ? "seat-list" : "seat-list names"}>
        {seats.map((kind, seat) => (
          <li key={seat}>
            <SeatBadge seat={seat} />
            <TextInput
              name={`name${seat + 1}`}
              aria-label={party.nameOf(common.seat(seat))}
              placeholder={placeholders[seat]}
              maxLength={LONGEST_NAME}
              value={names[seat] ?? ""}
              onChange={(name) => onName(seat, name)}
            />
            {kinds && (
              <Select<SeatKind>
                name={`seat${seat + 1}`}
                label={common.seat(seat)}
                hideLabel
                choices={kinds}
                value={kind}
                onChange={(kind) => onKind?.(seat, kind)}
              />
            )}
            {onRemove && seats.length > FEWEST_SEATS && (
              <button
                type="button"
                class="remove"
                aria-label={party.remove(names[seat] || (placeholders[seat] ?? ""))}
                onClick={() => onRemove(seat)}
              >
                ×
              </button>
            )}
          </li>
        ))}
      </ol>
      {kinds && <p class="note">{party.habitsNote}</p>}
    </div>
  );
}

export function RangeControls({ options, set, session }: SetupProps) {
  const { party } = useText();
  const setRange = (ends: Partial<Record<"low" | "high", number | string>>) => {
    const { low = options.low, high = options.high } = ends;
    const weights = weightsMoved(options.weights, [options.low, options.high], [low, high]);
    set({ ...ends, weights });
  };
  return (
    <div class="stack tight">
      <div class="pair">
        {(["low", "high"] as const).map((end) => (
          <TypedControl
            key={end}
            name={end}
            label={party[end]}
            inputMode="numeric"
            set={setRange}
            task={session.setup}
          />
        ))}
      </div>
      <div class="usual">
        {USUAL_RANGES.map(({ low, high }) => (
          <button key={high} type="button" onClick={() => setRange({ low, high })}>
            {spanText({ low, high })}
          </button>
        ))}
      </div>
    </div>
  );
}

export function RuleControls({ options, set, session: { setup } }: SetupProps) {
  const { common } = useText();
  return (
    <div class="stack tight">
      <div class="controls">
        <GoalControl options={options} set={set} />
        <ChoiceControl
          {...{ options, set }}
          name="ties"
          label={common.ties}
          labels={common.tieRules}
        />
      </div>
      {setup.data && <p class="note">{common.tieRule(setup.data.report.rules.ties)}</p>}
    </div>
  );
}

/** The button that starts a game, under whatever keeps it from doing so. Both stay in sight. */
export function Start(props: { session: Session; label: string; onStart(game: SavedGame): void }) {
  const { common, party, friends } = useText();
  const { session } = props;
  return (
    <div class="starter stack tight">
      <TaskNotice
        task={session.setup}
        labels={{
          seats: common.players,
          low: party.low,
          high: party.high,
          ...party.lists,
          weights: friends.weights.title,
        }}
      />
      {session.resume && (
        <button type="button" onClick={session.resume}>
          {party.resume}
        </button>
      )}
      <button type="button" class="primary start" onClick={() => session.withSetup(props.onStart)}>
        {props.label}
      </button>
    </div>
  );
}
