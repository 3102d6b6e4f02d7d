/** The set-up of teams, passes and the host's weights, which stays folded until it is wanted. */

import { passesOption, TEAM_LETTERS, teamLetters, teamsOption } from "../../kit/teams.js";
import { WeightsControl } from "../../kit/weights/control.js";
import { Disclosure, Select } from "../../ui/choices.js";
import { SeatBadge } from "../../ui/seats.js";
import { useText } from "../../ui/text.js";
import { numbered, type SetupProps } from "./setup.js";

const MOST_PASSES = 9;

export function ExtraControls({ options, set, session, names }: SetupProps & { names: string[] }) {
  const { party } = useText();
  const letters = teamLetters(options.teams);
  const teams = names.map((_, seat) => letters[seat] ?? "");
  const passes = names.map((_, seat) => options.passes[seat] ?? 0);
  // Teams A and B are always offered, and more where there are pairs enough to fill them.
  const offered = TEAM_LETTERS.filter(
    (letter, index) => index < Math.max(2, names.length / 2) || teams.includes(letter),
  );
  const choices = Object.fromEntries(offered.map((letter) => [letter, party.team(letter)]));
  return (
    <Disclosure summary={party.extras}>
      <div class="stack">
        <div class="stack tight">
          <ol class="seat-list extras">
            {names.map((name, seat) => (
              <li key={seat}>
                <SeatBadge seat={seat} />
                <bdi>{name}</bdi>
                <Select<string>
                  name={`team${seat + 1}`}
                  label={party.teamOf(name)}
                  hideLabel
                  choices={{ "": party.alone, ...choices }}
                  value={teams[seat]}
                  onChange={(letter) => set({ teams: teamsOption(teams.with(seat, letter)) })}
                />
                <Select<string>
                  name={`passes${seat + 1}`}
                  label={party.passesOf(name)}
                  hideLabel
                  choices={numbered(0, MOST_PASSES, party.passes)}
                  value={String(passes[seat])}
                  onChange={(held) =>
                    set({ passes: passesOption(passes.with(seat, Number(held))) })
                  }
                />
              </li>
            ))}
          </ol>
          <button
            type="button"
            onClick={() =>
              set({ passes: passesOption(passes.map(() => Number(!passes.every(Boolean)))) })
            }
          >
            {passes.every(Boolean) ? party.noPasses : party.passEach}
          </button>
          <p class="note">{party.extrasNote}</p>
        </div>
        <WeightsControl low={options.low} high={options.high} set={set} task={session.setup} />
      </div>
    </Disclosure>
  );
}
