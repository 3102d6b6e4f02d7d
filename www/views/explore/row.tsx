/** One exact row with all its best calls, and a table of the rows that lead up to it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { int, signedAmount } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import { RowControl } from "../../figures/density/controls.js";
import type { LongTable } from "../../figures/density/index.js";
import { type Answer, exactCount, fraction, percentages } from "../../figures/seats.js";
import { BestCalls } from "../../kit/calls.js";
import type { Bound } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import { type Task, useTask } from "../../kit/task.js";
import type { Output } from "../../solver/client.js";
import type { Exact } from "../../solver/types.js";
import { SeatBadge } from "../../ui/seats.js";
import { DataTable } from "../../ui/table.js";
import { useText } from "../../ui/text.js";

const PAGE = 8;

interface Row {
  answer: Answer;
  /** The rows up to and including it. */
  page: Output<"solutions">;
}

/**
 * Loads the row that `option` names, or else the last there is, once work on the table has ended or
 * paused with `rows` rows. A row beyond a complete table extends it, and `reached` then says how far.
 */
export function useRow(work: Task<LongTable>, rows: number, option: Exact | undefined) {
  const [reached, setReached] = useState(0);
  const table = work.fresh && work.status !== "busy" ? work.data : undefined;
  const isAhead = table !== undefined && !table.complete && (option ?? 0) > rows;
  // To pick a row that paused work has not reached is to go on with it. An earlier pick is not.
  useLayoutEffect(() => {
    if (isAhead) work.restart();
  }, [option]);
  const row = (isAhead ? undefined : option) ?? (table?.complete ? table.n : rows);
  const task = useTask<Row>(
    table &&
      (async (ask) => {
        const { rules } = table;
        const n = await ask("row", { ...rules, row }, ({ rows }) => setReached(rows));
        const answer = await ask("answer", { ...rules, n });
        const sizes = range(1 - PAGE, 0)
          .map((back) => BigInt(n) + BigInt(back))
          .filter((size) => size > 0);
        return { answer, page: await ask("solutions", { ...rules, sizes, maxCalls: 1 }) };
      }),
    [table?.rules, row],
    { needs: ["row"] },
  );
  return { task, reached };
}

export function ExactRow({
  options,
  set,
  task,
}: Bound<{ row: Exact | undefined }> & { task: Task<Row> }) {
  const { explore } = useText();
  const shown = task.data;
  const turn = (by: number) => () => {
    // The option runs ahead of the answer when the reader presses twice.
    const from = options.row ?? shown?.answer.n ?? 1;
    const to = BigInt(from) + BigInt(by);
    set({ row: to > 1 ? to : 1 }, { continuous: true });
  };
  return (
    <div class="stack exact-row">
      <div class="controls">
        <RowControl {...{ set, task }} placeholder={shown && int(shown.answer.n)} />
        <span class="group">
          <button type="button" disabled={!shown} onClick={turn(-PAGE)}>
            {explore.earlier}
          </button>
          <button type="button" disabled={!shown} onClick={turn(PAGE)}>
            {explore.later}
          </button>
        </span>
      </div>
      <TaskNotice task={task} labels={{ row: explore.goTo }} />
      {shown && (
        <div class="columns">
          <div class="stack">
            <Chances answer={shown.answer} />
            <BestCalls {...shown.answer} />
          </div>
          <Page {...shown} />
        </div>
      )}
    </div>
  );
}

function Chances({ answer }: { answer: Answer }) {
  const { common, explore, figures } = useText();
  const { n, counts, status } = answer;
  const percents = percentages(answer);
  const exact = counts.map((_, seat) => exactCount(answer, seat));
  return (
    <div class="stack tight">
      <p class="title">{explore.chanceAt(common.chance(status.rules.goal), int(n))}</p>
      <ol class="chances">
        {counts.map((count, seat) => (
          <li>
            <SeatBadge seat={seat} />
            <span class="unseen">{common.seat(seat)}</span>
            <span>
              {fraction(count, n)}{" "}
              <span class="note">
                {percents[seat]}
                {exact[seat] && figures.exactly(exact[seat])}
              </span>
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Page({ answer, page }: Row) {
  const { common, explore } = useText();
  const seats = answer.offsets.map((_, seat) => common.seat(seat));
  const rows = page.map(({ n, offsets, calls, callCount }) => [
    n === answer.n ? <b>{int(n)}</b> : n,
    ...offsets.map(signedAmount),
    `${int(calls[0] ?? 1)}${callCount > 2 ? " …" : ""}`,
  ]);
  return (
    <div class="stack tight">
      <p class="title">{explore.rowsTitle}</p>
      <DataTable label={explore.rowsTitle} columns={["n", ...seats, explore.call]} rows={rows} />
    </div>
  );
}
