/** Where should I sit, and what should I call? */

import { int } from "../../base/format.js";
import { isSeated } from "../../figures/friends/either.js";
import { risk, seats } from "../../figures/friends/index.js";
import { chancesOf, type Opening } from "../../figures/friends/opening.js";
import { TablePlayers } from "../../figures/friends/players.js";
import { isPlain } from "../../figures/friends/table.js";
import { type Answer, percentages } from "../../figures/seats.js";
import { BestCalls } from "../../kit/calls.js";
import { GoalControl, SizeControl } from "../../kit/controls.js";
import { useFigure } from "../../kit/figure.js";
import { PlotFrame } from "../../kit/frame.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import type { Values } from "../../kit/options.js";
import { TABLE_TIES } from "../../kit/seating.js";
import { TiesControl } from "../../kit/ties.js";
import { defineView } from "../../kit/view.js";
import { weightsMoved } from "../../kit/weights/runs.js";
import type { Text } from "../../locales/index.js";
import { rich, useText } from "../../ui/text.js";
import { TableControls } from "./table.js";

const OPTIONS = { ...seats.options, ...risk.options };

/** The opening sentence names a few of the lower half, since the rest mirror them. */
const CALLS_NAMED = 3;
/** As many best calls as the solver lists for perfect players. */
const CALLS_LISTED = 1000;

function Odds({ options, set }: Bound<Values<typeof OPTIONS>>) {
  const text = useText();
  const task = useFigure(risk, options);
  const risks = task.data;
  const opening = risks && isSeated(risks) ? risks : undefined;
  const answer = risks && !isSeated(risks) ? risks.answer : undefined;
  const best = opening?.bestCalls ?? [];
  const rules = answer?.status.rules ?? opening?.seating.rules;
  const { friends } = text;
  const controls = { options, set, task };
  const setSize = ({ n = "" }) => {
    const weights = weightsMoved(options.weights, [1, Number(options.n)], [1, n]);
    set({ n, weights, zoom: "", call: "" });
  };
  return (
    <>
      <div class="controls">
        <TablePlayers {...controls} />
        <SizeControl {...controls} set={setSize} />
        <GoalControl {...controls} />
        <TiesControl {...controls} only={isPlain(options) ? undefined : TABLE_TIES} />
      </div>
      <TableControls
        {...controls}
        chances={opening ? chancesOf(opening) : answer && percentages(answer)}
      />
      <TaskNotice task={task} labels={friends.odds.labels} />
      {(risks || task.status === "busy") && (
        <>
          <p class="lead" aria-live="polite">
            {answer && rich(advice(answer, text))}
            {opening && rich(adviceAtTable(opening, text))}
          </p>
          <div class="columns">
            <PlotFrame plot={seats} data={answer ?? opening} options={options} set={set} />
            <PlotFrame plot={risk} data={risks} options={options} set={set} />
          </div>
          {answer && <BestCalls {...answer} />}
          {best.length > 0 && (
            <BestCalls calls={best.slice(0, CALLS_LISTED)} callCount={best.length} />
          )}
          {rules && <p class="note">{text.common.tieRule(rules.ties)}</p>}
        </>
      )}
    </>
  );
}

function advice({ n, bestSeats, calls, callCount, status }: Answer, { tools }: Text): string {
  const { odds } = tools;
  const fair = bestSeats.length === status.rules.players;
  const named = calls.slice(0, Math.min(CALLS_NAMED, Math.ceil(Number(callCount) / 2)));
  return (
    (fair ? odds.fairSeats : odds.sit(bestSeats.map((seat) => seat + 1))) +
    (callCount === n && n > 1
      ? odds.anyCall
      : odds.call(named.map(int), n > 1 && status.rules.ties !== "lowest"))
  );
}

/** Where to sit is no question once the seats differ, so this speaks of the first. */
function adviceAtTable(opening: Opening, { friends: { odds } }: Text): string {
  const { bestCalls, pass, seating } = opening;
  return (
    odds.first(chancesOf(opening)[0] ?? "", seating.rules.goal) +
    odds.best(bestCalls.slice(0, CALLS_NAMED).map(int), pass, seating.seats[0] === "perfect")
  );
}

export const odds = defineView({ options: OPTIONS, Body: Odds });
