/** The night so far: how often each seat was hit, beside what its odds predicted. */

import { decimal } from "../../base/format.js";
import { readWord } from "../../kit/options.js";
import type { Goal } from "../../solver/types.js";
import { Segmented } from "../../ui/choices.js";
import { DataTable } from "../../ui/table.js";
import { useText } from "../../ui/text.js";
import type { Known } from "../party/session.js";
import { Who } from "./cards.js";
import { isHosted } from "./dealer.js";
import type { PlayProps } from "./options.js";

export function Scoreboard(props: PlayProps & Known & { names: string[] }) {
  const { play } = useText();
  const { game, report, names, options } = props;
  const { goal } = report.rules;
  const title = play.scoresAfter(game.rounds.length + (report.hit ? 1 : 0));
  const rows = report.scores.map(({ hits, expected }, seat) => [
    <Who seat={seat} names={names} />,
    <b>{hits}</b>,
    decimal(expected, 2),
  ]);
  return (
    <div class="scoreboard stack tight">
      <DataTable label={title} columns={[title, ...play.scoreColumns(goal)]} rows={rows} />
      <p class="note">
        {play.scoresNote + play.assumption + (isHosted(options) ? play.evenDraw : "")}
      </p>
      <OpenerControl {...props} goal={goal} />
    </div>
  );
}

export function OpenerControl({ options, set, goal }: PlayProps & { goal: Goal }) {
  const { play } = useText();
  return (
    <Segmented
      name="opener"
      label={play.opener}
      choices={play.openers(goal)}
      value={readWord(options.opener)}
      onChange={(opener) => set({ opener }, { continuous: true })}
    />
  );
}
