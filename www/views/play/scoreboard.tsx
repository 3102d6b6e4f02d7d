/** The night so far: how often each seat was hit, beside what its odds predicted. */

import type { ComponentChildren } from "preact";
import { decimal } from "../../base/format.js";
import { ChoiceControl } from "../../kit/controls.js";
import type { Goal } from "../../solver/types.js";
import { DataTable } from "../../ui/table.js";
import { useText } from "../../ui/text.js";
import type { Known } from "../party/session.js";
import { roundCards, Who } from "./cards.js";
import { members, roundsPlayed, seated, totals } from "./night.js";
import type { PlayProps } from "./options.js";

export function Scoreboard(props: PlayProps & Known & { children?: ComponentChildren }) {
  const text = useText();
  const { play } = text;
  const { game, report, options } = props;
  const { goal } = report.rules;
  const title = play.scoresAfter(roundsPlayed(props));
  const [people, scores] = [seated(game), totals(props)];
  const names = roundCards(text, game, options.names).map((card) => card.name);
  const evenDraw = options.hider === "host" ? play.evenDraw : "";
  const draw = game.weights ? text.party.weighted : evenDraw;
  const rows = [...new Set([...people, ...members(props)])].map((person, seat) => [
    seat < people.length ? (
      <Who seat={seat} names={names} />
    ) : (
      <span class="who muted">
        <bdi>{play.gone(options.names[person] ?? "")}</bdi>
      </span>
    ),
    <b>{scores[person]?.hits}</b>,
    decimal(scores[person]?.expected ?? 0, 2),
  ]);
  return (
    <div class="scoreboard stack tight">
      <DataTable label={title} columns={[title, ...play.scoreColumns(goal)]} rows={rows} />
      <p class="note">{play.scoresNote + play.assumption + draw}</p>
      {props.children}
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
