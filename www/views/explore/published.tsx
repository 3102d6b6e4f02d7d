/** Recomputes the published four-player rows, and shows each beside ours. */

import { useState } from "preact/hooks";
import { int, signed } from "../../base/format.js";
import { published } from "../../base/published.js";
import { TaskNotice } from "../../kit/notice.js";
import { useTask } from "../../kit/task.js";
import type { Output } from "../../solver/client.js";
import type { Exact } from "../../solver/types.js";
import { Agreement } from "../../ui/agreement.js";
import { Disclosure } from "../../ui/choices.js";
import { DataTable } from "../../ui/table.js";
import { useText } from "../../ui/text.js";

const ROWS = published.fourPlayers.rows;
const SIZES = ROWS.map(({ n }) => n);

type Solution = Output<"solutions">[number];

export function PublishedCheck() {
  const words = useText().explore.check;
  const [started, setStarted] = useState(false);
  const task = useTask(
    started && ((ask) => ask("solutions", { players: 4, ...published.rules, sizes: SIZES })),
    [],
  );
  return (
    <div class="published-check">
      <Disclosure summary={words.title(ROWS.length)}>
        <p class="note">
          {words.caption(published.author, published.title, int(SIZES.at(-1) ?? 0))}
        </p>
        <div>
          <button
            type="button"
            class="primary"
            onClick={() => (started ? task.restart() : setStarted(true))}
          >
            {words.recompute(ROWS.length)}
          </button>
        </div>
        <TaskNotice task={task} />
        {task.data && <Comparison solutions={task.data} />}
      </Disclosure>
    </div>
  );
}

function agree(theirs: (typeof ROWS)[number], ours: Solution): boolean {
  // Mostly one call of a mirrored pair was published.
  const calls = new Set(theirs.calls.flatMap((call) => [call, theirs.n + 1 - call]));
  return (
    String(theirs.offsets) === String(ours.offsets) &&
    calls.size === ours.callCount &&
    ours.calls.every((call) => calls.has(Number(call)))
  );
}

function Comparison({ solutions }: { solutions: Solution[] }) {
  const { explore, proof } = useText();
  const checked = ROWS.map((theirs, index) => {
    const ours = solutions[index] as Solution;
    return { theirs, ours, agrees: agree(theirs, ours) };
  });
  return (
    <>
      <p role="status">
        <b>{explore.check.agreeing(checked.filter(({ agrees }) => agrees).length, ROWS.length)}</b>
        {explore.check.mirrors}
      </p>
      <DataTable
        label={explore.check.title(ROWS.length)}
        columns={["n", proof.published, proof.recomputed]}
        rows={checked.map(({ theirs, ours, agrees }) => [
          <span class="unbroken">
            <Agreement agrees={agrees} /> {int(theirs.n)}
          </span>,
          <Result {...theirs} />,
          <Result {...ours} />,
        ])}
      />
    </>
  );
}

function Result({ offsets, calls }: { offsets: number[]; calls: Exact[] }) {
  return (
    <>
      <div class="unbroken">{offsets.map((offset) => signed(offset)).join(" ")}</div>
      <div class="note">{calls.map(int).join("; ")}</div>
    </>
  );
}
