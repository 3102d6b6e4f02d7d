/** A batch's answers: a table of the first ones, and all of them as a judge would want them. */

import { useMemo, useRef } from "preact/hooks";
import { int } from "../../base/format.js";
import { save } from "../../base/save.js";
import { moveText } from "../../figures/stones/position.js";
import type { Output } from "../../solver/client.js";
import { Select } from "../../ui/choices.js";
import { CopyButton } from "../../ui/copy.js";
import { DataTable } from "../../ui/table.js";
import { rich, useText } from "../../ui/text.js";
import type { Props } from "./options.js";

export type Checked = Output<"stonesBatch">;

/** A longer list is copied or saved without being shown. */
const MOST_SHOWN = 2000;
/** What judges expect for a win and a loss of the first player. */
const WORDINGS = {
  "": "First / Second",
  lower: "first / second",
  yes: "Yes / No",
  upper: "YES / NO",
  digits: "1 / 0",
};

export function Answers({ options, set, checked }: Props & { checked: Checked }) {
  const text = useText();
  const { stones, common } = text;
  const { wins, answers } = checked;
  const local = `${stones.winners.first} / ${stones.winners.second}`;
  const wordings: Record<string, string> =
    local === WORDINGS[""] ? WORDINGS : { ...WORDINGS, local };
  const wording = options.wording && options.wording in wordings ? options.wording : "";
  const pair = wordings[wording] ?? "";
  const [written, won] = useMemo(() => {
    const [win, loss] = pair.split(" / ").map((answer) => `${answer}\n`);
    const lines = Array.from(wins, (firstWins) => (firstWins ? win : loss));
    return [lines.join(""), wins.reduce((sum, firstWins) => sum + firstWins, 0)];
  }, [wins, pair]);

  const area = useRef<HTMLTextAreaElement>(null);
  const isLong = wins.length > MOST_SHOWN;
  // Copying without the clipboard's permission needs the text selected before this click ends.
  const select = () =>
    area.current && Object.assign(area.current, { hidden: false, value: written }).select();
  const rows = answers.map(({ line, pileCount, winner, winningMove: move }) => [
    String(line),
    pileCount,
    stones.winners[winner],
    move ? moveText(move, options, text) : "–",
  ]);
  return (
    <div class="stack part">
      <p class="lead" role="status">
        {rich(stones.summary(wins.length, int(won)))}
      </p>
      <div class="columns">
        <div class="stack tight">
          <DataTable label={stones.answers} columns={stones.columns} rows={rows} />
          {wins.length > rows.length && <p class="note">{stones.listed(rows.length)}</p>}
        </div>
        <div class="stack tight">
          <div class="controls">
            <Select
              name="wording"
              label={stones.wording}
              choices={wordings}
              value={wording}
              onChange={(chosen) => set({ wording: chosen }, { continuous: true })}
            />
            <CopyButton value={written} select={select} />
            <button type="button" onClick={() => save(written, "answers.txt", "text/plain")}>
              {common.save("TXT")}
            </button>
          </div>
          <textarea
            key={isLong && pair}
            ref={area}
            rows={6}
            readOnly
            aria-label={stones.answers}
            hidden={isLong}
            value={isLong ? undefined : written}
          />
        </div>
      </div>
    </div>
  );
}
