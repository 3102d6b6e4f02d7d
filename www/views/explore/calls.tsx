/** The most used calls, each with the lopsided size that it cuts off. */

import { exactPercent, int, signedAmount } from "../../base/format.js";
import { TaskNotice } from "../../kit/notice.js";
import { useTask } from "../../kit/task.js";
import type { Exact, Rules } from "../../solver/types.js";
import { DataTable } from "../../ui/table.js";
import { useText } from "../../ui/text.js";

/** With more players than this, only the caller's offset is listed. */
const OFFSETS_LISTED = 4;

export function UsedCalls({ rules, n }: { rules: Rules; n: Exact }) {
  const words = useText().explore.calls;
  const task = useTask((ask) => ask("usedCalls", { ...rules, n }), [rules, n]);
  const rows = (task.fresh ? task.data : undefined)?.map(({ call, uses, leaves }) => {
    const offsets = leaves.map(signedAmount);
    return [
      <b>{int(call)}</b>,
      int(uses),
      exactPercent(uses, n, 1),
      call - 1,
      <>
        {offsets.length > OFFSETS_LISTED ? "…" : offsets.slice(0, -1).join(" ")}{" "}
        <b>{offsets.at(-1)}</b>
      </>,
    ];
  });
  return (
    <div class="part stack tight used-calls">
      <div>
        <p class="title">{words.title}</p>
        <p class="note">{words.caption}</p>
      </div>
      <TaskNotice task={task} />
      {rows && <DataTable label={words.title} columns={words.columns} rows={rows} />}
      {rows && <p class="note">{words.counted}</p>}
    </div>
  );
}
