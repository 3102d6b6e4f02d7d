/** The night so far: how often each seat was hit, beside what its odds predicted. */

import { decimal } from "../../base/format.js";
import { ChoiceControl } from "../../kit/controls.js";
import type { Goal } from "../../solver/types.js";
import { DataTable } from "../../ui/table.js";
import { useText } from "../../ui/text.js";
import type { Known } from "../party/session.js";
import { Who } from "./cards.js";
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
        {play.scoresNote + play.assumption + (options.hider === "host" ? play.evenDraw : "")}
      </p>
      <OpenerControl {...props} goal={goal} />
    </div>
  );
}

export function OpenerControl({ options, set, goal }: PlayProps & { goal: Goal }) {
  const { play } = useText();
  return (
    <ChoiceControl
      {...{ options, set }}
      name="opener"
      label={play.opener}
      labels={play.openers(goal)}
      continuous
    />
  );
}
